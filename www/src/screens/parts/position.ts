/** What the desk, the seat and an exchange all show of a game. */

import { html, nothing } from "lit-html";
import { type GameId, type Player, type State, standings } from "turnwright";
import { remembered } from "../../engine/attempt.js";
import type { Context, PositionContext, ReplayContext } from "../../games/page.js";
import { notice } from "../../ui/notices.js";
import { playerName } from "../../ui/players.js";
import { addStyles } from "../../ui/styles.js";
import { positionWords } from "../../words/position.js";
import { campaignPage } from "../registry/campaigns.js";
import styles from "./position.css";

addStyles(styles);

/** A game's two pictures. Each remembers where its reader was looking, so a screen makes them once. */
export interface Boards {
  position(context: PositionContext<GameId>): unknown;
  /** The game's own replay of a turn, or else the position after it. */
  replay(context: ReplayContext<GameId>): unknown;
}

export function boardsOf(game: GameId, redraw: () => void): Boards {
  const page = campaignPage(game);
  const position = page.position(redraw);
  const after = (context: ReplayContext<GameId>) =>
    position({ ...context, state: context.after, player: context.after.viewer ?? null });
  return { position, replay: page.replay?.(redraw) ?? after };
}

export function gameTitle(state: State, { language, description }: Context<GameId>) {
  const turn = state.outcome ? "" : positionWords[language].atTurn(state.turn);
  const title = state.title ?? description.name;
  // In two parts, so that a narrow header can cut the title short and keep the turn.
  return html`<h1 aria-label=${title + turn}><span>${title}</span><span>${turn}</span></h1>`;
}

export function outcomeNotice({ outcome }: State, { language }: Context<GameId>) {
  const say = positionWords[language];
  return outcome ? notice("good", outcome.winner ? say.won(outcome.winner) : say.drawn) : nothing;
}

export function gameHeading(state: State, context: Context<GameId>) {
  return html`${gameTitle(state, context)}${outcomeNotice(state, context)}`;
}

export const standingsOf = remembered(standings);

export function standingsTable(state: State, { language, description }: Context<GameId>) {
  const say = positionWords[language];
  const all = standingsOf(state);
  const figures = description.figures.filter(({ id }) => Object.values(all).some((shown) => id in shown));
  const row = (player: Player) => html`<tr>
    <th scope="row">${playerName(player)}${player.out ? ` (${say.out})` : ""}</th>
    ${figures.map(({ id }) => html`<td>${all[player.name]?.[id] ?? "–"}</td>`)}</tr>`;
  return html`<table class="standings" tabindex="0" aria-label=${say.standings}>
    <tr><th>${say.player}</th>${figures.map(({ name }) => html`<th>${name}</th>`)}</tr>${state.players.map(row)}</table>`;
}
