/** The lines of a briefing. Each shows its place on the board, and opens its battle in the calculator. */

import { html, nothing } from "lit-html";
import type { Briefing, Note, Update } from "turnwright";
import type { Attempt } from "../../engine/attempt.js";
import type { Ruled } from "../../store/rules-address.js";
import { errorNotice } from "../../ui/notices.js";
import { percent } from "../../words/language.js";
import { seatWords } from "../../words/seat.js";
import { battleAddress } from "../parts/battle-link.js";
import { linkedReport, ruleLink } from "../parts/rule-link.js";
import type { Briefer } from "./briefer.js";
import { icon } from "./icons.js";
import { fold, type SeatContext } from "./layout.js";
import type { Stage } from "./stage.js";

/** The weightiest come first, and the rest are folded away. */
const FIRST_FEW = 5;

function battleLink(note: Note, context: SeatContext) {
  if (!note.battle) return nothing;
  const say = seatWords[context.language];
  return html`<a class="note-battle" href=${battleAddress(note, context, context.players)} target="_blank"
    title=${say.openBattle}>${icon("swords")}${say.battle}</a>`;
}

/** A line that a tap shows on the board, if it has a place. */
export function noteText({ text, hexes, chance }: Note, when: "past" | "ahead", stage: Stage, context: SeatContext) {
  const point = () => {
    stage.point(text, hexes, when);
    if (!context.wide && !context.description.openBoard) stage.open("map");
  };
  const odds = chance == null ? nothing : html`<b class="note-chance">${percent(chance, context)}</b>`;
  if (!hexes.length) return html`<p class="note-text"><span>${odds}${text}</span></p>`;
  return html`<button type="button" class="note-text" aria-current=${stage.pointed?.line === text} @click=${point}>
    ${icon("place")}<span>${odds}${text}</span></button>`;
}

/** With the `game` that they are of, lines of news link to their rules. */
export function notesView(
  notes: Note[],
  when: "past" | "ahead",
  stage: Stage,
  context: SeatContext,
  { few = FIRST_FEW, game }: { few?: number; game?: Ruled } = {},
) {
  const say = seatWords[context.language];
  const rule = ({ topic }: Note) => (game && topic ? ruleLink(game, { topic }, context) : nothing);
  const line = (note: Note) =>
    html`<li>${noteText(note, when, stage, context)}${rule(note)}${battleLink(note, context)}</li>`;
  const list = (some: Note[]) => html`<ul class="notes plain">${some.map(line)}</ul>`;
  if (notes.length <= few + 1) return list(notes);
  return html`<div>${list(notes.slice(0, few))}
    <details><summary>${say.andMore(notes.length - few)}</summary>${list(notes.slice(few))}</details></div>`;
}

export interface Briefed {
  stage: Stage;
  briefer: Briefer;
  update: Update | undefined;
  player: string | null;
  /** Absent for whoever has no turn ahead. */
  orders: string | undefined;
}

export function briefingOf({ briefer, player, orders = "" }: Briefed, { wide }: SeatContext): Attempt<Briefing> {
  return wide ? briefer.soon(player, orders) : briefer.now(player, orders);
}

export function happenedView(briefed: Briefed, context: SeatContext, offersPlayback = context.description.openBoard) {
  const { stage, update, player } = briefed;
  if (!update) return nothing;
  const say = seatWords[context.language];
  const { value, error } = briefingOf(briefed, context);
  const playBack = html`<button type="button" class="seat-play" aria-label=${say.playBack(update.report.turn)}
    @click=${() => stage.playBack(true)}>${icon("play")}${say.turn(update.report.turn)}</button>`;
  return html`<section class="stack"><div class="seat-heading"><h2>${player ? say.happenedToYou : say.happened}</h2>
      ${offersPlayback ? playBack : nothing}</div>
    ${value?.news.length ? notesView(value.news, "past", stage, context, { game: update.report }) : nothing}
    ${value?.news.length === 0 ? html`<p class="hint">${say.quietTurn}</p>` : errorNotice(error, context)}</section>`;
}

export function threatsView(briefed: Briefed, context: SeatContext) {
  const say = seatWords[context.language];
  const threats = briefed.orders === undefined ? undefined : briefingOf(briefed, context).value?.threats;
  if (!threats) return nothing;
  return html`<section class="stack"><h2>${say.threats}</h2>
    ${threats.length ? notesView(threats, "ahead", briefed.stage, context) : html`<p class="hint">${say.noThreats}</p>`}</section>`;
}

/** The whole of the last turn, folded away. */
export function reportFolds({ stage, briefer, update }: Briefed, context: SeatContext) {
  if (!update) return nothing;
  const say = seatWords[context.language];
  const { report } = update;
  const { battles } = briefer;
  const allBattles = () => notesView(battles, "past", stage, context, { few: Infinity, game: report });
  return html`<div>${battles.length ? fold(stage, "battles", say.allBattles(battles.length), allBattles) : nothing}
    ${fold(stage, "report", say.report(report.turn), () => linkedReport(report, report.viewer ?? null, context))}</div>`;
}
