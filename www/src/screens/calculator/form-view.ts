/** A calculator's inputs: the kind of battle, each side's form and text, and the house rules. */

import { html, nothing } from "lit-html";
import type { CheckedBattle, Description, GameId } from "turnwright";
import type { FormContext } from "../../games/page.js";
import { houseRulesForm } from "../../ui/described.js";
import { button, textArea } from "../../ui/fields.js";
import { MARKS, ROLES, type Role, sideName } from "../../ui/sides.js";
import { calculatorWords } from "../../words/calculator.js";
import { battlePage } from "../registry/battles.js";
import type { Calculator } from "./model.js";

/** The site puts inputs of its own into the slot. */
export function formView(model: Calculator, description: Description) {
  const { language, form, entered, sum } = model;
  const page = battlePage(description.id as GameId);
  const on = (battle: CheckedBattle, change: (battle: CheckedBattle) => void): FormContext<GameId> => ({
    language,
    description,
    battle,
    change,
  });
  const sideForm = form && on(form, (battle) => model.setForm(battle));
  const side = (role: Role) => html`<fieldset class="card side ${role}">
    <legend>${MARKS[role]} ${sideName({ language, sides: sum.sides }, role)}</legend>
    <div class="fields">${sideForm && page.side(sideForm, role)}${textBox(model, description, role)}</div></fieldset>`;
  const rules = description.houseRules.filter(({ inBattles }) => inBattles);
  return html`<div class="stack inputs">
    <div class="fields tools">${entered && page.kind?.(on(entered, (battle) => model.setKind(battle)))}${tools(model)}</div>
    <div class="sides">${ROLES.map(side)}</div>
    <div>${houseRulesForm(rules, model.houseRules, (chosen) => model.setHouseRules(chosen), { language })}
      <slot name="inputs"></slot></div></div>`;
}

function tools(model: Calculator) {
  const { form, error, settled, pinned, language } = model;
  const say = calculatorWords[language];
  const canSwap = form && battlePage(form.game).ofPlace;
  return html`<div class="row">${canSwap ? button(say.swap, () => model.swap(), { disabled: !!error }) : nothing}
    ${button(pinned ? say.pinInstead : say.pin, () => model.pin(model.answer), { disabled: !settled })}</div>`;
}

function textBox(model: Calculator, { sampleBattle }: Description, role: Role) {
  const say = calculatorWords[model.language];
  const given = model.sum.battle[role];
  const text = typeof given === "string" ? given : (model.typed[role] ?? "");
  const isSetAside = given !== text && text.trim() !== "";
  const aside = html`<div class="row whole"><span class="hint">${say.setAside}</span>
    ${button(say.useText, () => model.setText(role, text))}</div>`;
  return html`<div class="whole ${isSetAside ? "set-aside" : ""}">
    ${textArea(say.asText, text, (next) => model.setText(role, next), sampleBattle[role], 1)}</div>${isSetAside ? aside : nothing}`;
}
