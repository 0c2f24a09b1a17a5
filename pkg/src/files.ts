/** Files as editors save them. */

import { decodeState } from "./calls.js";
import { refusal } from "./error.js";

export interface DecodedFile {
  text: string;
  /** Set when the encoding had to be guessed: says which was taken. */
  doubt?: string;
}

function utf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // No other encoding of text has zero bytes; in this one, spaces and digits have them on one side.
  const zeros = (parity: number) => bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (!bytes.includes(0)) return undefined;
  return zeros(1) >= zeros(0) ? "utf-16le" : "utf-16be";
}

/** Cyrillic words are runs of high bytes; an accented Latin letter stands among plain ones. */
function looksCyrillic(bytes: Uint8Array): boolean {
  const isLetter = (byte = 0) => byte >= 0xc0;
  const letters = bytes.filter(isLetter).length;
  const inRuns = bytes.filter((byte, at) => isLetter(byte) && (isLetter(bytes[at - 1]) || isLetter(bytes[at + 1])));
  return inRuns.length * 2 > letters;
}

/** Node 20 reads Windows-1252 as Latin-1, which has control characters where these stand. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Reads UTF-8 and UTF-16, with or without a byte order mark, Windows-1251 and Windows-1252. */
export function decodeFile(bytes: Uint8Array): DecodedFile {
  const wide = utf16(bytes);
  try {
    return { text: new TextDecoder(wide ?? "utf-8", { fatal: true }).decode(bytes) };
  } catch {
    if (wide) throw refusal("not-text", "This file is not text, or is cut short. Save it as UTF-8.");
  }
  const cyrillic = looksCyrillic(bytes);
  const text = cyrillic
    ? new TextDecoder("windows-1251").decode(bytes)
    : Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  const taken = cyrillic ? "Windows-1251 (Cyrillic)" : "Windows-1252 (Western)";
  return {
    text,
    doubt: `This file is not UTF-8, so it was read as ${taken}. If letters look wrong, save it as UTF-8.`,
  };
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
