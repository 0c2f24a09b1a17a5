export const en = {
  readAs: (chance: string) => `That is ${chance}.`,
  outside: "Give a chance above 0% and below 100%, such as 90%: dice promise nothing.",
};
