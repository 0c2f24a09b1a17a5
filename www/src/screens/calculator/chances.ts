/** A battle's answer: a sentence, and for odds a bar and the charts of survivors. */

import { html, svg } from "lit-html";
import type { Odds } from "turnwright";
import { barChart } from "../../ui/charts.js";
import { ROLES } from "../../ui/sides.js";
import { calculatorWords } from "../../words/calculator.js";
import { decimal, estimate, percent, type Words } from "../../words/language.js";
import { battlePage } from "../registry/battles.js";
import type { Answer } from "./model.js";

/** The answer in one sentence; none while the first odds are being worked out. */
export function verdictOf(answer: Answer): string | undefined {
  const { description, battle, result, odds, language } = answer;
  if (!description.rollsDice) return result?.summary;
  if (!odds) return undefined;
  const say = calculatorWords[language];
  const told = (chance: number) => estimate(chance, odds.exact, answer);
  const usual = say.odds(told(odds.attacker), told(odds.defender), odds.draw ? say.bothDie(told(odds.draw)) : "");
  return battlePage(battle.game).verdict?.(odds, answer) ?? usual;
}

export function oddsBar(odds: Odds, words: Words) {
  const say = calculatorWords[words.language];
  const part = (kind: string, from: number, chance: number) =>
    svg`<rect class=${kind} x="${from * 100}%" width="${chance * 100}%" height="12"></rect>`;
  const margin = percent(odds.margin ?? 0, words);
  return html`<div class="odds-bar">
    <svg width="100%" height="12" aria-hidden="true">
      ${part("fill-attacker", 0, odds.attacker)}${part("fill-defender", 1 - odds.defender, odds.defender)}</svg>
    <b class="attacker">▲ ${estimate(odds.attacker, odds.exact, words)}</b>
    <span class="hint">${odds.exact ? say.exact : say.sampled(margin)}</span>
    <b class="defender">${estimate(odds.defender, odds.exact, words)} ▼</b></div>`;
}

export function chartsOf(odds: Odds, answer: Answer): unknown[] {
  const { distribution, expected } = odds;
  const say = calculatorWords[answer.language];
  // A structure by itself has nothing that a chart would count.
  const counted = ROLES.filter((role) => distribution[role].length > 1);
  const survivors = (role: (typeof ROLES)[number]) =>
    barChart(`${say.survivors[role]}: ${say.mean(decimal(expected[role], answer))}`, distribution[role], role, answer);
  const own = battlePage(answer.battle.game).charts?.(odds, answer);
  return own ? [own] : counted.map(survivors);
}
