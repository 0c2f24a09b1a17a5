/** A calculator: the answer, the picture, the form and the working, in each of the layouts. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { realDice } from "../../ui/dice.js";
import { button, segments } from "../../ui/fields.js";
import { errorNotice, reportView } from "../../ui/notices.js";
import { MARKS, ROLES, sideName } from "../../ui/sides.js";
import { calculatorWords } from "../../words/calculator.js";
import { battlePage } from "../registry/battles.js";
import type { Layout } from "./attributes.js";
import { chartsOf, oddsBar, verdictOf } from "./chances.js";
import { comparisonLine, comparisonView } from "./comparison.js";
import { formView } from "./form-view.js";
import type { Answer, Calculator } from "./model.js";
import { ownRulesView } from "./own-rules.js";

/** How the element shows its calculator. */
export interface Look {
  layout: Layout;
  readonly: boolean;
  /** The part on show in the compact layout. */
  panel: Panel;
  turnTo(panel: Panel): void;
}

export type Panel = "picture" | "forces" | "working";

/** Every layout is made of these. */
type Parts = Record<"answer" | "picture" | "comparison" | "charts" | "inputs" | "working", unknown>;

export function calculatorView(model: Calculator, look: Look) {
  const { description, answer, error } = model;
  if (!description) return errorNotice(error, model);
  const stale = model.settled ? "" : "stale";
  const parts = {
    answer: html`<div class="answer">${error ? errorNotice(error, model) : answer && verdict(model, answer)}</div>`,
    picture: answer
      ? html`<div class="picture ${stale}">${battlePage(answer.battle.game).picture(answer)}${ownRulesView(answer)}</div>`
      : nothing,
    comparison: comparisonView(model),
    charts: answer?.odds ? html`<div class="charts ${stale}">${chartsOf(answer.odds, answer)}</div>` : nothing,
    inputs: look.readonly ? nothing : formView(model, description),
    working: html`<div class="stack working">${answer && !error ? working(model, answer, look) : nothing}</div>`,
  };
  return { whole, compact, card }[look.layout](parts, model, look);
}

function whole(parts: Parts, { odds }: Calculator, { readonly }: Look) {
  const { answer, picture, comparison, charts, inputs, working } = parts;
  return html`<div class="calculator ${readonly ? "" : "editable"}" aria-busy=${odds.running}>${answer}
    <div class="parts"><div class="stack">${picture}${charts}</div>${inputs}
      <div class="stack">${comparison}${working}</div></div></div>`;
}

function compact(parts: Parts, { odds, language }: Calculator, look: Look) {
  const { answer, picture, comparison, charts, inputs, working } = parts;
  const say = calculatorWords[language];
  const panels = { picture, forces: inputs, working: html`<div class="stack">${comparison}${charts}${working}</div>` };
  const offered: Panel[] = look.readonly ? ["picture", "working"] : ["picture", "forces", "working"];
  const options = offered.map((id) => ({ id, name: say.panels[id] }));
  const open = offered.includes(look.panel) ? look.panel : "picture";
  const panel = html`<div class="panel" role="group" tabindex="0" aria-label=${say.panels[open]}>${panels[open]}</div>`;
  return html`<div class="calculator compact" aria-busy=${odds.running}>
    ${answer}${segments(say.show, open, options, look.turnTo)}${keyed(open, panel)}</div>`;
}

/** A card's picture is a larger thing to tap than its fold. */
function openRest({ target, currentTarget }: Event): void {
  const rest = (currentTarget as Element).querySelector(":scope > details");
  if ((target as Element).closest(".picture svg")) rest?.toggleAttribute("open");
}

function card({ answer: verdict, picture, charts, working }: Parts, model: Calculator) {
  const { answer } = model;
  const { theRest } = calculatorWords[model.language];
  const rest = html`<details><summary>${answer?.result ? theRest.working : theRest.odds}</summary>
    <div class="stack">${charts}${working}</div></details>`;
  // Where nobody can survive and no dice are rolled, the answer has said it all.
  const hasRest = answer?.result || (answer?.odds && chartsOf(answer.odds, answer).length > 0);
  return html`<div class="calculator brief" aria-busy=${model.odds.running} @click=${openRest}>
    ${verdict}${picture}${hasRest && !model.error ? rest : nothing}</div>`;
}

function verdict(model: Calculator, answer: Answer) {
  const say = calculatorWords[answer.language];
  const [attacker, defender] = ROLES.map((role) => html`<b class=${role}>${MARKS[role]} ${sideName(answer, role)}</b>`);
  const isNamed = ROLES.some((role) => answer.sides?.[role]?.name?.trim());
  return html`${isNamed ? html`<p class="hint names">${attacker} ${say.against} ${defender}</p>` : nothing}
    <p class="verdict" role="status">${verdictOf(answer) ?? say.working}</p>
    ${answer.odds ? oddsBar(answer.odds, answer) : nothing}${comparisonLine(model)}${errorNotice(model.odds.error, answer)}`;
}

function working(model: Calculator, answer: Answer, { readonly, layout }: Look) {
  const { description, result } = answer;
  const say = calculatorWords[answer.language];
  const { rolls } = model.sum;
  const dice = html`<div class="row">
      ${button(result ? say.rollAgain : say.roll, () => model.roll(), { primary: true })}
      ${button(say.realDice, () => model.setRolls([]))}</div>
    ${rolls ? realDice(rolls, model.diceRefusal, (next) => model.setRolls(next), answer) : nothing}`;
  const report =
    result &&
    html`<div class=${description.rollsDice ? "rolled" : "certain"}>${reportView(result, null, answer)}</div>`;
  // The smaller layouts have a fold or a tab of their own around it.
  const folded =
    layout === "whole" ? html`<details open><summary>${say.theWorking}</summary>${report}</details>` : report;
  return html`${description.rollsDice && !readonly ? dice : nothing}${result ? folded : nothing}`;
}
