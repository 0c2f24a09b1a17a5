/** What a file's text holds. */

import { decodeState } from "./calls.js";
import { call } from "./engine.js";
import { refusal } from "./error.js";
import type { FoundLink } from "./generated/shared.returned.js";

export type { FoundLink };

/** The value of each link in a message or a whole thread, once, and each link there that does not open. */
export function findLinks(text: string): FoundLink[] {
  return call("findLinks", [text]);
}

/** The value in a file's text, which is JSON or a link, bare or in the code marks of a forum. */
export function parseFile(text: string): unknown {
  if (!text.trim()) throw refusal("not-json", "This file is empty.");
  const bare = text.replace(/^\s*(```\w*|\[code\])(.*)(```|\[\/code\])\s*$/is, "$2");
  const isJson = /^\s*(\{|\[(?!url))|\n\{/i.test(bare);
  if (!isJson) return decodeState(text);
  try {
    return JSON.parse(bare);
  } catch (error) {
    throw refusal("not-json", `This file is damaged or cut short: ${(error as Error).message.replace(/\s+/g, " ")}.`);
  }
}
