/** The galaxy in play, with its market and its science. */

import { Play } from "../../board/play.js";
import { playView } from "../../board/play-view.js";
import { sectorsBoardWords } from "../../words/sectors-board.js";
import type { Panel, PositionContext } from "../page.js";
import { market, science } from "./market.js";
import { scenes } from "./scene.js";

export const position: Panel<PositionContext<"sectors">> = (redraw) => {
  const [play, sceneOf] = [new Play(redraw), scenes()];
  return (context) => {
    const { state, draft, show, language } = context;
    const say = sectorsBoardWords[language];
    const player = state.players.findIndex(({ name }) => name === context.player);
    const pages = [
      { id: "market", name: say.market, body: () => market(play.ordering, context) },
      { id: "science", name: say.science, body: () => science(play.ordering, context) },
    ];
    return playView(play, { scene: sceneOf(state, context), player, turn: state.turn, draft, show, language, pages });
  };
};
