/** The news of a game at this screen, and the rest of its seat. */

import { html, nothing } from "lit-html";
import { type GameId, type Player, publicHistory, type State } from "turnwright";
import type { Context } from "../../games/page.js";
import { rulesAddress } from "../../store/rules-address.js";
import { button } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { playerName } from "../../ui/players.js";
import { positionWords } from "../../words/position.js";
import { seatWords } from "../../words/seat.js";
import { soloWords } from "../../words/solo.js";
import type { App } from "../frame/app.js";
import { outcomeNotice, standingsOf, standingsTable } from "../parts/position.js";
import type { SeatContext } from "../seat/layout.js";
import { houseRulesView } from "../seat/news-view.js";
import { type Briefed, happenedView, reportFolds, threatsView } from "../seat/notes-view.js";
import { embedButton } from "../story/embed-button.js";
import { lessonView } from "./coach-view.js";
import { chartView, replayView } from "./course-view.js";
import type { Match } from "./match.js";
import type { Sitting } from "./sitting.js";

export type MatchContext = Context<GameId> & { app: App };
export type SoloContext = SeatContext & MatchContext;

export function cautions({ refusal, wasOvertaken, save }: Match, context: MatchContext) {
  const say = soloWords[context.language];
  return html`${errorNotice(refusal, context)}${wasOvertaken ? notice("warning", say.movedOn) : nothing}
    ${save.isKept ? nothing : notice("warning", say.notKept)}`;
}

export function takeBackButton(match: Match, { app, language }: MatchContext) {
  const say = soloWords[language];
  const { lastTurn, people, busy } = match;
  if (lastTurn === undefined) return nothing;
  const [label, takeBack] = [say.takeBack(lastTurn), () => match.takeBack()];
  const ask = () => app.confirm(say.takeBackForAll(lastTurn), label, takeBack);
  return button(label, people.length > 1 ? ask : takeBack, { disabled: busy });
}

export function newsView(match: Match, sitting: Sitting, context: SoloContext) {
  const { stage, briefer, update, state, player, editor } = sitting;
  const { coach, isOver } = match;
  const briefed: Briefed = { stage, briefer, update, player, orders: editor?.draft.text };
  const isOut = isOver && !state.outcome;
  const opening = update || coach ? nothing : [welcomeView(match, player, context), houseRulesView(state, context)];
  return html`${cautions(match, context)}${outcomeNotice(state, context)}
    ${isOut ? notice("neutral", seatWords[context.language].isOut(player)) : nothing}
    ${update && context.description.openBoard ? scoreView(match, state, context) : nothing}${opening}${coach ? lessonView(coach, context) : nothing}${happenedView(briefed, context)}
    ${threatsView(briefed, context)}${reportFolds(briefed, context)}
    ${update ? html`<div>${takeBackButton(match, context)}</div>` : nothing}`;
}

function scoreView({ page }: Match, state: State, { description }: SoloContext) {
  const all = standingsOf(state);
  const score = (player: Player) =>
    html`<span>${playerName(player)} <b>${all[player.name]?.[page.charted] ?? 0}</b></span>`;
  const figure = description.figures.find(({ id }) => id === page.charted);
  return html`<p class="row solo-score"><span class="hint">${figure?.name}</span>${state.players.map(score)}</p>`;
}

function welcomeView({ people }: Match, player: string, { language, description }: SoloContext) {
  const say = soloWords[language];
  const elsewhere = html`<div class="row solo-links"><a href="#learn=${description.id}">${say.learn}</a>
    <a href="#opponents=${description.id}">${say.chooseOpponents}</a></div>`;
  return html`<section class="stack solo-lesson"><h2>${say.welcome.heading(player)}</h2>
    <p>${description.summary}</p><p>${say.welcome.how}</p>${people.length === 1 ? elsewhere : nothing}</section>`;
}

export function moreView(match: Match, { state, update }: Sitting, context: SoloContext) {
  const { language, description } = context;
  const say = soloWords[language];
  const hasPast = match.lastTurn !== undefined;
  // The chart has everybody's figures, which a game of secret empires keeps until it is over.
  const isCharted = hasPast && (description.openBoard || match.isOver);
  return html`<div class="row">${takeBackButton(match, context)}
      <a class="button" href=${rulesAddress(state, context)}>${seatWords[language].rules}</a>
      ${embedButton(context.app, () => ({ moment: update ?? state, history: () => publicHistory(match.game.campaign) }))}
      <a class="button" href="#opponents=${state.game}">${say.lobby.newGame}</a></div>
    <section class="stack"><h2>${positionWords[language].standings}</h2>${standingsTable(state, context)}</section>
    ${isCharted ? html`<section class="stack">${chartView(match, context)}</section>` : nothing}${houseRulesView(state, context)}
    ${hasPast ? html`<section class="stack">${replayView(match, context.app)}</section>` : nothing}`;
}
