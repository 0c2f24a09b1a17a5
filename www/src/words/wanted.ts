import { bg } from "./bg/wanted.js";
import { en } from "./en/wanted.js";

export const wantedWords = { en, bg };
