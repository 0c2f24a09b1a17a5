/** A hint: each part with its reason, its place on the board, and a button that adds its orders. */

import { html, nothing } from "lit-html";
import type { Draft } from "../../board/draft.js";
import { errorNotice, notice, progressBar } from "../../ui/notices.js";
import { soloWords } from "../../words/solo.js";
import type { SeatContext } from "../seat/layout.js";
import { noteText } from "../seat/notes-view.js";
import { asideHeading } from "../seat/orders-view.js";
import type { Advice } from "./hint.js";
import type { Sitting } from "./sitting.js";

export function hintView(sitting: Sitting, draft: Draft, context: SeatContext) {
  const say = soloWords[context.language].hint;
  const { hint, stage } = sitting;
  const advice = hint.adviceFor(draft);
  const parts = advice?.map((part) => adviceView(part, sitting, draft, context));
  return html`<section class="stack">${asideHeading(say.heading, stage, context)}
    ${progressBar(hint.job, context)}${errorNotice(hint.job.error, context)}
    ${parts?.length === 0 ? html`<p class="hint">${say.nothing}</p>` : nothing}
    ${parts?.length ? html`<ul class="plain solo-advice">${parts}</ul><p class="hint">${say.replaces}</p>` : nothing}</section>`;
}

function adviceView(advice: Advice, { hint, stage }: Sitting, draft: Draft, context: SeatContext) {
  const say = soloWords[context.language].hint;
  const { why, hexes, lines } = advice;
  const [isTaken, refusal] = [hint.isTaken(advice, draft), hint.refusalOf(advice, draft)];
  const add = html`<div class="solo-orders"><ul class="plain">${lines.map((line) => html`<li>${line}</li>`)}</ul>
    <button type="button" aria-label=${isTaken ? nothing : say.addThese(lines.join("; "))} ?disabled=${isTaken}
      @click=${() => hint.take(advice, draft)}>${isTaken ? say.added : say.add}</button></div>`;
  return html`<li>${why ? noteText({ text: why, hexes }, "ahead", stage, context) : nothing}${lines.length ? add : nothing}
    ${refusal ? notice("warning", say.refused(refusal.message)) : nothing}</li>`;
}
