/** The thread's tab: what to post, the box for pasting, and where each player stands. */

import { html, nothing } from "lit-html";
import type { Player, ThreadDoubt, ThreadSeat } from "turnwright";
import { button } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { playerName } from "../../ui/players.js";
import { postingWords } from "../../words/posting.js";
import { seatWords } from "../../words/seat.js";
import { tableWords } from "../../words/table.js";
import type { App } from "../frame/app.js";
import type { SeatContext } from "../seat/layout.js";
import { copyLine, openPost } from "./actions.js";
import type { Hand } from "./hand.js";
import type { Table } from "./model.js";
import { awaited } from "./step.js";

export type TableContext = SeatContext & { app: App };

const listed = (names: string[], { language }: TableContext) => new Intl.ListFormat(language).format(names);

/** The next thing to do, and for whom the turn waits. */
export function stepView(table: Table, context: TableContext) {
  const say = tableWords[context.language];
  if (table.isPast) return html`<p class="table-step"><b>${seatWords[context.language].pastTurn}</b></p>`;
  const { step, side, thread } = table;
  const waiting = awaited(thread.reading);
  const others = waiting.players.filter((name) => name !== table.player);
  const isTold = !side && others.length > 0 && step.kind !== "over" && step.kind !== "announce";
  return html`<p class="table-step" aria-live="polite"><b>${side ? say.side.offered(side.player) : say.steps[step.kind]}</b>
    ${isTold ? html`<span>${say.awaited[waiting.for](listed(others, context))}</span>` : nothing}</p>`;
}

export function threadView(table: Table, context: TableContext) {
  const say = tableWords[context.language];
  const { step, thread, sitting } = table;
  const { update } = sitting;
  const post = button(update ? say.postTurn(update.report.turn) : say.postGame, () => openPost(context.app, table));
  const forget = () => context.app.confirm(say.forgetWarning, say.forget, () => table.forgetLines());
  const isOver = step.kind === "over";
  return html`${context.wide ? nothing : stepView(table, context)}${errorNotice(table.refusal, context)}
    ${unreachedView(table, context)}${table.player || table.side || isOver ? nothing : seatPicker(table, context)}
    ${linesView(table, context)}${isOver ? nothing : [pasteView(table, context), doubtsView(table, context), seatsView(table, context)]}
    <div class="row">${step.kind === "announce" ? nothing : post}${thread.notes.lines ? button(say.forget, forget) : nothing}</div>`;
}

function unreachedView(table: Table, { language }: TableContext) {
  const say = tableWords[language].link;
  const { unreached, thread, side } = table;
  if (!unreached || side) return nothing;
  const text =
    unreached.turn > thread.view.turn ? say.ahead(unreached.turn, thread.view.turn) : say.differs(unreached.turn);
  return notice(
    "warning",
    html`<div class="stack"><p>${text}</p><div>${button(say.take, () => table.takeLink())}</div></div>`,
  );
}

function seatPicker(table: Table, { language }: TableContext) {
  const choice = (player: Player) =>
    html`<button type="button" @click=${() => table.sit(player.name)}>${playerName(player)}</button>`;
  return html`<section class="stack"><h2>${seatWords[language].pickSeat}</h2>
    <div class="seat-choices">${table.thread.view.players.filter(({ out }) => !out).map(choice)}</div></section>`;
}

function linesView(table: Table, { app, language }: TableContext) {
  const say = tableWords[language];
  const { step, hand } = table;
  if (!hand || !("messages" in step) || !step.messages.length) return nothing;
  const line = (message: string) => html`<div class="table-line"><code>${message}</code>
    ${button(hand.made.copied.includes(message) ? say.copyAgain : postingWords[language].copy, () => copyLine(app, table, message))}</div>`;
  const stay = html`<div>${button(say.leave.stay, () => table.act(() => hand.stay()))}</div>`;
  return html`<section class="stack">${step.messages.map(line)}${step.kind === "postLeaving" ? stay : nothing}</section>`;
}

function pasteView(table: Table, { language }: TableContext) {
  const say = tableWords[language];
  const { pasted, thread } = table;
  // A phone's keyboard inserts a text line by line, with an event for each.
  const take = ({ target }: Event) =>
    setTimeout(() => {
      const box = target as HTMLTextAreaElement;
      const text = box.value;
      box.value = "";
      if (text) table.paste(text);
    });
  const told =
    pasted &&
    (pasted.kind === "nothing"
      ? say.pasted.nothing(thread.view.turn)
      : pasted.kind === "lines"
        ? say.pasted.lines(pasted.count)
        : say.pasted.played(pasted.turn));
  return html`<section class="stack table-paste"><label class="field"><span>${say.pasteBox}</span>
      <textarea rows="2" spellcheck="false" placeholder=${say.pasteHint} @input=${take}></textarea></label>
    <p class="hint" role="status">${told ?? nothing}</p></section>`;
}

function doubtView({ kind, player, witnesses }: ThreadDoubt, context: TableContext) {
  return notice("warning", tableWords[context.language].doubts[kind](player, listed(witnesses, context)));
}

function doubtsView(table: Table, context: TableContext) {
  const say = tableWords[context.language];
  const { reading, view } = table.thread;
  return [
    table.hasStrangeLine && notice("error", say.strangeLine),
    ...reading.doubts.map((doubt) => doubtView(doubt, context)),
    reading.hasLaterTurns && notice("warning", say.laterTurns(view.turn)),
  ].filter(Boolean);
}

/** What was out of the ordinary in the thread of the last turn. */
export function lastTurnView(table: Table, context: TableContext) {
  const say = tableWords[context.language];
  const { last } = table.thread.notes;
  if (!last || table.isPast) return nothing;
  const skipped = last.seats.filter(({ status }) => status === "skipped");
  return [
    table.pasted?.kind === "replayed" && notice("warning", say.replayed(table.pasted.turn)),
    last.hasStrangeLine && notice("error", say.strangeLine),
    ...skipped.map(({ player, skipVotes }) => notice("neutral", say.playedWithout(player, listed(skipVotes, context)))),
    ...last.doubts.map((doubt) => doubtView(doubt, context)),
  ].filter(Boolean);
}

function seatsView(table: Table, context: TableContext) {
  const say = tableWords[context.language];
  const { hand, thread } = table;
  const { seats, doubts, votesNeeded } = thread.reading;
  const holdingUp = [...awaited(thread.reading).players, ...doubts.flatMap(({ witnesses }) => witnesses)];
  // An opening that was made without a seal may be at fault as well as the player who has none.
  const isAnybodysFault = thread.reading.hasOpenings && awaited(thread.reading).for === "seals";
  const row = ({ player, status, skipVotes, removalVotes }: ThreadSeat) => {
    const color = thread.view.players.find(({ name }) => name === player)?.color ?? "";
    const isAwaited = holdingUp.includes(player);
    const vote = (own: Hand) => html`<button type="button" aria-label="${say.vote.open} ${say.vote.heading(player)}"
      @click=${() => context.app.openDialog(() => voteView(table, own, player, context))}>${say.vote.open}</button>`;
    const votes = [
      skipVotes.length && say.vote.toSkip(listed(skipVotes, context), skipVotes.length, votesNeeded),
      removalVotes.length && say.vote.toRemove(listed(removalVotes, context), removalVotes.length, votesNeeded),
    ].filter(Boolean);
    return html`<li class=${isAwaited ? "awaited" : ""}><span class="table-name">${playerName({ name: player, color })}</span>
      ${hand && (isAwaited || (isAnybodysFault && status === "sealed")) && player !== hand.player ? vote(hand) : nothing}
      <span class="table-status">${isAwaited && status === "sealed" && !isAnybodysFault ? say.toOpen : say.statuses[status]}</span>
      ${votes.map((text) => html`<span class="hint">${text}</span>`)}</li>`;
  };
  return html`<section class="stack"><h2>${say.seats(thread.view.turn)}</h2><ul class="table-seats plain">${seats.map(row)}</ul></section>`;
}

function voteView(table: Table, hand: Hand, absent: string, { app, language }: TableContext) {
  const say = tableWords[language].vote;
  const cast = (forGood: boolean) => () => {
    app.openDialog(undefined);
    copyLine(
      app,
      table,
      table.act(() => hand.vote(absent, forGood)),
    );
  };
  return html`<div class="stack"><h2>${say.heading(absent)}</h2><p>${say.how(absent, table.thread.reading.votesNeeded)}</p>
    <div class="row">${button(say.skip, cast(false), { primary: true })}${button(say.remove, cast(true))}</div></div>`;
}
