/** A calculator: the answer, the picture, the form and the working. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { CheckedBattle, Description, GameId } from "turnwright";
import type { FormContext, PictureContext, Role } from "../../games/page.js";
import { houseRulesForm, type Values } from "../../ui/described.js";
import { realDice } from "../../ui/dice.js";
import { button, segments, textArea } from "../../ui/fields.js";
import { errorNotice, reportView } from "../../ui/notices.js";
import { calculatorWords } from "../../words/calculator.js";
import { type Words, wordsIn } from "../../words/language.js";
import { battlePage } from "../registry/battles.js";
import type { Layout } from "./attributes.js";
import { oddsBar, oddsSentence, survivorCharts } from "./chances.js";
import type { Calculator } from "./model.js";

const ROLES: Role[] = ["attacker", "defender"];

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
interface Parts {
  answer: unknown;
  picture: unknown;
  charts: unknown;
  inputs: unknown;
  working: unknown;
}

export function calculatorView(model: Calculator, look: Look) {
  const words = wordsIn(model.language);
  const { description, checked, result, odds } = model;
  if (!description) return errorNotice(model.error, words);
  const shown = checked && { ...words, description, battle: checked, result };
  const stale = model.settled ? "" : "stale";
  const page = battlePage(description.id as GameId);
  const charts = shown && odds.value && (page.charts?.(odds.value, shown) ?? survivorCharts(odds.value, shown));
  const parts = {
    answer: html`<div class="answer">${model.error ? errorNotice(model.error, words) : shown && verdict(model, shown)}</div>`,
    picture: html`<div class="picture ${stale}">${shown && page.picture(shown)}</div>`,
    charts: charts ? html`<div class="charts ${stale}">${charts}</div>` : nothing,
    inputs: look.readonly ? nothing : html`<div class="stack inputs">${form(model, description, words)}</div>`,
    working: html`<div class="stack working">${shown && !model.error ? working(model, shown, look) : nothing}</div>`,
  };
  return { whole, compact, card }[look.layout](parts, model, look);
}

function whole({ answer, picture, charts, inputs, working }: Parts, { odds }: Calculator, { readonly }: Look) {
  return html`<div class="calculator ${readonly ? "" : "editable"}" aria-busy=${odds.running}>
    ${answer}<div class="stack">${picture}${charts}</div>${inputs}${working}</div>`;
}

function compact({ answer, picture, charts, inputs, working }: Parts, { odds, language }: Calculator, look: Look) {
  const say = calculatorWords[language];
  const panels = { picture, forces: inputs, working: html`<div class="stack">${charts}${working}</div>` };
  const offered: Panel[] = look.readonly ? ["picture", "working"] : ["picture", "forces", "working"];
  const options = offered.map((id) => ({ id, name: say.panels[id] }));
  const open = offered.includes(look.panel) ? look.panel : "picture";
  const panel = html`<div class="panel" role="group" tabindex="0" aria-label=${say.panels[open]}>${panels[open]}</div>`;
  return html`<div class="calculator compact" aria-busy=${odds.running}>
    ${answer}${segments(say.show, open, options, look.turnTo)}${keyed(open, panel)}</div>`;
}

function card({ answer, picture, charts, working }: Parts, { odds, result, error, language }: Calculator) {
  const { theRest } = calculatorWords[language];
  const rest = html`<details><summary>${result ? theRest.working : theRest.odds}</summary>
    <div class="stack">${charts}${working}</div></details>`;
  return html`<div class="calculator brief" aria-busy=${odds.running}>${answer}${picture}${error ? nothing : rest}</div>`;
}

/** The answer in one sentence; none while the first odds are being worked out. */
export function verdictOf(model: Calculator): string | undefined {
  const { description, checked: battle, result, odds } = model;
  if (!description?.rollsDice) return result?.summary;
  if (!battle || !odds.value) return undefined;
  const context = { ...wordsIn(model.language), description, battle, result };
  return battlePage(description.id as GameId).verdict?.(odds.value, context) ?? oddsSentence(odds.value, context);
}

function verdict(model: Calculator, context: PictureContext<GameId>) {
  const text = verdictOf(model) ?? calculatorWords[context.language].working;
  const { sides } = model.sum;
  const names = sides && calculatorWords[context.language].attacks(sides.attacker, sides.defender);
  return html`${names ? html`<p class="hint">${names}</p>` : nothing}<p class="verdict" role="status">${text}</p>
    ${model.odds.value ? oddsBar(model.odds.value, context) : nothing}${errorNotice(model.odds.error, context)}`;
}

function form(model: Calculator, description: Description, words: Words) {
  const say = calculatorWords[words.language];
  const page = battlePage(description.id as GameId);
  const context: FormContext<GameId> | undefined = model.form && {
    ...words,
    description,
    battle: model.form,
    change: (battle) => model.setForm(battle),
  };
  const side = (role: Role) => {
    const given = model.sum.battle[role];
    const text = typeof given === "string" ? given : "";
    const name = `${role === "attacker" ? "▲" : "▼"} ${model.sum.sides?.[role] ?? say.roles[role]}`;
    return html`<fieldset class="card side ${role}"><legend>${name}</legend><div class="fields">
      ${context && page.side(context, role)}
      ${textArea(say.asText, text, (next) => model.setText(role, next), description.sampleBattle[role], 1)}
    </div></fieldset>`;
  };
  const rules = description.houseRules.filter(({ inBattles }) => inBattles);
  const setRules = (houseRules: Values) => model.setForm({ ...model.form, houseRules } as unknown as CheckedBattle);
  return html`${context && page.common?.(context)}<div class="sides">${ROLES.map(side)}</div>
    ${context && houseRulesForm(rules, Object(context.battle).houseRules ?? {}, setRules, words)}`;
}

function working(model: Calculator, context: PictureContext<GameId>, { readonly, layout }: Look) {
  const { description, result } = context;
  const say = calculatorWords[context.language];
  const { rolls } = model.sum;
  const dice = html`<div class="row">
      ${button(result ? say.rollAgain : say.roll, () => model.roll(), { primary: true })}
      ${button(say.realDice, () => model.setRolls([]))}</div>
    ${rolls ? realDice(rolls, model.diceRefusal, (next) => model.setRolls(next), context) : nothing}`;
  const report =
    result &&
    html`<div class=${description.rollsDice ? "rolled" : "certain"}>${reportView(result, null, context)}</div>`;
  // The smaller layouts have a fold or a tab of their own around it.
  const folded =
    layout === "whole" ? html`<details open><summary>${say.theWorking}</summary>${report}</details>` : report;
  return html`${description.rollsDice && !readonly ? dice : nothing}${result ? folded : nothing}`;
}
