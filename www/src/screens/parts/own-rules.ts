/** How a game's house rules and tables differ from the standard ones, or from those before. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { GameId, HouseRule } from "turnwright";
import type { Context } from "../../games/page.js";
import { changedRules, type Values, valueAt } from "../../ui/described.js";
import { ownRulesWords } from "../../words/own-rules.js";
import { uiWords } from "../../words/ui.js";
import { differs, fullName, numbersUnder } from "./tables.js";
import { departureView, tablesView, withTableStyles } from "./tables-view.js";

/** So many differences are shown at once; more are folded away. */
const FEW = 5;

/** A name with its value for each rule and number that is not standard. */
export function departures(houseRules: unknown, { description }: Context<GameId>): string[] {
  const numbers = numbersUnder(description.numbers, Object(houseRules)).filter(differs);
  return [
    ...changedRules(description.houseRules, Object(houseRules)).map(({ name }) => name),
    ...numbers.map((number) => `${fullName(number)}: ${number.value}`),
  ];
}

/** A line for each rule and number that is not the same in both. */
export function changesBetween(before: unknown, after: unknown, { description, language }: Context<GameId>): string[] {
  const say = uiWords[language];
  const worded = ({ id, choices, default: usual }: HouseRule, rules: unknown) => {
    const value = valueAt(rules, id) ?? usual;
    if (typeof value === "boolean") return (value ? say.yes : say.no).toLowerCase();
    return choices.find((choice) => choice.id === value)?.name ?? String(value ?? ownRulesWords[language].noValue);
  };
  const settings = (rules: unknown) => [
    ...description.houseRules.map((rule) => ({ name: rule.name, value: worded(rule, rules) })),
    ...numbersUnder(description.numbers, Object(rules)).map((it) => ({ name: fullName(it), value: String(it.value) })),
  ];
  const earlier = settings(before);
  return settings(after).flatMap(({ name, value }, index) => {
    const was = earlier[index]?.value ?? value;
    return was === value ? [] : ownRulesWords[language].inPlaceOf(name, value, was);
  });
}

/** What differs, and folded away under it every number that is in force. */
export function ownRulesView(houseRules: unknown, context: Context<GameId>) {
  const { description, language } = context;
  return guard([houseRules, description, language], () => {
    const say = ownRulesWords[language];
    const numbers = numbersUnder(description.numbers, Object(houseRules) as Values);
    const items = [
      ...changedRules(description.houseRules, Object(houseRules)).map(
        ({ name, explanation }) => html`<li>${name}<p class="hint">${explanation}</p></li>`,
      ),
      ...numbers.filter(differs).map((number) => html`<li>${departureView(number, context)}</li>`),
    ];
    if (!items.length) return html`<p class="hint">${say.standard}</p>`;
    const all = html`<details><summary>${say.allTables}</summary>${tablesView(numbers, context)}</details>`;
    return html`<div class="tables" ${withTableStyles()}><ul class="departures">${items}</ul>${numbers.some(differs) ? all : nothing}</div>`;
  });
}

/** For a screen on which the rules are a side matter. It shows nothing under the standard ones. */
export function ownRulesFold(houseRules: unknown, context: Context<GameId>) {
  const count = departures(houseRules, context).length;
  if (!count) return nothing;
  const heading = `${uiWords[context.language].houseRules}: ${ownRulesWords[context.language].sets.differences(count)}`;
  return html`<details ?open=${count <= FEW}><summary>${heading}</summary>${ownRulesView(houseRules, context)}</details>`;
}
