import { bg } from "./bg/tables.js";
import { en } from "./en/tables.js";

export const tablesWords = { en, bg };
