/** What a link opens on: what happened, what threatens, and the rules that are in force. */

import { html, nothing } from "lit-html";
import type { Player, State } from "turnwright";
import { notice } from "../../ui/notices.js";
import { playerName } from "../../ui/players.js";
import { seatWords } from "../../words/seat.js";
import { correctionsList } from "../parts/corrections.js";
import { deadlineView, turnDue } from "../parts/deadline.js";
import { ownRulesView } from "../parts/own-rules.js";
import { outcomeNotice } from "../parts/position.js";
import { checkView, doubtsView } from "./check-view.js";
import type { SeatContext } from "./layout.js";
import type { Seat } from "./model.js";
import { type Briefed, happenedView, reportFolds, threatsView } from "./notes-view.js";

export function newsView(seat: Seat, context: SeatContext) {
  const { stage, briefer, update, state } = seat;
  const briefed: Briefed = {
    stage,
    briefer,
    update,
    player: seat.player?.name ?? null,
    orders: seat.editor?.draft.text,
  };
  return html`${doubtsView(seat, context)}${outcomeNotice(state, context)}${cautions(seat, context)}
    ${deadlineView(seat.deadline, turnDue(state, context), context)}
    ${seat.player ? nothing : seatPicker(seat, context)}
    ${happenedView(briefed, context)}${correctionsView(seat, context)}${threatsView(briefed, context)}
    ${houseRulesView(state, context)}${checkView(seat, context)}${reportFolds(briefed, context)}`;
}

function cautions({ state, history, openBoard, player, unreadDeadline }: Seat, { language }: SeatContext) {
  const say = seatWords[language];
  const [latest] = history.turns;
  const isPast = latest && latest.turn > state.turn;
  return [
    isPast && notice("warning", html`${say.pastTurn} <a href="#${latest.fragment}">${say.goToTurn(latest.turn)}</a>`),
    state.rehearsal && notice("warning", say.rehearsed),
    unreadDeadline && notice("warning", say.unreadDeadline(unreadDeadline)),
    player?.out && notice("neutral", say.isOut(player.name)),
    !openBoard && player && html`<p class="hint">${say.private(player.name)}</p>`,
  ].filter(Boolean);
}

function seatPicker(seat: Seat, { language }: SeatContext) {
  const say = seatWords[language];
  if (seat.state.outcome) return nothing;
  if (!seat.canPickSeat) return notice("neutral", say.publicView);
  const choice = (player: Player) =>
    html`<button type="button" @click=${() => seat.sit(player)}>${playerName(player)}</button>`;
  return html`<section class="stack"><h2>${say.pickSeat}</h2>
    <div class="seat-choices">${seat.state.players.filter(({ out }) => !out).map(choice)}</div></section>`;
}

function correctionsView({ update, state }: Seat, context: SeatContext) {
  const corrections = [...(update?.report.amendments ?? []), ...(state.amendments ?? [])];
  if (!corrections.length) return nothing;
  return html`<section class="stack"><h2>${seatWords[context.language].corrections}</h2>
    ${correctionsList(corrections, context)}</section>`;
}

export function houseRulesView(state: State, context: SeatContext) {
  const say = seatWords[context.language];
  return html`<section class="stack"><h2>${say.houseRules}</h2>${ownRulesView(state.houseRules, context)}
    ${state.entropySource ? html`<p class="hint">${say.publicDraw(state.entropySource)}</p>` : nothing}</section>`;
}
