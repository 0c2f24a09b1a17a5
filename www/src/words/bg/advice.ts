import type { en } from "../en/advice.js";

const counted = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`;

export const bg: typeof en = {
  side: "Вашата страна",
  sides: { attacker: "Нападам", defender: "Защитавам се" },
  units: {
    army: (count) => counted(count, "батальон", "батальона"),
    fleet: (count) => counted(count, "ескадрила", "ескадрили"),
  },
  force: (units, columns, upgrades) =>
    `${units} в ${counted(columns, "колона", "колони")}, ${upgrades ? `с ${upgrades}` : "без подобрения"}`,
  youHave: (force) => `Имате ${force}. За план с още подобрения добавете „reserve: …“ към текста на своята страна.`,
  estimate: "Приблизително",
  replies: {
    own: {
      title: "Най-добрият ви отговор на техния план",
      wins: "Този план печели",
      loses: "Никой план не печели. Този губи най-малко",
      noneFound: "Не е намерен план, който печели. Този губи най-малко",
      use: "Използвай този план",
    },
    enemy: {
      title: "Най-добрият им отговор на вашия план",
      wins: "Този план би ви победил",
      loses: "Никой техен план не побеждава вашия. Този вреди най-много",
      noneFound: "Не е намерен техен план, който побеждава вашия. Този вреди най-много",
      use: "Дай им този план",
    },
  },
  leaving: (verdict, yours, theirs) => `${verdict}: на вас остават ${yours}, а на тях ${theirs}.`,
  hidden: "Ако не виждате плана им",
  against: (force) => `Срещу ${force}, както и да са разположени.`,
  start: "Пресметни шансовете ми",
  onePlanWins: (chance) => `Този план печели в ${chance} от случаите срещу най-добрия им отговор.`,
  mixWins: (chance, plans) =>
    `План, изтеглен с жребий измежду ${plans}, печели в ${chance} от случаите срещу най-добрия им отговор.`,
  roughly: (chance) => `около ${chance}`,
  seemsSure: (plans) =>
    `${plans === 1 ? "Този план" : `План, изтеглен с жребий измежду ${plans},`} почти винаги печели срещу намерените отговори.`,
  proved: "По-добро няма.",
  hopeless: "Те имат план, който побеждава всички ваши. Този е добър срещу останалите.",
  noHopeFound: "Не е намерен план, който има шанс срещу най-добрия им.",
  drawn: "Изтеглен за вас:",
  useDrawn: "Играй с този план",
  drawAgain: "Изтегли друг",
  drawHint: "Теглете по веднъж за сражение: план, който сами изберете, може да бъде отгатнат.",
  likeliest: "Най-вероятните планове",
  weight: "Пада се",
  plan: "План",
  others: (plans, chance) => `Още ${counted(plans, "план", "плана")}: общо ${chance}.`,
};
