/** The box in which orders are written, with how each line was read, the problems and the budget. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Accepted, Budget, Completion, GameId, PassedOver, Problem, Validation } from "turnwright";
import { LINE_BREAK } from "../../board/rewrite.js";
import type { Context } from "../../games/page.js";
import { button } from "../../ui/fields.js";
import { addStyles } from "../../ui/styles.js";
import { editorWords } from "../../words/editor.js";
import type { Words } from "../../words/language.js";
import { battleAddress } from "./battle-link.js";
import styles from "./editor.css";
import { type Editor, type Mending, mendingsOf } from "./editor.js";
import { ruleLink } from "./rule-link.js";

addStyles(styles);

const EXAMPLES_SHOWN = 3;

export function editorView(editor: Editor, context: Context<GameId>) {
  const { budget } = editor.draft.validation;
  return editorBox(editor, context, [
    accountView(editor, context),
    budgetTable(budget, context),
    formsView(editor, context),
  ]);
}

/** The box alone, above whatever is told of it. */
export function editorBox(editor: Editor, context: Context<GameId>, below: unknown) {
  const { text, validation, player } = editor.draft;
  const examples = context.description.orders.slice(0, EXAMPLES_SHOWN).map(({ example }) => example);
  const box = (event: Event) => event.target as HTMLTextAreaElement;
  const moved = (event: Event) => editor.moveCaret(box(event).selectionEnd);
  return html`<div class="editor">
    <div class="editor-paper"><div aria-hidden="true">${marked(text, validation)}</div>
      <textarea aria-label=${editorWords[context.language].ordersOf(player)} aria-invalid=${!validation.ok}
        spellcheck="false" autocapitalize="off" placeholder=${examples.join("\n")} .value=${live(text)}
        @input=${(event: Event) => editor.type(box(event).value, box(event).selectionEnd)}
        @focus=${moved} @click=${moved} @keyup=${moved}></textarea></div>
    ${completionsView(editor, context)}
    <p class="unseen" role="status">${tally(validation, context)}</p>
    ${below}</div>`;
}

/** The text again, behind the box, with the marks that a text box cannot draw. */
function marked(text: string, { problems, passedOver }: Validation) {
  const marks = [
    ...problems.map((place) => ({ ...place, kind: place.severity })),
    ...passedOver.map((place) => ({ ...place, kind: "passed" })),
  ];
  const byLine = new Map<number, typeof marks>();
  for (const mark of marks) byLine.set(mark.line, [...(byLine.get(mark.line) ?? []), mark]);
  return text.split(LINE_BREAK).map((line, index) => {
    let at = 0;
    const parts = (byLine.get(index + 1) ?? [])
      .sort((a, b) => a.column - b.column)
      .map(({ column, length, kind }) => {
        const [from, start] = [at, Math.max(at, column - 1)];
        at = Math.max(start, column - 1 + length);
        return html`${line.slice(from, start)}<mark class=${kind}>${line.slice(start, at)}</mark>`;
      });
    return [parts, `${line.slice(at)}\n`];
  });
}

function completionsView(editor: Editor, { language }: Words) {
  const say = editorWords[language];
  const { completions } = editor;
  const take = (completion: Completion) => (event: Event) => {
    const box = (event.target as Element).closest(".editor")?.querySelector("textarea");
    box?.focus({ preventScroll: true });
    const caret = editor.complete(completion);
    box?.setSelectionRange(caret, caret);
  };
  // A phone would put its keyboard away if a button took the focus.
  const keepFocus = (event: Event) => event.preventDefault();
  const chip = (completion: Completion) =>
    html`<button type="button" @mousedown=${keepFocus} @click=${take(completion)}>${completion.label}</button>`;
  return html`<div class="completions" role="group" aria-label=${say.completions}>
    ${completions.length ? completions.map(chip) : html`<span class="hint">${say.completionsHint}</span>`}</div>`;
}

/** A problem in words, with a button for each of its replacements. */
export function problemView(editor: Editor, problem: Problem, { language }: Words) {
  const say = editorWords[language];
  const { severity, message, suggestion, replacement } = problem;
  const mendings = mendingsOf(problem);
  const offer = (mending: Mending) => button(say.use(mending.text), () => editor.mend(mending));
  return html`<b>${say.severity[severity]}:</b> ${message} ${replacement ? nothing : suggestion}
    ${ruleLink(editor.draft.state, { problem: problem.code }, { language })}
    ${mendings.length ? html`<span class="replacements">${mendings.map(offer)}</span>` : nothing}`;
}

const SIGNS = { good: "✓", error: "✕", warning: "!", passed: "–" };

export function accountRow(kind: keyof typeof SIGNS, line: number, content: unknown) {
  return html`<li class=${kind}><span class="line">${line}</span>
    <span class="sign" aria-hidden="true">${SIGNS[kind]}</span><span>${content}</span></li>`;
}

export function accountView(editor: Editor, words: Words) {
  const say = editorWords[words.language];
  const { orders, problems, passedOver } = editor.draft.validation;
  const row = (kind: keyof typeof SIGNS, { line, column }: { line: number; column: number }, content: unknown) => ({
    line,
    column,
    view: accountRow(kind, line, content),
  });
  const order = ({ reading, battle, players }: Accepted) =>
    html`${reading} ${battle ? html`<a href=${battleAddress({ battle, players }, words, editor.draft.state.players)} target="_blank">${say.workBattle}</a>` : nothing}`;
  const passed = ({ as, text }: PassedOver) => html`<i>${say.passedAs[as]}:</i> ${text}`;
  const rows = [
    ...orders.map((each) => row("good", each, order(each))),
    ...problems.map((each) => row(each.severity, each, problemView(editor, each, words))),
    ...passedOver.map((each) => row("passed", each, passed(each))),
  ].sort((a, b) => a.line - b.line || a.column - b.column);
  return rows.length
    ? html`<ul class="account" aria-label=${say.howRead}>${rows.map(({ view }) => view)}</ul>`
    : nothing;
}

export function budgetTable({ resources, rows }: Budget, { language }: Words) {
  const say = editorWords[language];
  const last = rows.at(-1);
  if (!last || !resources.length) return nothing;
  const cell = (balance: number, change = 0) =>
    html`<td>${balance}${change ? html` <span class="hint">(${change > 0 ? "+" : "−"}${Math.abs(change)})</span>` : nothing}</td>`;
  const left = resources.map((name, at) => `${name} ${last.balance[at]}`);
  return html`<details class="budget"><summary>${say.left}: ${left.join(", ")}</summary>
    <table tabindex="0"><tr><th>${say.budget}</th>${resources.map((name) => html`<th>${name}</th>`)}</tr>
      ${rows.map(({ label, balance, change }) => html`<tr><td>${label}</td>${balance.map((left, at) => cell(left, change[at]))}</tr>`)}</table></details>`;
}

export function formsView({ draft }: Editor, { language, description }: Context<GameId>) {
  const say = editorWords[language];
  const form = ({ form, example, explanation }: (typeof description.orders)[number]) => html`<li>
    <code>${form}</code><p class="hint">${explanation}</p>
    <button type="button" title=${say.addExample} @click=${() => draft.add(example)}>${example}</button></li>`;
  return html`<details><summary>${say.forms}</summary><ul class="order-forms">${description.orders.map(form)}</ul></details>`;
}

/** Such as "3 orders, 1 error". */
export function tally({ orders, problems }: Validation, { language }: Words): string {
  const say = editorWords[language];
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = problems.length - errors;
  return [say.orders(orders.length), errors && say.errors(errors), warnings && say.warnings(warnings)]
    .filter(Boolean)
    .join(", ");
}
