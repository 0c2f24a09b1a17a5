import { bg } from "./bg/rule-link.js";
import { en } from "./en/rule-link.js";

export const ruleLinkWords = { en, bg };
