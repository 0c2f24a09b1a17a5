import type { en } from "../en/editor.js";

const counted = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`;

export const bg: typeof en = {
  ordersOf: (player) => `Заповеди на ${player}`,
  completions: "Какво може да следва",
  completionsHint: "Докато пишете, тук се появяват подходящи думи.",
  howRead: "Как е прочетено",
  workBattle: "Към калкулатора",
  severity: { error: "Грешка", warning: "Внимание" },
  use: (replacement) => `Замени с „${replacement}“`,
  passedAs: {
    chatter: "подминато",
    heading: "заглавие",
    quote: "цитат, подминат",
    "struck-out": "зачеркнато",
  },
  left: "Остават",
  leftToUse: "остават",
  budget: "Сметка",
  orders: (count) => counted(count, "заповед", "заповеди"),
  errors: (count) => counted(count, "грешка", "грешки"),
  warnings: (count) => counted(count, "предупреждение", "предупреждения"),
  forms: "Видове заповеди и примери",
  addExample: "Добави примера",
};
