import { bg } from "./bg/solo.js";
import { en } from "./en/solo.js";

export const soloWords = { en, bg };
