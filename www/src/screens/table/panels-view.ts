/** A table's news, the player's orders before and after sealing, and the rest of their seat. */

import { html, nothing } from "lit-html";
import { rulesAddress } from "../../store/rules-address.js";
import { button } from "../../ui/fields.js";
import { notice } from "../../ui/notices.js";
import { editorWords } from "../../words/editor.js";
import { positionWords } from "../../words/position.js";
import { seatWords } from "../../words/seat.js";
import { tableWords } from "../../words/table.js";
import { correctionsList } from "../parts/corrections.js";
import { outcomeNotice, standingsTable } from "../parts/position.js";
import { sideView } from "../parts/side-view.js";
import { houseRulesView } from "../seat/news-view.js";
import { type Briefed, happenedView, reportFolds, threatsView } from "../seat/notes-view.js";
import { reviewView, textView } from "../seat/orders-view.js";
import { embedButton } from "../story/embed-button.js";
import { copyLine, openPost } from "./actions.js";
import type { Hand } from "./hand.js";
import type { Table } from "./model.js";
import { lastTurnView, type TableContext } from "./thread-view.js";

export function newsView(table: Table, context: TableContext) {
  const say = tableWords[context.language];
  const { stage, briefer, update, state, player } = table.sitting;
  const orders = table.editor?.draft.text ?? table.hand?.sealedOrders?.join("\n");
  const briefed: Briefed = { stage, briefer, update, player: player ?? null, orders };
  const departures = [...(update?.report.amendments ?? []), ...(state.amendments ?? [])];
  const isOut = state.players.some(({ name, out }) => out && name === player);
  return html`${table.isPast && !context.wide ? notice("neutral", seatWords[context.language].pastTurn) : nothing}
    ${outcomeNotice(state, context)}${player && isOut ? notice("neutral", seatWords[context.language].isOut(player)) : nothing}
    ${lastTurnView(table, context)}${happenedView(briefed, context)}
    ${departures.length ? html`<section class="stack"><h2>${say.departures}</h2>${correctionsList(departures, context)}</section>` : nothing}
    ${update ? html`<div>${button(say.postTurn(update.report.turn), () => openPost(context.app, table))}</div>` : nothing}
    ${threatsView(briefed, context)}${update ? reportFolds(briefed, context) : houseRulesView(state, context)}`;
}

export function ordersView(table: Table, hand: Hand, context: TableContext) {
  const say = tableWords[context.language];
  const { editor } = table;
  const { stage, briefer, repeater, revising } = table.sitting;
  if (!editor) return sealedView(table, hand, context);
  const keep = revising ? button(say.keepSealed, () => table.revise(false)) : nothing;
  if (!stage.reviewing) return textView(editor, repeater, context, keep);
  const hasSealed = table.thread.reading.seats.some(({ player, seals }) => player === hand.player && seals.length);
  const explanation = hasSealed || hand.made.seals.length ? say.sealingAgain : say.sealing;
  return reviewView({ stage, briefer, editor, heading: say.beforeSealing, explanation }, context);
}

function sealedView(table: Table, hand: Hand, { language }: TableContext) {
  const say = tableWords[language];
  const orders = hand.sealedOrders;
  const list = orders?.length
    ? html`<ul class="corrections">${orders.map((reading) => html`<li>${reading}</li>`)}</ul>`
    : html`<p class="hint">${orders ? say.sealedNothing : say.noneSealedHere}</p>`;
  const mayRevise =
    hand.maySeal && ["postSeal", "awaitSeals", "postOpening", "sealedElsewhere"].includes(table.step.kind);
  return html`<h2>${orders ? say.sealedOrders : editorWords[language].ordersOf(hand.player)}</h2>${list}
    ${mayRevise ? html`<div>${button(say.revise, () => table.revise(true))}</div>` : nothing}`;
}

export function moreView(table: Table, context: TableContext) {
  const { app, language } = context;
  const [say, seat] = [tableWords[language], seatWords[language]];
  const { hand, pastTurns, player, sitting } = table;
  const { state, shown } = sitting;
  const leave = () =>
    app.confirm(say.leave.warning, say.leave.copy, () => {
      sitting.stage.open("thread");
      copyLine(
        app,
        table,
        table.act(() => table.hand?.leave()),
      );
    });
  const turnLink = ({ turn, fragment }: (typeof pastTurns)[number]) =>
    html`<a href="#${fragment}">${seat.turn(turn - 1)}</a>`;
  const earlier = pastTurns.filter(({ turn }) => turn < state.turn);
  return html`<div class="row"><a class="button" href=${rulesAddress(state, context)}>${seat.rules}</a>
      ${embedButton(app, () => ({ moment: shown }))}</div>
    <section class="stack"><h2>${positionWords[language].standings}</h2>${standingsTable(state, context)}</section>
    ${houseRulesView(state, context)}
    ${earlier.length ? html`<section class="stack"><h2>${seat.pastTurns}</h2><div class="row">${earlier.map(turnLink)}</div></section>` : nothing}
    ${hand ? sideView(app, state.title ?? state.game, () => table.privateLink ?? "") : nothing}
    <div class="row">${player && !table.isPast ? button(seat.changeSeat, () => table.sit(undefined)) : nothing}
      ${hand?.maySeal ? button(say.leave.open, leave) : nothing}</div>`;
}
