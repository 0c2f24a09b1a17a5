/**
 * The games' pages of docs/ as chapters for the site. A chapter starts at each `##`. These mean more there than on GitHub:
 *
 * - `<!-- diagram ID: caption -->` is drawn by www/src/games/GAME/diagrams.ts.
 * - `<!-- numbers: KEY… -->` under a table names the GM's numbers that would change it.
 * - A `battle` fence with the quotation under it is a worked example.
 * - `<!-- ID -->` in a translation's heading gives it the English heading's id.
 */

import { existsSync, readFileSync } from "node:fs";
import { Marked, type Token, type Tokens } from "marked";
import type { Books, Chapter, Heading, Part } from "../www/src/engine/book.js";

/** The sections of docs/messages.md that are for players. */
const ON_MESSAGES = ["wording", "second-thoughts", "what-is-not-for-this-turn"];

/** A phone shows each row as a paragraph, so each cell carries its column's title. The keyboard can reach a table that scrolls. */
function labelled({ header, rows }: Tokens.Table, inline: (cell: Tokens.TableCell) => string): string {
  const label = (column: number) => (column && header.length > 2 ? ` data-label="${header[column]?.text}"` : "");
  const row = (cells: Tokens.TableCell[]) =>
    `<tr>${cells.map((cell, column) => `<td${label(column)}>${inline(cell)}</td>`).join("")}</tr>`;
  const head = header.map((cell) => `<th>${inline(cell)}</th>`).join("");
  return `<table class="rules-table" tabindex="0"><thead><tr>${head}</tr></thead><tbody>${rows.map(row).join("")}</tbody></table>`;
}

const markdown = new Marked({
  renderer: {
    // The other pages of the manual are not on the site.
    link({ href, tokens }) {
      return href.startsWith("http") ? false : this.parser.parseInline(tokens);
    },
    table(token) {
      return labelled(token, (cell) => this.parser.parseInline(cell.tokens));
    },
    // Its pictures show the site itself.
    image: () => "",
  },
});

const isHeading = (token: Token, depth: number): token is Tokens.Heading =>
  token.type === "heading" && token.depth === depth;

function headingOf({ text }: Tokens.Heading): Heading {
  const [, title = "", given] = /^(.*?)(?: <!-- (\S+) -->)?$/.exec(text) ?? [];
  return { id: given ?? title.toLowerCase().replace(/\W+/g, "-"), title };
}

/** The runs of tokens under each `##`, that heading first. */
function runsOf(file: string): Token[][] {
  const runs: Token[][] = [];
  for (const token of markdown.lexer(readFileSync(file, "utf8"))) {
    if (isHeading(token, 2)) runs.push([]);
    if (token.type !== "space") runs.at(-1)?.push(token);
  }
  return runs;
}

function htmlOf(token: Token, isRulings: boolean): string {
  if (isHeading(token, 3)) return `<h3 data-place="${headingOf(token).id}">${headingOf(token).title}</h3>`;
  const markup = markdown
    .parser([token])
    .replace(/(ruling|тълкуване)\s(\d+)/g, '<a href="#at=ruling-$2">$&</a>')
    .replace("<p></p>", "");
  if (!isRulings || token.type !== "list") return markup;
  let number = Number(token.start);
  return markup.replaceAll("<li>", () => `<li data-place="ruling-${number++}">`);
}

const numbersIn = (token: Token | undefined) => /^<!-- numbers: (.*) -->/.exec(token?.raw ?? "")?.[1]?.split(" ");

function partOf(token: Token, next: Token | undefined, isRulings: boolean): Part {
  const [, id, caption = ""] = /^<!-- diagram (\S+): (.*) -->/.exec(token.raw) ?? [];
  if (id) return { kind: "diagram", id, caption };
  if (token.type !== "code" || !token.lang?.startsWith("battle")) {
    return { kind: "text", html: htmlOf(token, isRulings), numbers: numbersIn(next) };
  }
  const [attacker = "", defender = "", dice] = (token.text as string).split("\n");
  const outcome = next?.type === "blockquote" ? next.text : "";
  return { kind: "example", attacker, defender, rolls: dice?.match(/\d+/g)?.map(Number), outcome };
}

function chapterOf(heading: Heading, tokens: Token[]): Chapter {
  const parts = tokens.flatMap((token, index) =>
    token.type === "blockquote" || numbersIn(token)
      ? []
      : partOf(token, tokens[index + 1], heading.id.startsWith("rulings")),
  );
  let passages = 0;
  const named = (_: string, tag: string) => `<${tag} data-place="${heading.id}-${++passages}">`;
  return {
    ...heading,
    sections: tokens.filter((token) => isHeading(token, 3)).map(headingOf),
    parts: parts.map((part) =>
      part.kind === "text" ? { ...part, html: part.html.replace(/<(p|li|tr|pre)>/g, named) } : part,
    ),
  };
}

function chaptersOf(file: string): Chapter[] {
  return runsOf(file).map(([first, ...rest]) => chapterOf(headingOf(first as Tokens.Heading), rest));
}

/** What holds for the orders of all games, as one chapter. */
function messagesChapter(file: string): Chapter {
  const title = /^# (.*)/.exec(readFileSync(file, "utf8"))?.[1] ?? "";
  const runs = runsOf(file).filter(([first]) => ON_MESSAGES.includes(headingOf(first as Tokens.Heading).id));
  const demoted = runs.flat().map((token) => (isHeading(token, 2) ? { ...token, depth: 3 } : token));
  return chapterOf({ id: "messages", title }, demoted);
}

/** `ending` is `.md`, or a translation's such as `.bg.md`. The orders and the small print come after the game itself. */
function book(game: string, ending: string): Chapter[] | undefined {
  const files = [game, `${game}-battles`, `${game}-letters`].map((name) => `docs/${name}${ending}`).filter(existsSync);
  if (!files.length) return undefined;
  const chapters = [...files.flatMap(chaptersOf), messagesChapter(`docs/messages${ending}`)];
  const rank = ({ id }: Chapter) =>
    ["orders", "messages", "rulings-on-battles", "rulings"].findIndex((start) => id.startsWith(start));
  return chapters.sort((a, b) => rank(a) - rank(b));
}

export function rulebook(game: string): Books {
  return { en: book(game, ".md") ?? [], bg: book(game, ".bg.md") };
}
