/** The end of a game at this screen. */

import { html, nothing } from "lit-html";
import { addSolo } from "../../store/solo.js";
import { button } from "../../ui/fields.js";
import { positionWords } from "../../words/position.js";
import { soloWords } from "../../words/solo.js";
import { standingsTable } from "../parts/position.js";
import { chartView, replayView } from "./course-view.js";
import type { Match } from "./match.js";
import { cautions, type MatchContext, takeBackButton } from "./panels-view.js";
import { gameFrom } from "./start.js";

export function summaryView(match: Match, context: MatchContext) {
  const { app, language, description } = context;
  const say = soloWords[language].summary;
  const { state, game } = match;
  return html`<div class="stack solo-page">${cautions(match, context)}
    <section class="card stack solo-centre"><h1>${headline(match, context)}</h1>
      <p class="hint">${say.length(state.title ?? description.name, game.campaign.turns.length)}</p>
      ${game.taught ? html`<p>${say.learnt}</p>` : nothing}${onward(match, context)}
      <div class="row">${button(say.lastTurn, () => match.showSummary(false))}${takeBackButton(match, context)}</div></section>
    <section class="card stack">${chartView(match, context)}</section>
    <section class="card stack"><h2>${positionWords[language].standings}</h2>${standingsTable(state, context)}</section>
    <section class="card stack">${replayView(match, app)}</section></div>`;
}

function headline({ state: { outcome }, people }: Match, { language }: MatchContext): string {
  const say = soloWords[language].summary;
  if (!outcome) return say.beaten;
  if (!outcome.winner) return say.drawn;
  return people.length === 1 && people[0] === outcome.winner ? say.youWon : say.won(outcome.winner);
}

function onward({ game: { taught, setup, controls } }: Match, { app, language, description }: MatchContext) {
  const say = soloWords[language].summary;
  if (taught) {
    return html`<a class="button primary" href="#play=${description.id}">${say.realGame}</a><a href="#">${say.otherGames}</a>`;
  }
  return button(say.again, async () => app.go(await addSolo(gameFrom(setup, controls))), { primary: true });
}
