/** What the engine says of a game's rules: its house rules and its numbers, with a GM's own marked. */

import { html, nothing } from "lit-html";
import type { HouseRule, TableNumber } from "turnwright";
import { type Values, valueAt } from "../../ui/described.js";
import { errorNotice, notice } from "../../ui/notices.js";
import type { Words } from "../../words/language.js";
import { rulesWords } from "../../words/rules.js";
import { uiWords } from "../../words/ui.js";
import { loadingView, unreachableView } from "../frame/view.js";
import { departureView, tablesView } from "../parts/tables-view.js";
import { NUMBERS, type Rulebook } from "./model.js";

/** Above every chapter. The rest are folded away. */
const CHANGES_SHOWN = 4;

export function ownRulesNotice(rulebook: Rulebook, words: Words) {
  const say = rulesWords[words.language];
  const { own, described, houseRules, diagrams, game } = rulebook;
  if (houseRules && diagrams === "unreachable") return unreachableView(words);
  if (!own) return errorNotice(described?.error, words);
  const changes = [...own.rules.map(({ name }) => name), ...own.numbers.map((number) => departureView(number, words))];
  const list = (some: unknown[]) => html`<ul>${some.map((change) => html`<li>${change}</li>`)}</ul>`;
  const more = changes.slice(CHANGES_SHOWN);
  return notice(
    "warning",
    html`<div class="rules-own"><p>${say.ownRules}</p>
      ${list(changes.slice(0, CHANGES_SHOWN))}
      ${more.length ? html`<details><summary>${say.moreChanges(more.length)}</summary>${list(more)}</details>` : nothing}
      <p class="row"><a href=${rulebook.addressOf(NUMBERS)}>${say.seeAll}</a><a href="#rules=${game}">${say.seeStandard}</a></p></div>`,
  );
}

/** Where a GM has changed a table of the text, the engine's takes its place. */
export function withOwnNumbers(rulebook: Rulebook, keys: string[] | undefined, standard: unknown, words: Words) {
  const isShown = ({ path }: TableNumber) => keys?.includes(path.replace(/\..*/, ""));
  if (!keys || !rulebook.own?.numbers.some(isShown)) return standard;
  return html`${tablesView(rulebook.described?.value?.numbers.filter(isShown) ?? [], words)}
    <details><summary>${rulesWords[words.language].standardTable}</summary>${standard}</details>`;
}

function settingOf({ choices }: HouseRule, value: unknown, { language }: Words) {
  const say = uiWords[language];
  if (typeof value === "boolean") return value ? say.yes : say.no;
  return choices.find(({ id }) => id === value)?.name ?? value ?? rulesWords[language].none;
}

function houseRuleView(rule: HouseRule, chosen: Values, words: Words) {
  const say = rulesWords[words.language];
  const value = valueAt(chosen, rule.id) ?? rule.default;
  const own = html`<mark>${say.inThisGame}: <b>${settingOf(rule, value, words)}</b></mark>`;
  return html`<dt>${rule.name}</dt><dd>${rule.explanation}
    <p class="hint">${say.standard}: ${settingOf(rule, rule.default, words)}. ${value === rule.default ? nothing : own}</p></dd>`;
}

export function numbersView({ described, diagrams, own }: Rulebook, words: Words) {
  if (!described) return diagrams === "loading" ? loadingView(words) : unreachableView(words);
  if (!described.value) return nothing;
  const { houseRules, numbers } = described.value;
  return html`<p>${rulesWords[words.language].aboutHouseRules}</p>
    <dl class="rules-settings">${houseRules.map((rule) => houseRuleView(rule, own?.chosen ?? {}, words))}</dl>
    ${tablesView(numbers, words)}`;
}
