import { bg } from "./bg/front.js";
import { en } from "./en/front.js";

export const frontWords = { en, bg };
