import { bg } from "./bg/rules.js";
import { en } from "./en/rules.js";

export const rulesWords = { en, bg };
