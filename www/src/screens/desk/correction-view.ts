import { html, nothing } from "lit-html";
import { describedFields, houseRulesForm, type Values } from "../../ui/described.js";
import { selectField, textField } from "../../ui/fields.js";
import { notice } from "../../ui/notices.js";
import { deskWords } from "../../words/desk.js";
import { explain } from "../../words/language.js";
import { ownRulesWords } from "../../words/own-rules.js";
import { changeForms } from "../parts/change-forms.js";
import { changesBetween } from "../parts/own-rules.js";
import { tablesEditor } from "../parts/tables-editor.js";
import { pendingView } from "./aside-view.js";
import type { Correction } from "./correction.js";
import type { DeskContext, Page } from "./page.js";

export function correctionPage(correction: Correction, context: DeskContext): Page {
  const say = deskWords[context.language].correct;
  const { form, values, reason, player, desk } = correction;
  const { state } = desk.campaign;
  const kinds = changeForms(context).map(({ op, name }) => ({ id: op, name }));
  const body = html`<div class="split board-last"><div class="stack"><section class="card stack"><h2>${say.heading}</h2>
      <div class="fields">${selectField(say.change, form.op, kinds, (op) => correction.choose(op))}</div>
      ${correction.isOfRules ? rulesView(correction, context) : fieldsView(correction, context)}
      <div class="fields">${textField(say.reason, reason, (next) => correction.fill(values, next))}</div>
      ${refusalView(correction, context)}</section>${pendingView(desk, context)}</div>
    <section class="card stack">${context.boards.position({ ...context, state, player })}</section></div>`;
  return {
    body,
    main: { label: say.apply, press: () => apply(correction, context) },
    other: { label: deskWords[context.language].back, press: () => desk.open(desk.step) },
  };
}

function fieldsView(correction: Correction, context: DeskContext) {
  const say = ownRulesWords[context.language];
  const { form, values, present, desk } = correction;
  const players = desk.campaign.state.players.map(({ name }) => name);
  const fields = form.fields.map((field) => {
    const figure = present[field.id];
    return figure === undefined ? field : { ...field, name: say.present(field.name, figure) };
  });
  return html`<div class="fields">${describedFields(fields, values, (next) => correction.fill(next), context, players)}</div>`;
}

function rulesView(correction: Correction, context: DeskContext) {
  const say = ownRulesWords[context.language];
  const { description } = context;
  const { rules, refusal, desk } = correction;
  const change = (next: Values) => correction.setRules(next);
  const changes = changesBetween(desk.campaign.state.houseRules, rules, context);
  const told = html`<p>${say.willChange}</p><ul class="corrections">${changes.map((line) => html`<li>${line}</li>`)}</ul>`;
  return html`<p class="hint">${say.fromNextTurn}</p>
    <div>${houseRulesForm(description.houseRules, rules, change, context)}
      ${tablesEditor({ description, houseRules: rules, change, refusal }, context)}</div>
    ${changes.length ? notice("neutral", told) : nothing}`;
}

function apply(correction: Correction, { app, language }: DeskContext): void {
  const say = deskWords[language].correct;
  const corrected = correction.attempt();
  if (!corrected) {
    document.querySelector(".desk .notice.error")?.scrollIntoView({ block: "nearest" });
    return;
  }
  const make = () => {
    correction.apply(corrected);
    app.announce(say.done);
  };
  const leaving = correction.leaving(corrected);
  const ends = corrected.state.outcome && !correction.desk.campaign.state.outcome;
  const upset = correction.upset(corrected);
  const warnings = [leaving.length && say.leaves(leaving), ends && say.ends, upset.length && say.upsets(upset)].filter(
    Boolean,
  );
  if (warnings.length) app.confirm([...warnings, say.reversible].join(" "), say.agree, make);
  else make();
}

function refusalView({ refusal, faulty }: Correction, context: DeskContext) {
  const say = deskWords[context.language].correct;
  if (!refusal) return nothing;
  if (refusal.path === "reason" && refusal.code === "missing-value") return notice("error", say.needsReason);
  if (!faulty) return notice("error", explain(refusal, context));
  return notice(
    "error",
    refusal.code === "missing-key" ? say.needs(faulty.name) : `${faulty.name}: ${explain(refusal, context)}`,
  );
}
