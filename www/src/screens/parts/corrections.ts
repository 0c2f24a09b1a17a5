/** The GM's corrections, in the words of the forms that made them. */

import { html } from "lit-html";
import type { Field, GameId, Report } from "turnwright";
import type { Context } from "../../games/page.js";
import { type Values, valueAt } from "../../ui/described.js";
import { changeForms, rulesForm } from "./change-forms.js";
import { changesBetween, departures } from "./own-rules.js";

type Correction = Pick<Report["amendments"][number], "reason" | "changes" | "rules">;

function shown(value: unknown, field?: Field): string {
  if (typeof value === "boolean") return value ? "✓" : "✕";
  if (typeof value !== "object" || value === null) {
    return field?.choices.find(({ id }) => id === value)?.name ?? String(value ?? "–");
  }
  return Object.values(value)
    .map((item) => shown(item, field))
    .join(", ");
}

/** Such as "Set credits (Nation: Rome; Credits: 50)". What the form has no field for is told under its key. */
function changeText({ op, ...values }: Values, context: Context<GameId>): string {
  const form = changeForms(context).find((each) => each.op === op);
  const fields = (form?.fields ?? []).filter(({ id }) => valueAt(values, id) !== undefined);
  const others = Object.keys(values).filter((key) => !fields.some(({ id }) => id.split(".")[0] === key));
  const parts = [
    ...fields.map((field) => `${field.name}: ${shown(valueAt(values, field.id), field)}`),
    ...others.map((key) => `${key}: ${shown(values[key])}`),
  ];
  return `${form?.name ?? op}${parts.length ? ` (${parts.join("; ")})` : ""}`;
}

/** A change of rules that is not in force has no rules before it, so it is told beside the standard ones. */
function lines({ changes, rules }: Correction, context: Context<GameId>): string[] {
  const told = (change: Values) => {
    if (change.op !== "change-rules") return changeText(change, context);
    return rules ? [] : [rulesForm(context).name, ...departures(change.houseRules, context)];
  };
  const ofRules = rules ? changesBetween(rules.before, rules.after, context) : [];
  return [...changes.flatMap((change) => told(Object(change))), ...ofRules];
}

/** Where the board is not open, players are given only the reasons and the changes of rules. */
export function correctionsList(corrections: Correction[], context: Context<GameId>) {
  const item = (correction: Correction) =>
    html`<li><q>${correction.reason}</q>${lines(correction, context).map((line) => html`<p class="hint">${line}</p>`)}</li>`;
  return html`<ul class="corrections">${corrections.map(item)}</ul>`;
}
