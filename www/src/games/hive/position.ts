/** The map in play. */

import { Play } from "../../board/play.js";
import { playView } from "../../board/play-view.js";
import type { Panel, PositionContext } from "../page.js";
import { notationSwitch } from "./notation.js";
import { scenes } from "./scene.js";

export const position: Panel<PositionContext<"hive">> = (redraw) => {
  const [play, sceneOf] = [new Play(redraw), scenes()];
  return (context) => {
    const { state, draft, show } = context;
    const player = state.players.findIndex(({ name }) => name === context.player);
    const options = notationSwitch(redraw);
    return playView(play, {
      scene: sceneOf(state, context),
      player,
      turn: state.turn,
      draft,
      show,
      language: "en",
      options,
    });
  };
};
