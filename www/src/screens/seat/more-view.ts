/** The rest of a player's place: the standings, their seat and deadline, and the past turns. */

import { html, nothing } from "lit-html";
import { fingerprint } from "turnwright";
import type { OpenedLink } from "../../store/opened.js";
import { rulesAddress } from "../../store/rules-address.js";
import { button } from "../../ui/fields.js";
import { notice } from "../../ui/notices.js";
import { positionWords } from "../../words/position.js";
import { seatWords } from "../../words/seat.js";
import type { App } from "../frame/app.js";
import { correctionsList } from "../parts/corrections.js";
import { deadlineField } from "../parts/deadline.js";
import { standingsTable } from "../parts/position.js";
import { embedButton } from "../story/embed-button.js";
import { fold, type SeatContext } from "./layout.js";
import type { Seat } from "./model.js";

export function moreView(app: App, seat: Seat, context: SeatContext) {
  const say = seatWords[context.language];
  const { state } = seat;
  return html`<div class="row">
      ${seat.editor && seat.openBoard ? button(say.sandbox, () => seat.useSandbox(true)) : nothing}
      ${seat.player && seat.canPickSeat ? button(say.changeSeat, () => seat.sit(undefined)) : nothing}
      <a class="button" href=${rulesAddress(state, context)}>${say.rules}</a>
      ${embedButton(app, () => ({ moment: seat.update ?? state }))}</div>
    <section class="stack"><h2>${positionWords[context.language].standings}</h2>${standingsTable(state, context)}</section>
    ${state.outcome ? nothing : deadlineField(say.deadline(state.turn), seat.deadline, (time) => seat.noteDeadline(time))}${pastTurnsView(seat, context)}
    ${state.outcome ? nothing : html`<p class="hint">${say.fingerprint}: <code>${fingerprint(state.commitment)}</code></p>`}`;
}

function pastTurnsView(seat: Seat, context: SeatContext) {
  const say = seatWords[context.language];
  const { history, stage } = seat;
  const past = history.turns.filter(({ turn }) => turn > 1);
  const entry = (link: OpenedLink) =>
    fold(stage, `turn ${link.turn}`, say.turn(link.turn - 1), () => pastTurnView(seat, link, context));
  return html`<section class="stack"><h2>${say.pastTurns}</h2>${history.blocked ? notice("warning", say.notKept) : nothing}
    ${past.length ? html`<div>${past.map(entry)}</div>` : html`<p class="hint">${say.noPastTurns}</p>`}</section>`;
}

function pastTurnView(seat: Seat, link: OpenedLink, context: SeatContext) {
  const say = seatWords[context.language];
  const orders = seat.ordersBefore(link);
  const corrections = seat.history.updateOf(link)?.report.amendments ?? [];
  const list = html`<ul class="corrections">${orders.map((reading) => html`<li>${reading}</li>`)}</ul>`;
  return html`<div class="stack past-turn">${orders.length ? list : html`<p class="hint">${say.noOrders}</p>`}
    ${corrections.length ? html`<h3>${say.corrections}</h3>${correctionsList(corrections, context)}` : nothing}
    ${link.turn === seat.state.turn ? nothing : html`<a href="#${link.fragment}">${say.openTurn(link.turn - 1)}</a>`}</div>`;
}
