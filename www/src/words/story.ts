import { bg } from "./bg/story.js";
import { en } from "./en/story.js";

export const storyWords = { en, bg };
