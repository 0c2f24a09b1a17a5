export const en = {
  heading: "Tables",
  about: "Type over any number. The standard one then shows under it, and puts it back.",
  changed: (count: number): string => `${count} changed`,
  refused: "needs mending",
  standard: "standard:",
  reset: (name: string, standard: number) => `Put ${name} back to ${standard}`,
  resetAll: "Put every number back",
  bounds: (min: number, max: number) => `From ${min} to ${max}`,
};
