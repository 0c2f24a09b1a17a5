/** How a battle's rules differ from the standard ones. */

import { html, nothing } from "lit-html";
import { changedRules } from "../../ui/described.js";
import { calculatorWords } from "../../words/calculator.js";
import type { Answer } from "./model.js";

/** More than this many are folded away. */
const FEW = 3;

export function ownRulesView({ description, battle, language }: Answer) {
  const say = calculatorWords[language];
  const rules = description.houseRules.filter(({ inBattles }) => inBattles);
  const changed = description.numbers.filter(({ value, standard }) => value !== standard);
  const numbers = changed.filter(({ inBattles }) => inBattles);
  const others = changed.length - numbers.length;
  const lines = [
    ...changedRules(rules, Object(Object(battle).houseRules)).map(({ name }) => name),
    ...numbers.map(({ name, row, value, standard }) => say.inPlaceOf(row ? `${name} (${row})` : name, value, standard)),
    ...(others ? [say.otherNumbers(others)] : []),
  ];
  if (!lines.length) return nothing;
  if (lines.length <= FEW) return html`<p class="hint own-rules"><b>${say.ownRules}:</b> ${lines.join("; ")}.</p>`;
  return html`<details class="hint own-rules"><summary>${say.ownRules}: ${lines.length}</summary>${lines.join("; ")}.</details>`;
}
