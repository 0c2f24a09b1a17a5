/** A game's public history, in the seat's own frame. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { fingerprint, type History } from "turnwright";
import { rulesAddress } from "../../store/rules-address.js";
import { button, typed } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { playerName } from "../../ui/players.js";
import { addStyles } from "../../ui/styles.js";
import { auditWords } from "../../words/audit.js";
import { historyWords } from "../../words/history.js";
import { positionWords } from "../../words/position.js";
import { seatWords } from "../../words/seat.js";
import type { App, Screen } from "../frame/app.js";
import { auditView } from "../parts/audit.js";
import { correctionsList } from "../parts/corrections.js";
import { boardsOf, outcomeNotice, standingsTable } from "../parts/position.js";
import { icon } from "../seat/icons.js";
import { layoutView, roomy, type SeatContext } from "../seat/layout.js";
import { houseRulesView } from "../seat/news-view.js";
import { type Briefed, happenedView, reportFolds } from "../seat/notes-view.js";
import { embedButton } from "../story/embed-button.js";
import styles from "./history.css";
import { Chronicle } from "./model.js";

addStyles(styles);

const MARKS = { holds: "✓", differs: "✕", "cannot-check": "?" };
const TONES = { holds: "good", differs: "error", "cannot-check": "neutral" };

export function historyScreen(app: App, history: History): Screen {
  app.prefer(history.start.language);
  app.section = "open";
  const chronicle = new Chronicle(app, history);
  const boards = boardsOf(history.game, app.redraw);
  roomy.addEventListener("change", app.redraw);

  return () => {
    const { stage, page } = chronicle;
    const { houseRules, players } = page.state;
    const context = { ...app.context(history.game, houseRules), wide: roomy.matches, boards, players };
    app.played = page.state;
    return layoutView(
      {
        ...page,
        stage,
        player: null,
        draft: undefined,
        head: headView(chronicle, context),
        panels: { news: () => newsView(chronicle, context), more: () => moreView(app, chronicle, context) },
        main: undefined,
        timeline: timelineView(chronicle, context),
      },
      context,
    );
  };
}

function headView({ page: { state, update }, length }: Chronicle, { language, description }: SeatContext) {
  const say = historyWords[language];
  const title = state.title ?? description.name;
  const moment = update ? positionWords[language].atTurn(update.report.turn) : say.atStart;
  return html`<div class="seat-title"><h1 aria-label=${title + moment}><span>${title}</span><span>${moment}</span></h1>
    <p><span>${say.about(length)}</span></p></div>`;
}

function timelineView(chronicle: Chronicle, { language }: SeatContext) {
  const say = historyWords[language];
  const { played, length, page } = chronicle;
  const moment = page.update ? seatWords[language].turn(page.update.report.turn) : say.start;
  return html`<div class="seat-bar history-bar">
    <button type="button" class="seat-tool" aria-label=${say.previous} title=${say.previous} ?disabled=${!played}
      @click=${() => chronicle.goTo(played - 1)}>${icon("back")}</button>
    <input type="range" min="0" max=${length} aria-label=${say.timeline} aria-valuetext=${moment} .value=${live(String(played))}
      @input=${(event: Event) => chronicle.goTo(Number(typed(event)))}>
    ${button(say.next, () => chronicle.goTo(played + 1), { primary: true, disabled: played === length })}</div>`;
}

function newsView(chronicle: Chronicle, context: SeatContext) {
  const { stage, page } = chronicle;
  const { state, update, briefer } = page;
  if (!update)
    return html`${castView(chronicle, context)}${checkView(chronicle, context)}${houseRulesView(state, context)}`;
  const briefed: Briefed = { stage, briefer, update, player: null, orders: undefined };
  const { amendments } = update.report;
  const corrections = html`<section class="stack"><h2>${seatWords[context.language].corrections}</h2>
    ${correctionsList(amendments, context)}</section>`;
  return html`${outcomeNotice(state, context)}${happenedView(briefed, context, false)}${amendments.length ? corrections : nothing}
    ${reportFolds(briefed, context)}${checkView(chronicle, context)}`;
}

function castView({ history: { start } }: Chronicle, { language }: SeatContext) {
  return html`<section class="stack"><h2>${historyWords[language].cast}</h2>
    <ul class="plain row">${start.players.map((player) => html`<li>${playerName(player)}</li>`)}</ul></section>`;
}

function moreView(app: App, { page: { state, update }, history }: Chronicle, context: SeatContext) {
  const { language } = context;
  return html`<section class="stack"><h2>${positionWords[language].standings}</h2>${standingsTable(state, context)}</section>
    ${houseRulesView(state, context)}<div class="row"><a class="button" href=${rulesAddress(state, context)}>${seatWords[language].rules}</a>
      ${embedButton(app, () => ({ moment: update ?? state, history: () => history }))}</div>`;
}

function checkView(chronicle: Chronicle, context: SeatContext) {
  const say = historyWords[context.language];
  const { history, verdicts, checking, isChecked, length } = chronicle;
  if (!length) return notice("neutral", say.noTurns);
  const tile = ({ report: { turn } }: History["turns"][number], index: number) => {
    const verdict = verdicts[index]?.verdict;
    const label = `${seatWords[context.language].turn(turn)}${verdict ? `: ${say.verdicts[verdict]}` : ""}`;
    return html`<button type="button" class=${verdict ? TONES[verdict] : ""} aria-label=${label} title=${label}
      aria-current=${chronicle.played === index + 1} @click=${() => chronicle.goTo(index + 1)}>${turn}${verdict && MARKS[verdict]}</button>`;
  };
  const check = button(auditWords[context.language].check, () => chronicle.check(), { disabled: checking });
  const secret = context.description.openBoard ? undefined : say.secretOrders;
  return html`<section class="stack"><div class="seat-heading"><h2>${say.turns}</h2>${isChecked ? nothing : check}</div>
    <div class="history-turns">${history.turns.map(tile)}</div>
    ${isChecked ? auditView(verdicts, context, secret) : errorNotice(chronicle.refusal, context)}
    ${isChecked ? html`<p class="hint">${say.compare} <code>${fingerprint(history.start.commitment)}</code></p>` : nothing}</section>`;
}
