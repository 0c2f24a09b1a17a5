/** How a game has gone: as a chart, and as a replay. */

import { html } from "lit-html";
import { type Campaign, type GameId, publicHistory, standings } from "turnwright";
import { remembered } from "../../engine/attempt.js";
import type { Context } from "../../games/page.js";
import { keepHistory } from "../../store/histories.js";
import { kept } from "../../store/kept.js";
import { lineChart } from "../../ui/charts.js";
import { button, select } from "../../ui/fields.js";
import { soloWords } from "../../words/solo.js";
import type { App } from "../frame/app.js";
import { downloadHistory } from "../parts/export.js";
import type { Match } from "./match.js";

/** Each player's figures, at the start and after each turn. */
const figuresOf = remembered(({ start, turns }: Campaign) => {
  const first = standings(start);
  return [start.players.map(({ name }) => first[name]), ...turns.map(({ report }) => report.standings)];
});

export function chartView(match: Match, { language, description }: Context<GameId>) {
  const say = soloWords[language].summary;
  const { charted, game, state } = match;
  const series = state.players.map(({ name, color }, seat) => ({
    name,
    color,
    points: figuresOf(game.campaign).map((figures, x) => ({ x, y: figures[seat]?.[charted] ?? 0 })),
  }));
  const title = description.figures.find(({ id }) => id === charted)?.name ?? "";
  return html`<div class="row spread"><h2>${say.course}</h2>
      ${select(say.figure, charted, description.figures, (figure) => match.chart(figure))}</div>
    <div class="solo-chart">${lineChart({ title, xLabel: say.turn, series })}</div>`;
}

export function replayView({ game: { campaign } }: Match, app: App) {
  const say = soloWords[app.words.language].summary;
  return html`<h2>${say.replay}</h2><p class="hint">${say.aboutReplay}</p>
    <div class="row">${button(say.watch, () => watch(campaign, app))}${button(say.download, () => downloadHistory(campaign))}</div>`;
}

async function watch(campaign: Campaign, app: App): Promise<void> {
  const history = publicHistory(campaign);
  kept.bookmark(history.start).set(undefined);
  if (await keepHistory(history)) app.go(`history=${history.game}`);
  else
    app.visit(
      import("../history/screen.js").then(
        ({ historyScreen }) =>
          () =>
            historyScreen(app, history),
      ),
    );
}
