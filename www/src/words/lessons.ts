import { bg } from "./bg/lessons.js";
import { en } from "./en/lessons.js";

export const lessonWords = { en, bg };
