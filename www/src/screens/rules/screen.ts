/** A game's rules for players, a chapter at a time. They are part of the site, so they read offline. */

import { MANUALS } from "built:manuals";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { GameId } from "turnwright";
import type { Chapter, Heading } from "../../engine/book.js";
import { parameter } from "../../store/parameters.js";
import { typed } from "../../ui/fields.js";
import { addStyles } from "../../ui/styles.js";
import type { Words } from "../../words/language.js";
import { rulesWords } from "../../words/rules.js";
import { sharingWords } from "../../words/sharing.js";
import type { App, Opener } from "../frame/app.js";
import { gameTabs } from "../frame/tabs.js";
import { chapterView } from "./chapter-view.js";
import { Rulebook } from "./model.js";
import { ownRulesNotice } from "./numbers-view.js";
import styles from "./rules.css";
import { type Passage, patternsOf } from "./search.js";

addStyles(styles);

/** With this much room the contents stand open beside the text. */
const roomy = matchMedia("(min-width: 900px)");

export async function openRules(game: GameId, fragment: string): Promise<Opener> {
  const { books, author } = await MANUALS[game]();
  return (app) => {
    app.section = "rules";
    app.stayWith(game);
    app.game = game;
    if (parameter(fragment, "lang") === "bg") app.prefer("bg");
    const rulebook = new Rulebook(app, game, books, fragment);
    rulebook.load();
    roomy.addEventListener("change", app.redraw);
    return () => html`${rulesView(app, rulebook)}<p class="hint">${sharingWords[app.words.language].by(author)}</p>`;
  };
}

function rulesView(app: App, rulebook: Rulebook) {
  const { words } = app;
  const say = rulesWords[words.language];
  const { game, found } = rulebook;
  return html`${gameTabs("rules", game, words)}
    <div class="rules"><div class="rules-side"><h1>${say.title(GAME_NAMES[game][words.language])}</h1>
        <input type="search" aria-label=${say.search} placeholder=${say.search} .value=${live(rulebook.query)}
          @input=${(event: Event) => rulebook.find(typed(event))}>
        ${contents(rulebook, words)}</div>
      <div class="stack">${ownRulesNotice(rulebook, words)}
        ${found ? results(rulebook, found, words) : [chapterView(app, rulebook), neighbours(rulebook, words)]}</div></div>`;
}

function contents(rulebook: Rulebook, { language }: Words) {
  const say = rulesWords[language];
  const { chapters, chapter } = rulebook;
  const link = ({ id, title }: Heading) =>
    html`<a href=${rulebook.addressOf(id)} aria-current=${id === chapter.id ? "page" : nothing}>${title}</a>`;
  const entry = (each: Chapter) =>
    html`<li>${link(each)}${each.sections.length ? html`<ul class="plain">${each.sections.map((section) => html`<li>${link(section)}</li>`)}</ul>` : nothing}</li>`;
  return html`<details class="rules-contents" ?open=${roomy.matches}><summary>${say.contents}</summary>
    <nav aria-label=${say.contents}><ol class="plain">${chapters.map(entry)}</ol></nav></details>`;
}

function neighbours(rulebook: Rulebook, { language }: Words) {
  const say = rulesWords[language];
  const { chapters, chapter, game } = rulebook;
  const [before, after] = [-1, 1].map((step) => chapters[chapters.indexOf(chapter) + step]);
  const link = (href: string, lead: string, title: string, kind = "") =>
    html`<a class="button ${kind}" href=${href}><small>${lead}</small>${title}</a>`;
  return html`<nav class="rules-onward" aria-label=${say.chapters}>
    ${before ? link(rulebook.addressOf(before.id), say.previous, before.title) : html`<span></span>`}
    ${after ? link(rulebook.addressOf(after.id), say.next, after.title, "primary") : link(`#learn=${game}`, say.next, say.play, "primary")}</nav>`;
}

function results(rulebook: Rulebook, found: Passage[], { language }: Words) {
  const say = rulesWords[language];
  const any = new RegExp(
    `(${patternsOf(rulebook.query)
      .map(({ source }) => source)
      .join("|")})`,
    "iu",
  );
  const marked = (text: string) =>
    text.split(any).map((part, index) => (index % 2 ? html`<mark>${part}</mark>` : part));
  const result = ({ place, trail, text, isHeading }: Passage) =>
    html`<li><a href=${rulebook.addressOf(place)}><span class="hint">${trail.join(" › ")}</span>
      <span class=${isHeading ? "rules-heading" : ""}>${marked(text)}</span></a></li>`;
  return html`<section class="card stack"><p role="status">${say.found(found.length)}</p>
    <ul class="rules-found plain" lang=${rulebook.language}>${found.map(result)}</ul></section>`;
}
