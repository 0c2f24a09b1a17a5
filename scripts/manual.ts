/** The games' pages of docs/ as HTML, for the site to show offline. */

import { readdirSync, readFileSync } from "node:fs";
import { Marked } from "marked";

const markdown = new Marked({
  renderer: {
    // The other pages of the manual are not on the site.
    link({ href, tokens }) {
      return href.startsWith("http") ? false : this.parser.parseInline(tokens);
    },
    // Its pictures show the site itself.
    image: () => "",
  },
});

function rendered(file: string): string {
  // A wide table scrolls, so the keyboard must be able to reach it.
  const page = markdown.parse(readFileSync(`docs/${file}`, "utf8"), { async: false });
  return page.replaceAll("<table>", '<table tabindex="0">');
}

/** By file name without `.md`: `hive`, `galaxy2-battles`, `sectors.bg`. */
export function manualPages(game: string): Record<string, string> {
  const files = readdirSync("docs").filter(
    (file) => file.endsWith(".md") && file.split(/[-.]/)[0] === game && !file.includes("-reference"),
  );
  return Object.fromEntries(files.map((file) => [file.slice(0, -".md".length), rendered(file)]));
}
