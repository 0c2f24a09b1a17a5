/** A game's pages of the manual, which are built into the site so that they read offline. */

import { html } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { GameId } from "turnwright";
import type { App, Screen } from "./app.js";
import { gameTabs } from "./tabs.js";

export function rulesScreen(app: App, game: GameId): Screen {
  app.section = "rules";
  const pages = Object.keys(MANUAL).filter((name) => name === game || name.startsWith(`${game}-`));
  return () => {
    const page = (name: string) => {
      const translated = MANUAL[`${name}.${app.words.language}`];
      return html`<article class="card prose manual" lang=${translated ? app.words.language : "en"}>${unsafeHTML(translated ?? MANUAL[name])}</article>`;
    };
    return html`${gameTabs("rules", game, app.words)}${pages.sort().map(page)}`;
  };
}
