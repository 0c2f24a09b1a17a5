/** A pinned battle beside the one that is being edited. */

import { html, nothing } from "lit-html";
import type { Measure } from "../../games/page.js";
import { button } from "../../ui/fields.js";
import { ROLES } from "../../ui/sides.js";
import { calculatorWords } from "../../words/calculator.js";
import { decimal, estimate, type Words } from "../../words/language.js";
import { battlePage } from "../registry/battles.js";
import { verdictOf } from "./chances.js";
import type { Answer, Calculator } from "./model.js";

function measuresOf(answer: Answer): Measure[] {
  const { odds, language, battle } = answer;
  const say = calculatorWords[language];
  const usual = odds && [
    ...ROLES.map((role) => ({ name: say.wins[role], value: odds[role], isChance: true })),
    ...ROLES.map((role) => ({ name: say.survivors[role], value: odds.expected[role] })),
  ];
  return battlePage(battle.game).measures?.(odds, answer) ?? usual ?? [];
}

function figure({ value, isChance }: Measure, answer: Answer): string {
  return isChance ? estimate(value, answer.odds?.exact, answer) : decimal(value, answer);
}

/** Chances differ by percentage points. */
function difference(was: Measure, now: Measure, words: Words): string {
  const change = (now.value - was.value) * (now.isChance ? 100 : 1);
  const size = decimal(Math.abs(change), words);
  return size === "0" ? "=" : `${change > 0 ? "+" : "−"}${size}`;
}

function rowsOf(pinned: Answer, answer: Answer) {
  const before = measuresOf(pinned);
  return measuresOf(answer).map((now, index) => {
    const was = before[index] ?? now;
    return { name: now.name, was: figure(was, pinned), now: figure(now, answer), change: difference(was, now, answer) };
  });
}

const bothOf = ({ pinned, answer, language }: Calculator) =>
  pinned && answer && ([{ ...pinned, language }, answer] as const);

/** The chief figure, for the answer that stays in sight. */
export function comparisonLine(model: Calculator) {
  const both = bothOf(model);
  const [row] = both ? rowsOf(...both) : [];
  if (!row) return nothing;
  return html`<p class="hint compared">${calculatorWords[model.language].againstPinned(row.name, row.was)} <b>${row.change}</b></p>`;
}

export function comparisonView(model: Calculator) {
  const both = bothOf(model);
  if (!both) return nothing;
  const [pinned] = both;
  const say = calculatorWords[model.language];
  const row = ({ name, was, now, change }: ReturnType<typeof rowsOf>[number]) =>
    html`<tr><th scope="row">${name}</th><td>${was}</td><td>${now}</td><td><b>${change}</b></td></tr>`;
  return html`<section class="card stack comparison" aria-label=${say.comparison}>
    <table class=${model.settled ? "" : "stale"} tabindex="0">
      <thead><tr><td></td><th>${say.pinned}</th><th>${say.now}</th><th>${say.change}</th></tr></thead>
      <tbody>${rowsOf(...both).map(row)}</tbody></table>
    <details><summary>${say.pinnedBattle}</summary><div class="stack"><p>${verdictOf(pinned)}</p>
      ${battlePage(pinned.battle.game).picture(pinned)}</div></details>
    <div class="row">${button(say.returnToPinned, () => model.returnToPinned(), { disabled: !model.settled })}
      ${button(say.unpin, () => model.pin(undefined))}</div></section>`;
}
