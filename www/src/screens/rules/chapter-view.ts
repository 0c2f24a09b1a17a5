/** One chapter: its text, its diagrams and its worked examples. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { Part } from "../../engine/book.js";
import { withParameter } from "../../store/parameters.js";
import { calculatorWords } from "../../words/calculator.js";
import type { Words } from "../../words/language.js";
import { rulesWords } from "../../words/rules.js";
import type { App } from "../frame/app.js";
import { NUMBERS, type Rulebook } from "./model.js";
import { numbersView, withOwnNumbers } from "./numbers-view.js";

type Of<Kind> = Extract<Part, { kind: Kind }>;

export function chapterView(app: App, rulebook: Rulebook) {
  const { chapter, place, language } = rulebook;
  const part = (each: Part) => {
    if (each.kind === "text") return withOwnNumbers(rulebook, each.numbers, textView(rulebook, each), app.words);
    return each.kind === "diagram" ? diagramView(app, rulebook, each) : exampleView(rulebook, each, app.words);
  };
  const isNumbers = chapter.id === NUMBERS;
  return html`<article class="card prose manual" lang=${isNumbers ? app.words.language : language}
    ${guard([chapter], () => ref((article) => reveal(article, place)))}>
    <h2>${chapter.title}</h2>${isNumbers ? numbersView(rulebook, app.words) : chapter.parts.map(part)}</article>`;
}

/** A new screen starts at its top, so the place that was asked for is gone to afterwards. */
function reveal(article: Element | undefined, place: string | undefined): void {
  queueMicrotask(() => {
    const passage = article?.querySelector<HTMLElement>(`[data-place="${CSS.escape(place ?? "")}"]`);
    if (!passage) return;
    passage.classList.add("rules-asked");
    passage.tabIndex = -1;
    passage.focus({ preventScroll: true });
    passage.scrollIntoView({ block: passage.tagName === "H3" ? "start" : "center" });
  });
}

function textView(rulebook: Rulebook, part: Of<"text">) {
  return unsafeHTML(part.html.replace(/href="#at=([\w-]+)"/g, (_, place) => `href="${rulebook.addressOf(place)}"`));
}

function diagramView(app: App, { diagrams, game, language }: Rulebook, { id, caption }: Of<"diagram">) {
  const draw = () => (typeof diagrams === "string" ? nothing : diagrams[id]?.(app.context(game)));
  return html`<figure class="rules-diagram"><div role="img" aria-label=${caption}>${guard([diagrams, language], draw)}</div>
    <figcaption class="hint" aria-hidden="true">${caption}</figcaption></figure>`;
}

function exampleView(rulebook: Rulebook, { attacker, defender, rolls, outcome }: Of<"example">, { language }: Words) {
  const say = rulesWords[language];
  const { roles } = calculatorWords[language];
  const { game } = rulebook;
  const ownRules = rulebook.own?.chosen;
  // Written as a person would write a link, since the engine may not have come yet.
  const battle = JSON.stringify({ game, attacker, defender, houseRules: ownRules });
  const dice = rolls && !ownRules ? `&rolls=${rolls.join("-")}` : "";
  const link = `#${withParameter("state", battle).slice(1)}${dice}${language === "bg" ? "&lang=bg" : ""}`;
  return html`<div class="rules-example" role="group" aria-label=${say.example}>
    <dl><dt class="attacker">${roles.attacker}</dt><dd>${attacker}</dd><dt class="defender">${roles.defender}</dt><dd>${defender}</dd></dl>
    <p>${ownRules ? html`<span class="hint">${say.byStandard}</span> ` : nothing}<b>${outcome}</b></p>
    <a class="button" href=${link}>${ownRules ? say.openUnderOwn : say.openExample}</a></div>`;
}
