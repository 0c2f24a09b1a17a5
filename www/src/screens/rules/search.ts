/** The passages of a rulebook that have all the words of a query. */

import type { Chapter } from "../../engine/book.js";

export interface Passage {
  place: string;
  /** The chapter and the section that it stands in. */
  trail: string[];
  text: string;
  isHeading: boolean;
}

/** What a question is asked with. */
const ASKING = new Set("how what when why do does can i to a an the is are как какво кога да се".split(" "));

/** A bare figure gets its column's heading. */
function rowText(row: HTMLTableRowElement): string {
  const headings = row.closest("table")?.rows[0]?.cells;
  const told = ({ textContent, cellIndex }: HTMLTableCellElement) => {
    const text = textContent?.trim() ?? "";
    return /^\P{L}+$/u.test(text) ? `${headings?.[cellIndex]?.textContent ?? ""} ${text}`.trim() : text || [];
  };
  return [...row.cells].flatMap(told).join(" · ");
}

function passagesOf({ id, title, parts }: Chapter): Passage[] {
  const page = document.createElement("template");
  page.innerHTML = parts.map((part) => (part.kind === "text" ? part.html : "")).join("");
  let trail = [title];
  const passages = [...page.content.querySelectorAll<HTMLElement>(":not(thead) > [data-place], h3, p, pre")].map(
    (element) => {
      const isHeading = element.tagName === "H3";
      const text = element instanceof HTMLTableRowElement ? rowText(element) : (element.textContent?.trim() ?? "");
      if (isHeading) trail = [title, text];
      return { place: element.dataset.place ?? id, trail: isHeading ? [title] : trail, text, isHeading };
    },
  );
  return [{ place: id, trail: [], text: title, isHeading: true }, ...passages];
}

export function indexOf(chapters: Chapter[]): Passage[] {
  return chapters.flatMap(passagesOf);
}

/** A word matches wherever one starts with it, so "fort" finds "fortresses". */
export function patternsOf(query: string): RegExp[] {
  const words: string[] = query.match(/[\p{L}\p{N}]+/gu) ?? [];
  const telling = words.filter((word) => !ASKING.has(word.toLowerCase()));
  return (telling.length ? telling : words).map((word) => new RegExp(`(?<![\\p{L}\\p{N}])${word}`, "iu"));
}

/** Headings come first, and the rest in the book's order. */
export function search(index: Passage[], patterns: RegExp[]): Passage[] {
  const found = index.filter(({ text }) => patterns.every((pattern) => pattern.test(text)));
  return found.sort((a, b) => Number(b.isHeading) - Number(a.isHeading));
}
