/** The games' pages of docs/ as HTML, for the site to show offline. */

import { readdirSync, readFileSync } from "node:fs";
import { Marked } from "marked";

const games = readdirSync("src/games", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const markdown = new Marked({
  renderer: {
    // The other pages of the manual are not on the site.
    link({ href, tokens }) {
      return href.startsWith("http") ? false : this.parser.parseInline(tokens);
    },
  },
});

function manualPages(): Record<string, string> {
  const pages = readdirSync("docs").filter((file) => games.includes(file.split(/[-.]/)[0] ?? ""));
  const rendered = (file: string) =>
    markdown
      .parse(readFileSync(`docs/${file}`, "utf8"), { async: false })
      .replaceAll("<table>", '<table tabindex="0">');
  return Object.fromEntries(pages.map((file) => [file.replace(/\.md$/, ""), rendered(file)]));
}

function leb128(number: number): number[] {
  return number < 128 ? [number] : [128 | (number & 127), ...leb128(number >>> 7)];
}

/** A custom section to append to the engine. The two share most of their words, so they pack well together. */
export function manualSection(): Buffer {
  const name = "manual";
  const body = Buffer.concat([Buffer.from([name.length]), Buffer.from(name + JSON.stringify(manualPages()))]);
  return Buffer.concat([Buffer.from([0, ...leb128(body.length)]), body]);
}
