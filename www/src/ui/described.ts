/** Forms for the fields that `describeGame` lists: house rules, setups and corrections. */

import { html, nothing, type TemplateResult } from "lit-html";
import type { Field, HouseRule } from "turnwright";
import { type Values, valueAt } from "turnwright/paths";
import type { Words } from "../words/language.js";
import { uiWords } from "../words/ui.js";
import { flagField, type Option, selectField, textField, typed } from "./fields.js";

export { type Values, valueAt };

/** No value leaves the key out, and with it an object that is then empty. */
function withValue(values: Values, id: string, value: unknown): Values {
  const [key = "", ...inner] = id.split(".");
  const next = inner.length ? withValue((values[key] ?? {}) as Values, inner.join("."), value) : value;
  const { [key]: _, ...others } = values;
  const isEmpty = next === undefined || (inner.length > 0 && !Object.keys(next as Values).length);
  return isEmpty ? others : { ...others, [key]: next };
}

/** A field that is put back as it was is left out again: an empty list or a "no" is sent only when it is asked for. */
function input(
  field: Field,
  value: unknown,
  set: (value: unknown) => void,
  players: string[],
  words: Words,
): TemplateResult {
  const { name, choices, optional } = field;
  const say = uiWords[words.language];
  const choose = (options: Option[]) => {
    const all = optional || value == null ? [{ id: "", name: "–" }, ...options] : options;
    return selectField(name, String(value ?? ""), all, (id) => set(id || undefined));
  };
  switch (field.kind) {
    case "choice":
      return choose(choices);
    case "player":
      return choose(players.map((player) => ({ id: player, name: player })));
    case "flag": {
      if (!optional) return flagField(name, value === true, set);
      const answers = [
        { id: "", name: "–" },
        { id: "true", name: say.yes },
        { id: "false", name: say.no },
      ];
      return selectField(name, String(value ?? ""), answers, (id) => set(id ? id === "true" : undefined));
    }
    case "text":
      return textField(name, String(value ?? ""), (text) => set(text || undefined));
    case "number":
      return html`<label class="field"><span>${name}</span><input type="number" .value=${String(value ?? "")}
        @input=${(event: Event) => set(typed(event) === "" ? undefined : Number(typed(event)))}></label>`;
    case "choices": {
      const chosen = (value ?? []) as string[];
      const toggle = (id: string) => (on: boolean) => {
        const next = on ? [...chosen, id] : chosen.filter((other) => other !== id);
        set(next.length ? next : undefined);
      };
      const none = flagField(say.none, value !== undefined && !chosen.length, (on) => set(on ? [] : undefined));
      return html`<fieldset class="fields whole"><legend>${name}</legend>
        ${choices.map(({ id, name }) => flagField(name, chosen.includes(id), toggle(id)))}${none}</fieldset>`;
    }
  }
}

export function describedFields(
  fields: Field[],
  values: Values,
  change: (values: Values) => void,
  words: Words,
  players: string[] = [],
) {
  return fields.map((field) => {
    const control = input(
      field,
      valueAt(values, field.id),
      (value) => change(withValue(values, field.id, value)),
      players,
      words,
    );
    return field.explanation
      ? html`<div class="explained">${control}<p class="hint">${field.explanation}</p></div>`
      : control;
  });
}

/** The rules that are not at their default, each with its value in its name. */
export function changedRules(rules: HouseRule[], chosen: Values): { name: string; explanation: string }[] {
  return rules.flatMap(({ id, name, explanation, choices, default: usual }) => {
    const value = valueAt(chosen, id) ?? usual;
    if (value === usual) return [];
    const shown = value === false ? "✕" : (choices.find((choice) => choice.id === value)?.name ?? value);
    return { name: value === true ? name : `${name} (${shown})`, explanation };
  });
}

/** Folded away, but its summary counts the rules that are not at their default. */
export function houseRulesForm(
  rules: HouseRule[],
  chosen: Values,
  change: (chosen: Values) => void,
  { language }: Words,
) {
  if (!rules.length) return nothing;
  const say = uiWords[language];
  const current = (rule: HouseRule) => valueAt(chosen, rule.id) ?? rule.default;
  const named = changedRules(rules, chosen).map(({ name }) => name);
  // A number's box stays empty while it is at its default, so that it can be retyped.
  const shown = rules.reduce(
    (all, rule) => (rule.kind === "number" ? all : withValue(all, rule.id, current(rule))),
    chosen,
  );
  const fields = rules.map((rule) =>
    rule.kind === "number" && rule.default !== null
      ? { ...rule, name: `${rule.name} (${say.ifEmpty}: ${rule.default})` }
      : rule,
  );
  return html`<details class="house-rules">
    <summary>${say.houseRules}${named.length ? `: ${named.join(", ")}` : ""}</summary>
    ${describedFields(fields, shown, change, { language })}</details>`;
}
