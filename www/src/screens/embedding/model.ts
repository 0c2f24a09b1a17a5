/** What an author has chosen in the Embed dialog, and the snippet that follows from it. */

import type { Markup } from "turnwright";
import { publicAddress } from "../../store/address.js";
import { recall, remember } from "../../store/drafts.js";
import { Preview } from "./preview.js";
import { framePage, frameSnippet, type Subject, scriptSnippet, staticSnippet } from "./snippets.js";

export type Level = "script" | "iframe" | "static";

/** The folder that an address names, if it is a web address. */
function folderOf(typed: string): string | undefined {
  const address = /^[\p{L}\d-]+\.[\p{L}\d]/u.test(typed) ? `https://${typed}` : typed;
  if (!/^https?:\/\/[^/\s]/.test(address) || !URL.canParse(address)) return undefined;
  const { origin, pathname } = new URL(address);
  const folder = origin + pathname.replace(/\/[^/]*\.(html|js)$/, "/").replace(/\/?$/, "/");
  return folder.replace(/[()[\]']/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}

export class Embedding {
  chosen = { level: "script" as Level, markup: "bbcode" as Markup, address: recall("address") ?? "" };
  /** This site's public address, if it has one. */
  readonly site = publicAddress();
  private shown: { key: string; preview: Preview } | undefined;

  constructor(private readonly changed: () => void) {}

  choose(part: Partial<Embedding["chosen"]>): void {
    this.chosen = { ...this.chosen, ...part };
    // An element that leaves the page before it is drawn cannot be measured.
    if (part.level === "static") this.shown = undefined;
    remember("address", this.chosen.address);
    this.changed();
  }

  /** The same element for as long as it would show the same. */
  preview(subject: Subject): Preview {
    const key = JSON.stringify([subject.state, subject.attributes]);
    if (this.shown?.key !== key) this.shown = { key, preview: new Preview(subject, this.changed) };
    return this.shown.preview;
  }

  /** The code to paste, once it is known where the files lie and how high a frame must be. */
  snippet(subject: Subject): string | undefined {
    const { level, markup, address } = this.chosen;
    const folder = this.site ?? folderOf(address.trim());
    if (!folder) return undefined;
    switch (level) {
      case "script":
        return scriptSnippet(subject, folder);
      case "iframe": {
        const { height } = this.preview(subject);
        return height ? frameSnippet(subject, folder, height) : undefined;
      }
      case "static": {
        // A folder that holds only the embedding files has no site in it; its iframe page stands in for one.
        const link = this.site ? `${this.site}#${subject.state}` : framePage(subject, folder);
        return staticSnippet(subject, markup, link, `${subject.pictureName}.png`);
      }
    }
  }
}
