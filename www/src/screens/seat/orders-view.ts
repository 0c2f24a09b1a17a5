/** The draft as text, and the last look at it before it is handed in. */

import { html, nothing } from "lit-html";
import { button } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { editorWords } from "../../words/editor.js";
import { seatWords } from "../../words/seat.js";
import type { Editor } from "../parts/editor.js";
import { accountRow, editorView, problemView, tally } from "../parts/editor-view.js";
import type { Briefer } from "./briefer.js";
import type { SeatContext } from "./layout.js";
import { notesView } from "./notes-view.js";
import type { Repeated, Repeater } from "./repeat.js";
import type { Stage } from "./stage.js";

/** `shortcuts` are further buttons above the text. */
export function textView(editor: Editor, repeater: Repeater, context: SeatContext, shortcuts: unknown = nothing) {
  const say = seatWords[context.language];
  const { draft } = editor;
  const repeat = repeater.lastOrders().length ? button(say.repeat, () => repeater.repeat(draft)) : nothing;
  return html`<h2 class=${context.wide ? "" : "unseen"}>${editorWords[context.language].ordersOf(draft.player)}</h2>
    <div class="row seat-shortcuts">${repeat}${shortcuts}</div>
    ${repeatedView(repeater.resultIn(draft), context)}${editorView(editor, context)}`;
}

function repeatedView(repeated: Repeated | undefined, { language }: SeatContext) {
  if (!repeated) return nothing;
  const say = seatWords[language];
  const { added, dropped } = repeated;
  const left = html`<details><summary>${say.notRepeated(dropped.length)}</summary>
    <ul class="corrections">${dropped.map((reading) => html`<li>${reading}</li>`)}</ul></details>`;
  return notice(
    added.length ? "good" : "neutral",
    html`<p>${say.repeated(added.length)}</p>${dropped.length ? left : nothing}`,
  );
}

/** The heading of what has taken the text's place, with the way back. */
export function asideHeading(heading: string, stage: Stage, { language, wide }: SeatContext) {
  return html`<div class="seat-heading"><h2>${heading}</h2>
    ${button(seatWords[language].keepWriting, () => stage.open(wide ? "text" : "map"))}</div>`;
}

export interface Review {
  stage: Stage;
  briefer: Briefer;
  editor: Editor;
  heading: string;
  /** Follows the count of orders. */
  due?: string;
  /** What the main button will do. */
  explanation: string;
}

export function reviewView({ stage, briefer, editor, heading, due, explanation }: Review, context: SeatContext) {
  const say = seatWords[context.language];
  const { validation, player, text } = editor.draft;
  const { value, error } = briefer.now(player, text);
  const problems = validation.problems.map((each) =>
    accountRow(each.severity, each.line, problemView(editor, each, context)),
  );
  const readings = validation.orders.map(({ line, reading }) => accountRow("good", line, reading));
  const idle = value?.idle ?? [];
  return html`<section class="stack">${asideHeading(heading, stage, context)}
      <p>${tally(validation, context)}${due ? ` · ${due}` : ""}</p>
      <p class="hint">${explanation}</p>
      ${validation.ok ? nothing : notice("warning", say.errorsSkipped)}
      ${problems.length ? html`<ul class="account">${problems}</ul>` : nothing}</section>
    <section class="stack"><h3>${say.idle}</h3>${errorNotice(error, context)}
      ${idle.length ? notesView(idle, "ahead", stage, context) : nothing}
      ${value && !idle.length ? html`<p class="hint">${say.nothingIdle}</p>` : nothing}</section>
    ${readings.length ? html`<ul class="account" aria-label=${editorWords[context.language].howRead}>${readings}</ul>` : nothing}`;
}
