export const en = {
  roles: { attacker: "Attacker", defender: "Defender" },
  attacks: (attacker: string, defender: string) => `${attacker} attacks ${defender}`,
  working: "Working out the odds…",
  /** `draw` is empty where there can be none. */
  odds: (attacker: string, defender: string, draw: string) =>
    `The attacker wins ${attacker} of the time and the defender ${defender}${draw && `; ${draw}`}.`,
  bothDie: (chance: string) => `both sides die in ${chance}`,
  exact: "exact",
  sampled: (margin: string) => `sampled, ±${margin}`,
  survivors: { attacker: "Attacker's survivors", defender: "Defender's survivors" },
  mean: (count: string) => `${count} on average`,
  asText: "Or type or paste it",
  roll: "Roll it",
  rollAgain: "Roll again",
  realDice: "Use real dice",
  show: "Show",
  panels: { picture: "Picture", forces: "Forces", working: "Working" },
  theRest: { odds: "The odds in detail", working: "How it was fought" },
  theWorking: "The working",
};
