import type { en } from "../en/rule-link.js";

export const bg: typeof en = {
  rule: "Правилото",
};
