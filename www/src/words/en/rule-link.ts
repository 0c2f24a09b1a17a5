export const en = {
  rule: "The rule",
};
