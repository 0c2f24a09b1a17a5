import type { en } from "../en/calculator.js";

export const bg: typeof en = {
  roles: { attacker: "Нападател", defender: "Защитник" },
  attacks: (attacker, defender) => `${attacker} напада ${defender}`,
  working: "Шансовете се изчисляват…",
  odds: (attacker, defender, draw) =>
    `Нападателят печели в ${attacker} от случаите, а защитникът – в ${defender}${draw && `; ${draw}`}.`,
  bothDie: (chance) => `и двамата загиват в ${chance}`,
  exact: "точно",
  sampled: (margin) => `по извадка, ±${margin}`,
  survivors: { attacker: "Оцелели на нападателя", defender: "Оцелели на защитника" },
  mean: (count) => `средно ${count}`,
  asText: "Или опишете силите с думи",
  roll: "Хвърли заровете",
  rollAgain: "Хвърли пак",
  realDice: "Истински зарове",
  show: "Покажи",
  panels: { picture: "Картина", forces: "Сили", working: "Сметка" },
  theRest: { odds: "Шансовете подробно", working: "Как протече" },
  theWorking: "Сметката",
};
