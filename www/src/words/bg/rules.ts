import type { en } from "../en/rules.js";

export const bg: typeof en = {
  title: (game) => `Правила: ${game}`,
  search: "Търсене в правилата",
  found: (count) => (count ? `Намерени места: ${count}` : "В правилата няма място с всички тези думи."),
  contents: "Съдържание",
  chapters: "Глави",
  previous: "Назад",
  next: "Напред",
  play: "Игра с напътствия",
  example: "Решен пример",
  openExample: "Отвори в калкулатора",
  byStandard: "По обичайните правила:",
  openUnderOwn: "Пресметни по правилата на тази игра",
  numbers: "Домашни правила и числа",
  aboutHouseRules:
    "Водещият избира тези домашни правила, когато създава играта, и може да промени всяко от числата под тях.",
  standard: "Обичайно",
  inThisGame: "В тази игра",
  none: "няма",
  standardTable: "Обичайната таблица, с бележките ѝ",
  ownRules: "Тази игра има свои правила. Където текстът казва друго, важат те:",
  moreChanges: (count) => `и още ${count}`,
  seeAll: "Всички нейни правила",
  seeStandard: "Обичайните правила",
};
