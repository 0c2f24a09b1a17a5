import { bg } from "./bg/table.js";
import { en } from "./en/table.js";

export const tableWords = { en, bg };
