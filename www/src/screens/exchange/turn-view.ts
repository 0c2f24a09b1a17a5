/** The parts of an exchange that belong to a turn. */

import { html, nothing } from "lit-html";
import type { GameId, Update } from "turnwright";
import type { Context } from "../../games/page.js";
import { hasGonePast } from "../../store/seen.js";
import { button } from "../../ui/fields.js";
import { errorNotice } from "../../ui/notices.js";
import { editorWords } from "../../words/editor.js";
import { exchangeWords } from "../../words/exchange.js";
import type { App } from "../frame/app.js";
import { editorView } from "../parts/editor-view.js";
import type { Boards } from "../parts/position.js";
import { linkedReport } from "../parts/rule-link.js";
import { embedButton } from "../story/embed-button.js";
import type { TurnContest } from "./contest.js";
import { type Opened, startExchange, type Writing } from "./model.js";
import { seatIn } from "./record.js";

export function ordersForm(contest: TurnContest, step: Writing, boards: Boards, context: Context<GameId>) {
  const editor = contest.editor(step.side, step.draft);
  const { draft } = editor;
  const { state, player } = draft;
  const view = html`<div class="split"><div class="stack">${boards.position({ ...context, state, player, draft })}</div>
    <div class="stack"><h2>${editorWords[context.language].ordersOf(player)}</h2>${editorView(editor, context)}</div></div>`;
  return { view, ready: draft.validation.ok };
}

export function turnOutcome(app: App, contest: TurnContest, step: Opened, boards: Boards, context: Context<GameId>) {
  const { value, error } = contest.outcome(step.opening, step.answer, step.side !== undefined);
  if (!value) return errorNotice(error, context);
  const { state: after, report } = value;
  // The one who answered gets the last link, and so can start the next turn with their reply.
  const sealer = contest.names.answerer;
  const say = exchangeWords[context.language];
  const isSealers = step.side === "sealer" || seatIn(contest.terms).get() === contest.names.sealer;
  const next = isSealers
    ? html`<p>${say.awaitTurn(after.turn, sealer)}</p>`
    : button(say.nextTurn(after.turn, sealer), () => startExchange(app, { state: after, sealer }), { primary: true });
  const { format, game } = after;
  const moment: Update = { format, type: "update", game, view: contest.terms.state, report, next: after };
  return html`<div class="split">
    <section class="card stack">${boards.replay({ ...context, before: contest.terms.state, report, after })}</section>
    <section class="card stack"><div class="row">${after.outcome || hasGonePast(after) ? nothing : next}${embedButton(app, () => ({ moment }))}</div>
      ${linkedReport(report, null, context)}</section></div>`;
}
