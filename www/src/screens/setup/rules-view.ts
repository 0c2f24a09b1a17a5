/** The rules of a new game: its terms, its traps, house rules and tables, and the sets that were saved. */

import { html, nothing } from "lit-html";
import type { Field, GameId, RuleSet, SetupWarning } from "turnwright";
import type { Context } from "../../games/page.js";
import { linkTo } from "../../store/address.js";
import { describedFields, houseRulesForm, type Values } from "../../ui/described.js";
import { button, segments, textField } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { ownRulesWords } from "../../words/own-rules.js";
import { setupWords } from "../../words/setup.js";
import { uiWords } from "../../words/ui.js";
import type { App } from "../frame/app.js";
import { departures } from "../parts/own-rules.js";
import { tablesEditor } from "../parts/tables-editor.js";
import type { Form } from "./draft.js";
import type { NewGame } from "./model.js";
import type { RuleSets } from "./rule-sets.js";

export function rulesView(app: App, model: NewGame, sets: RuleSets, context: Context<GameId>) {
  const say = setupWords[context.language];
  const { description } = context;
  const { form, houseRules, refusal } = model;
  const languages = description.languages.map((id) => ({ id, name: say.languages[id] }));
  const language = html`<div class="row">${say.language}
    ${segments(say.language, form.language ?? "en", languages, (language) => model.set({ language }))}</div>`;
  const [chief, ...others] = description.setupFields;
  // A choice that is left out of the form shows what the engine makes of that.
  const usual = chief && { [chief.id]: Object(model.preview?.world)[chief.id] ?? chief.choices[0]?.id };
  const fields = (some: Field[], shown?: Values) =>
    html`<div class="fields">${describedFields(some, { ...shown, ...form }, (next) => model.change(next as Form, "terms"), context)}</div>`;
  const nameDraw = (source: string) => model.set({ entropySource: source || undefined });
  const change = (rules: Values, box?: string) => model.setRules(rules, box);
  return html`<section class="card stack setup-rules"><h2>${say.rules}</h2>
    ${languages.length > 1 ? language : nothing}${chief ? fields([{ ...chief, optional: false }], usual) : nothing}
    <div>${others.length ? html`<details><summary>${others.map(({ name }) => name).join(" · ")}</summary>${fields(others)}</details>` : nothing}
      ${houseRulesForm(description.houseRules, houseRules, (rules) => change(rules, "house rules"), context)}
      ${tablesEditor({ description, houseRules, change, refusal }, context)}${setsView(app, model, sets, context)}
      <details><summary>${say.unforeseen}</summary><p class="hint">${say.aboutDraw}</p>
        ${textField(say.draw, form.entropySource ?? "", nameDraw, say.drawExample)}</details></div>
    ${model.warnings.map((warning) => warningView(model, warning))}</section>`;
}

function warningView(model: NewGame, { text, remedy, houseRules }: SetupWarning) {
  const mend = () => model.setRules({ ...model.houseRules, ...Object(houseRules) });
  return notice(
    "warning",
    html`<div class="stack setup-warning"><p>${text}</p><div>${button(remedy, mend)}</div></div>`,
  );
}

function setsView(app: App, model: NewGame, sets: RuleSets, context: Context<GameId>) {
  const say = ownRulesWords[context.language].sets;
  const { all, name, refusal } = sets;
  const isStandard = !departures(model.houseRules, context).length;
  const save = (event: Event) => {
    event.preventDefault();
    sets.saveAsNamed(model.houseRules);
  };
  const saving = html`<form class="fields" @submit=${save}>${textField(say.name, name, (next) => sets.rename(next), say.nameExample)}
      <button ?disabled=${!name.trim()}>${say.save}</button></form>${errorNotice(refusal, context)}
    <div>${button(say.backToStandard, () => model.setRules({}))}</div>`;
  return html`<details class="setup-sets"><summary>${say.heading}${all.length ? ` (${all.length})` : ""}</summary>
    <div class="stack">${all.length ? html`<ul class="plain">${all.map((set) => setView(app, model, sets, set, context))}</ul>` : nothing}
      ${isStandard ? html`<p class="hint">${say.changeFirst}</p>` : html`<p class="hint">${say.about}</p>${saving}`}</div></details>`;
}

function setView(app: App, model: NewGame, sets: RuleSets, set: RuleSet, context: Context<GameId>) {
  const say = ownRulesWords[context.language].sets;
  const { name, houseRules } = set;
  const isInUse = sets.holds(set, model.houseRules);
  return html`<li><p><b>${name}</b> <span class="hint">${say.differences(departures(houseRules, context).length)}</span></p>
    <div class="row"><button type="button" aria-label=${isInUse ? `${say.inUse}: ${name}` : say.useNamed(name)} aria-pressed=${isInUse}
        @click=${() => isInUse || model.setRules(houseRules)}>${isInUse ? say.inUse : say.use}</button>
      <button type="button" aria-label=${say.linkTo(name)} @click=${() => app.copy(linkTo(set))}>${uiWords[context.language].copyLink}</button>
      <button type="button" aria-label=${say.deleteNamed(name)} @click=${() => sets.delete(set)}>${say.delete}</button></div></li>`;
}
