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

export function manualPages(): Record<string, string> {
  const pages = readdirSync("docs").filter((file) => games.includes(file.split(/[-.]/)[0] ?? ""));
  const rendered = (file: string) =>
    markdown
      .parse(readFileSync(`docs/${file}`, "utf8"), { async: false })
      .replaceAll("<table>", '<table tabindex="0">');
  return Object.fromEntries(pages.map((file) => [file.replace(/\.md$/, ""), rendered(file)]));
}
