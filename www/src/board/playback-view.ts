/** The board of a resolved turn, with the controls that play it back. */

import { html } from "lit-html";
import type { Language, Player } from "turnwright";
import { segments, select } from "../ui/fields.js";
import { boardWords } from "../words/board.js";
import { glyphButton } from "./glyphs.js";
import { MOMENTS, type Playback } from "./playback.js";
import type { Scene } from "./scene.js";
import { merged, type Sign } from "./signs.js";
import { boardView } from "./view.js";

/** A sign of a resolved turn. */
export interface Deed extends Sign {
  /** The player whom it was done to, who is shown it among their own moves. */
  against?: number;
  /** An outcome stays on the position after the turn, which would be too crowded with all that led to it. */
  outcome?: boolean;
}

export interface Reel {
  before: Scene;
  after: Scene;
  deeds: Deed[];
  players: Player[];
  /** The name of the player whose moves are shown at first. */
  player: string | null | undefined;
  show: string[] | undefined;
  language: Language;
  options?: unknown;
  /** In place of the usual controls. */
  tools?: unknown;
}

const concerns = ({ player, against }: Deed, whose: number) => whose < 0 || player === whose || against === whose;

/** Where a player's turn is best watched: at their battles and conquests, or else at their forces. */
function actionOf(player: number, { deeds, after }: Reel): string[] {
  const outcomes = player < 0 ? [] : deeds.filter((deed) => deed.outcome && concerns(deed, player));
  return outcomes.length ? outcomes.flatMap(({ path }) => path) : after.forcesOf(player);
}

function controls(playback: Playback, reel: Reel) {
  const { players, language } = reel;
  const say = boardWords[language];
  const moments = MOMENTS.map((id) => ({ id, name: say.moments[id] }));
  const whose = [{ id: "-1", name: say.everybody }, ...players.map(({ name }, index) => ({ id: String(index), name }))];
  return html`${glyphButton("play", say.play, () => playback.play())}
    ${segments(say.moment, playback.moment, moments, (moment) => playback.showMoment(moment))}
    ${select(say.whose, String(playback.whose), whose, (id) => playback.showMovesOf(Number(id), actionOf(Number(id), reel)))}`;
}

export function playbackView(playback: Playback, reel: Reel) {
  const { before, after, deeds, players, language, options } = reel;
  const seated = players.findIndex(({ name }) => name === reel.player);
  playback.use(seated, actionOf(seated, reel), reel.show);
  const { board, moment, whose } = playback;
  const scene = moment === "after" ? after : before;
  const isDue = ({ kind, outcome }: Deed) =>
    ({ before: false, moves: !outcome || kind === "battle", after: outcome || (kind === "attack" && whose >= 0) })[
      moment
    ];
  const isShown = (deed: Deed) => isDue(deed) && concerns(deed, whose);
  const { selected } = board;
  const told = deeds.flatMap(({ path, told = [] }) => (selected && path.includes(selected) ? told : []));
  const list = html`<ul class="board-told" tabindex="0">${[...new Set(told)].map((line) => html`<li>${line}</li>`)}</ul>`;
  const close = () => board.select(undefined);
  return boardView(board, {
    scene,
    language,
    options,
    overlay: { signs: merged(deeds.filter(isShown)), liveried: true },
    sheet: selected && told.length ? { title: selected, note: scene.describe(selected), body: list, close } : undefined,
    tools: reel.tools ?? controls(playback, reel),
    forces: scene.forcesOf(whose),
  });
}
