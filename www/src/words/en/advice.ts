const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const en = {
  side: "Your side",
  sides: { attacker: "I attack", defender: "I defend" },
  units: {
    army: (count: number) => counted(count, "battalion"),
    fleet: (count: number) => counted(count, "squadron"),
  },
  force: (units: string, columns: number, upgrades: string) =>
    `${units} in ${counted(columns, "column")}, with ${upgrades || "no upgrades"}`,
  youHave: (force: string) => `You have ${force}. To plan with more upgrades, add “reserve: …” to your side's text.`,
  estimate: "Estimate",
  replies: {
    own: {
      title: "Your best reply to their plan",
      wins: "This plan wins",
      loses: "No plan wins. This one loses best",
      noneFound: "No plan that was found wins. This one loses best",
      use: "Use this plan",
    },
    enemy: {
      title: "Their best reply to your plan",
      wins: "This plan would beat you",
      loses: "No plan of theirs beats yours. This one does the most harm",
      noneFound: "No plan of theirs that was found beats yours. This one does the most harm",
      use: "Give them this plan",
    },
  },
  leaving: (verdict: string, yours: number, theirs: number) => `${verdict}, leaving you ${yours} and them ${theirs}.`,
  hidden: "If you cannot see their plan",
  against: (force: string) => `Against ${force}, however they are placed.`,
  start: "Work out my chances",
  onePlanWins: (chance: string) => `This plan wins ${chance} of the time against their best counter.`,
  mixWins: (chance: string, plans: number) =>
    `Drawing by lot from ${plans} plans wins ${chance} of the time against their best counter.`,
  roughly: (chance: string) => `about ${chance}`,
  seemsSure: (plans: number) =>
    `${plans === 1 ? "This plan" : `Drawing by lot from ${plans} plans`} nearly always wins against the counters that were found.`,
  proved: "Nothing does better.",
  hopeless: "They have a plan that beats all of yours. This one does well against the others.",
  noHopeFound: "No plan was found that stands a chance against their best.",
  drawn: "Drawn for you:",
  useDrawn: "Play this plan",
  drawAgain: "Draw another",
  drawHint: "Draw once for each battle: a plan that you pick is one that they can guess.",
  likeliest: "The likeliest plans",
  weight: "Drawn",
  plan: "Plan",
  others: (plans: number, chance: string) => `The other ${counted(plans, "plan")}: ${chance} in all.`,
};
