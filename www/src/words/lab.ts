import { bg } from "./bg/lab.js";
import { en } from "./en/lab.js";

export const labWords = { en, bg };
