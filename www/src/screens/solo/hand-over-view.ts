/** What is on the screen while it passes from one person to the next: nothing of anybody's turn. */

import { html, nothing } from "lit-html";
import type { Player } from "turnwright";
import { peopleIn } from "../../store/solo.js";
import { button } from "../../ui/fields.js";
import { playerName } from "../../ui/players.js";
import { soloWords } from "../../words/solo.js";
import type { Match } from "./match.js";
import { cautions, type MatchContext } from "./panels-view.js";

export function handOverView(match: Match, context: MatchContext) {
  const say = soloWords[context.language].handOver;
  const { state, next, game } = match;
  const people = state.players.filter(({ name }) => peopleIn(game).includes(name));
  const person = (player: Player) => {
    const hasEnded = match.hasEnded(player.name);
    const reopen = html`<button type="button" aria-label=${say.reopenFor(player.name)}
      @click=${() => match.reopen(player.name)}>${say.reopen}</button>`;
    return html`<li><div>${playerName(player)}<p class="hint">${hasEnded ? say.done : say.waiting}</p></div>
      ${hasEnded ? reopen : nothing}</li>`;
  };
  return html`<div class="stack solo-page">${cautions(match, context)}
    <section class="card stack solo-centre"><h1>${say.heading(next)}</h1><p>${say.about(state.turn)}</p>
      ${button(say.sit(next), () => match.sit(), { primary: true })}</section>
    <ul class="card plain solo-rows">${people.map(person)}</ul></div>`;
}
