/** The map that goes with a post. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { describeGame, type GameId, type State, type Update } from "turnwright";
import { pictureOf, withEasel } from "../../board/picture.js";
import type { Context } from "../../games/page.js";
import { button } from "../../ui/fields.js";
import { downloadPng, downloadSvg } from "../../ui/pictures.js";
import { positionWords } from "../../words/position.js";
import { campaignPage } from "../registry/campaigns.js";

const positionIn = (shown: Update | State) => ("next" in shown ? shown.next : shown);

/** A post is named for the turn that it tells of, and so is its picture, though that shows where the turn ended. */
function captionOf(shown: Update | State): string {
  const say = positionWords[positionIn(shown).language].picture;
  return "next" in shown ? say.turn(shown.report.turn) : say.before(shown.turn);
}

/** In the game's language and under that turn's rules, as its posts are. */
function drawing(shown: Update | State) {
  const state = positionIn(shown);
  const context = contextIn(state);
  const { map } = campaignPage(state.game);
  if (!map) return undefined;
  const deeds =
    "next" in shown ? map.deeds({ ...context, before: shown.view, report: shown.report, after: state }) : [];
  return pictureOf(map.scene(state, context), deeds, captionOf(shown));
}

function contextIn({ game, language, houseRules }: State): Context<GameId> {
  return { language, description: describeGame(game, { language, houseRules }) };
}

/** The very picture that the buttons save. */
export function mapPicture(shown: Update | State) {
  return guard([shown], () => drawing(shown) ?? nothing);
}

export function mapButtons(shown: Update | State, context: Context<GameId>) {
  if (!campaignPage(shown.game).map) return nothing;
  const say = positionWords[context.language].picture;
  const name = `${positionIn(shown).title ?? context.description.name} ${captionOf(shown).toLowerCase()}`;
  const save = (as: (picture: SVGSVGElement, name: string) => void) => () =>
    withEasel(drawing(shown), (picture) => as(picture, name));
  return html`<div class="row">${button(say.png, save(downloadPng))}${button(say.svg, save(downloadSvg))}</div>`;
}
