/** Galaxy II's position: one empire as its player knows it, and the rivals. */

import { html, nothing } from "lit-html";
import { type State, viewFor } from "turnwright";
import { select } from "../../ui/fields.js";
import type { Panel, PositionContext } from "../page.js";
import { empireView } from "./position-empire.js";
import { Scene } from "./position-parts.js";
import { affairsView, rivalsView } from "./position-rivals.js";

type Game = State<"galaxy2">;

export const position: Panel<PositionContext<"galaxy2">> = (redraw) => {
  /** Whose empire the GM looks at while nobody's orders are open. */
  let chosen: string | undefined;
  let last: { state: Game; player: string | null; view: Game } | undefined;

  return (context) => {
    const { state } = context;
    const names = state.players.filter(({ out }) => !out).map(({ name }) => name);
    const mayChoose = state.type === "game" && context.player === null;
    const picked = names.find((name) => name === chosen) ?? names[0] ?? null;
    const player = state.type === "game" ? (context.player ?? picked) : (state.viewer ?? null);
    if (last?.state !== state || last.player !== player) last = { state, player, view: viewFor(state, player) };

    const scene = new Scene(last.view, context);
    const choose = (name: string) => {
      chosen = name;
      redraw();
    };
    const options = names.map((name) => ({ id: name, name }));
    return html`<div class="stack galaxy2-position" lang="en">
      <div class="row spread"><h2>${player ?? "The galaxy"}: day ${state.turn}, ${scene.weekday(state.turn)}</h2>
        ${mayChoose ? select("Empire to show", player ?? "", options, choose) : nothing}</div>
      ${affairsView(scene)}${scene.empire ? empireView(scene, scene.empire) : nothing}${rivalsView(scene)}</div>`;
  };
};
