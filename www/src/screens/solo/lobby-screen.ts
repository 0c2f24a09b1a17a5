/** Going on with a game at this screen, or choosing the players of a new one. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { GameId } from "turnwright";
import type { Context } from "../../games/page.js";
import type { SoloPage } from "../../games/solo.js";
import type { SoloListing } from "../../store/solo.js";
import { button, typed } from "../../ui/fields.js";
import { errorNotice } from "../../ui/notices.js";
import { fromNow } from "../../words/language.js";
import { seatWords } from "../../words/seat.js";
import { soloWords } from "../../words/solo.js";
import type { App, Screen } from "../frame/app.js";
import { gameTabs } from "../frame/tabs.js";
import { controlField, controlsNote } from "./controls-view.js";
import { Lobby } from "./lobby.js";
import type { Chair } from "./start.js";

/** The latest of the `unfinished` games has the main button. */
export function lobbyScreen(app: App, game: GameId, page: SoloPage<GameId>, unfinished: SoloListing[]): Screen {
  app.section = "games";
  app.stayWith(game);
  const lobby = new Lobby(app, game, page);

  return () => {
    const context = app.context(game);
    const { language, description } = context;
    const say = soloWords[language];
    return html`<div class="stack solo-page"><h1>${say.lobby.heading(description.name)}</h1>
      ${gameTabs("opponents", game, context)}<p>${description.summary}</p>
      ${unfinished.length ? unfinishedView(unfinished, context) : nothing}${newGameView(lobby, !unfinished.length, context)}
      <div class="row solo-links"><a href="#learn=${game}">${say.learn}</a><a href="#new=${game}">${say.lobby.ownSetup}</a>
        <a href="#rules=${game}">${seatWords[language].rules}</a></div></div>`;
  };
}

function unfinishedView(games: SoloListing[], context: Context<GameId>) {
  const say = soloWords[context.language].lobby;
  const row = ({ title, playedAt, turn, fragment }: SoloListing, index: number) =>
    html`<li><div><b>${title ?? context.description.name}</b><p class="hint">${say.played(fromNow(playedAt, context))}</p></div>
      <a class="button ${index ? "" : "primary"}" href="#${fragment}">${say.goOn(turn)}</a></li>`;
  return html`<section class="card stack"><h2>${say.unfinished}</h2><ul class="plain solo-rows">${games.map(row)}</ul></section>`;
}

function newGameView(lobby: Lobby, primary: boolean, context: Context<GameId>) {
  const say = soloWords[context.language].lobby;
  const controls = lobby.chairs.map(({ control }) => control);
  return html`<section class="card stack"><h2>${say.newGame}</h2>
    <ul class="plain solo-rows">${lobby.chairs.map((chair, seat) => chairView(lobby, chair, seat, context))}</ul>
    ${controlsNote(controls, context)}${errorNotice(lobby.refusal, context)}
    <div class="row spread">${button(say.add, () => lobby.add(), { disabled: !lobby.canAdd })}
      ${button(say.start, () => lobby.start(), { primary, disabled: !controls.includes("person") })}</div></section>`;
}

function chairView(lobby: Lobby, chair: Chair, seat: number, context: Context<GameId>) {
  const say = soloWords[context.language].lobby;
  const color = context.description.colors[seat] ?? "grey";
  return html`<li><svg class="swatch" viewBox="0 0 2 2" aria-hidden="true"><circle cx="1" cy="1" r="1" fill=${color}></circle></svg>
    <input type="text" autocomplete="off" aria-label=${say.player(seat + 1)} .value=${live(chair.name)}
      @input=${(event: Event) => lobby.change(seat, { ...chair, name: typed(event) })}>
    ${controlField(chair.name, chair.control, (control) => lobby.change(seat, { ...chair, control }), context)}
    <button type="button" aria-label=${say.remove(chair.name)} title=${say.remove(chair.name)} ?disabled=${!lobby.canRemove}
      @click=${() => lobby.remove(seat)}>✕</button></li>`;
}
