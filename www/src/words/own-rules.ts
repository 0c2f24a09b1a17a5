import { bg } from "./bg/own-rules.js";
import { en } from "./en/own-rules.js";

export const ownRulesWords = { en, bg };
