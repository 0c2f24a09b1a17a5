/** The inputs that the site adds to a calculator's own: a GM's tables, and the sides' names and colours. */

import { html, nothing } from "lit-html";
import { button, textField, typed } from "../../ui/fields.js";
import { longColor } from "../../ui/players.js";
import { MARKS, ROLES, type Role } from "../../ui/sides.js";
import { sharingWords } from "../../words/sharing.js";
import { tablesEditor } from "../parts/tables-editor.js";
import type { Calculator } from "./model.js";

/** What the colour pickers start from: the light theme's own. */
const USUAL = { attacker: "#a83c0b", defender: "#1a5ba6" };

export function extrasView(calculator: Calculator) {
  const { description, houseRules, error } = calculator;
  const change = (next: typeof houseRules) => calculator.setHouseRules(next);
  return html`${description && tablesEditor({ description, houseRules, change, only: (it) => it.inBattles || it.inAdvice, refusal: error }, calculator)}
    <details><summary>${sharingWords[calculator.language].banners}</summary>
      <div class="stack">${ROLES.map((role) => bannerView(calculator, role))}</div></details>`;
}

function bannerView(calculator: Calculator, role: Role) {
  const say = sharingWords[calculator.language];
  const { name = "", color } = calculator.sum.sides?.[role] ?? {};
  const paint = (color: string | undefined) => calculator.setBanner(role, { color });
  return html`<div class="fields">
    ${textField(`${MARKS[role]} ${say.nameOf[role]}`, name, (name) => calculator.setBanner(role, { name }))}
    <input type="color" aria-label=${say.colorOf[role]} .value=${color ? longColor(color) : USUAL[role]}
      @input=${(event: Event) => paint(typed(event))}>
    ${color ? button(say.usualColor, () => paint(undefined)) : nothing}</div>`;
}
