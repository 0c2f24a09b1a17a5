const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const en = {
  ordersOf: (player: string) => `Orders of ${player}`,
  completions: "What can come next",
  completionsHint: "Words that fit appear here as you type.",
  howRead: "How it was read",
  workBattle: "Work this battle",
  severity: { error: "Error", warning: "Warning" },
  use: (replacement: string) => `Use “${replacement}”`,
  passedAs: {
    chatter: "passed over",
    heading: "heading",
    quote: "quotation, passed over",
    "struck-out": "struck out",
  },
  left: "Left",
  leftToUse: "left to use",
  budget: "Budget",
  orders: (count: number) => counted(count, "order"),
  errors: (count: number) => counted(count, "error"),
  warnings: (count: number) => counted(count, "warning"),
  forms: "Order forms and examples",
  addExample: "Add this example",
};
