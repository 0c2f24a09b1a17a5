/** The text in a file, however an editor saved it. */

import { analyse, detect } from "chardet";
import { refusal } from "./error.js";

export interface DecodedFile {
  text: string;
  /** Set when the encoding had to be guessed: says which was taken. */
  doubt?: string;
}

const CYRILLIC = ["windows-1251", "KOI8-R", "ISO-8859-5"];
const WESTERN = "windows-1252";

/** chardet goes by the letters of running prose. It needs this much, and more only slows it. */
const SAMPLE = { least: 100, most: 65_536 };
/** Out of 100. */
const LEAST_CONFIDENCE = 30;

/** The high byte of a Latin or Cyrillic letter in UTF-16 is at most this. */
const LAST_CYRILLIC_ROW = 4;

const notText = () => refusal("not-text", "This file is not text, or is cut short. Save it as UTF-8.");

function utf16(bytes: Uint8Array): string | undefined {
  const marked = detect(bytes.subarray(0, 2));
  if (marked?.startsWith("UTF-16")) return marked;
  // chardet knows it only by that mark. No other text has zero bytes; here spaces and digits have them on one side.
  if (!bytes.includes(0)) return undefined;
  const zeros = (parity: number) => bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const high = zeros(1) >= zeros(0) ? 1 : 0;
  // A stray zero in another encoding would pair its letters into Chinese ones.
  const alphabetic = bytes.filter((byte, index) => byte <= LAST_CYRILLIC_ROW && index % 2 === high);
  if (alphabetic.length * 4 <= bytes.length) throw notText();
  return high ? "UTF-16LE" : "UTF-16BE";
}

/** Cyrillic words are runs of high bytes; an accented Latin letter stands among plain ones. */
function hasCyrillicWords(bytes: Uint8Array): boolean {
  const isLetter = (byte = 0) => byte >= 0xc0;
  const inRuns = bytes.filter((byte, at) => isLetter(byte) && (isLetter(bytes[at - 1]) || isLetter(bytes[at + 1])));
  return inRuns.length * 2 > bytes.filter(isLetter).length;
}

function codePage(bytes: Uint8Array): string {
  const [best] = bytes.length < SAMPLE.least ? [] : analyse(bytes.subarray(0, SAMPLE.most));
  if (best && best.confidence >= LEAST_CONFIDENCE && CYRILLIC.includes(best.name)) return best.name;
  // chardet misses a short order in Bulgarian, and a Bulgarian name in an English one.
  return hasCyrillicWords(bytes) ? "windows-1251" : WESTERN;
}

/** Reads UTF-8 and UTF-16, with or without a byte order mark, Windows-1252 and the Cyrillic code pages. */
export function decodeFile(bytes: Uint8Array): DecodedFile {
  const wide = utf16(bytes);
  try {
    return { text: new TextDecoder(wide ?? "utf-8", { fatal: true }).decode(bytes) };
  } catch {
    if (wide) throw notText();
  }
  const encoding = codePage(bytes);
  const taken = `${encoding.replace("windows", "Windows")} (${encoding === WESTERN ? "Western" : "Cyrillic"})`;
  return {
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no curly quotes or dashes.
    text: new TextDecoder(encoding).decode(bytes, { stream: true }),
    doubt: `This file is not UTF-8, so it was read as ${taken}. If letters look wrong, save it as UTF-8.`,
  };
}
