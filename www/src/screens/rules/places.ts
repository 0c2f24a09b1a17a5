/** Finding things in a rulebook: a place by its name, by what it explains, or by words. */

import type { ProblemCode, Topic } from "turnwright";
import type { Chapter } from "../../engine/book.js";
import type { Signposts } from "../../games/rules.js";

/** What the readers of all games may object to. */
const ON_MESSAGES: Signposts["problems"] = {
  wording: ["ambiguous", "half-read", "misspelt", "story", "wrong-sum", "more-problems", "over-limit"],
  "second-thoughts": ["conditional", "corrected", "negated", "unclear-correction"],
  "what-is-not-for-this-turn": ["not-this-turn", "other-game", "other-player", "quoted", "stale-turn"],
};

function keyOf(table: Record<string, string[]>, wanted: string): string | undefined {
  return Object.keys(table).find((place) => table[place]?.includes(wanted));
}

export function placeOfProblem({ problems }: Signposts, code: ProblemCode | string): string {
  return keyOf(problems, code) ?? keyOf(ON_MESSAGES, code) ?? "orders";
}

export function placeOfTopic({ topics }: Signposts, topic: Topic | string): string | undefined {
  return keyOf(topics, topic);
}

export function chapterWith(chapters: Chapter[], place: string): Chapter | undefined {
  const holds = ({ id, parts }: Chapter) =>
    id === place || parts.some((part) => part.kind === "text" && part.html.includes(`data-place="${place}"`));
  return chapters.find(holds);
}
