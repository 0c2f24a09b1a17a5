/** The map of a new game: generated, painted by hand, and with starts picked on it. */

import { html, nothing } from "lit-html";
import type { Setup } from "turnwright";
import { button, selectField } from "../../ui/fields.js";
import type { Panel, SetupContext } from "../page.js";
import { placeOf } from "./grid.js";
import { describe, type Game, hexesOf } from "./hexes.js";
import { Viewport } from "./viewport.js";

type Draft = Setup<"hive">;

const BRUSHES = [
  { id: ".", name: "paints land" },
  { id: "~", name: "paints sea" },
];

export function pin(setup: Draft, { world }: Game): Draft {
  const players = setup.players.map((player, index) => ({
    ...player,
    capitol: player.capitol ?? world.nations[index]?.capitol,
  }));
  return { ...setup, map: setup.map ?? world.map, players };
}

/** A capitol that goes under water is left to be chosen again. */
function painted(setup: Draft, hex: string, ground: string): Draft {
  const [column, row] = placeOf(hex);
  const map = setup.map?.map((line, index) =>
    index === row ? line.slice(0, column) + ground + line.slice(column + 1) : line,
  );
  const players = setup.players.map((player) =>
    ground === "~" && player.capitol === hex ? { ...player, capitol: undefined } : player,
  );
  return { ...setup, map, players };
}

export const setup: Panel<SetupContext<"hive">> = (redraw) => {
  const viewport = new Viewport(redraw);
  /** A brush, or the number of the player whose capitol is being placed. */
  let tool = "0";

  return ({ setup, change, preview, reroll, description: { tables } }) => {
    if (!preview) return nothing;
    const paint = (hex: string) => {
      if (BRUSHES.some(({ id }) => id === tool) && hexesOf(preview)(hex).sea !== (tool === "~"))
        change(painted(pin(setup, preview), hex, tool));
    };
    const pick = (hex: string) => {
      const pinned = pin(setup, preview);
      const player = pinned.players[Number(tool)];
      if (player) change({ ...pinned, players: pinned.players.with(Number(tool), { ...player, capitol: hex }) });
      else paint(hex);
    };
    const redo = (map: Draft["map"]) => () => {
      change({ ...setup, map, players: setup.players.map((player) => ({ ...player, capitol: undefined })) });
      reroll();
    };
    const tools = [
      ...setup.players.map(({ name }, index) => ({ id: String(index), name: `places the capitol of ${name}` })),
      ...BRUSHES,
    ];
    const choose = (id: string) => {
      tool = id;
      redraw();
    };
    return html`<h2>The map</h2>
      <div class="fields">${selectField("Picking a hex", tool, tools, choose)}
        ${button("New map", redo(undefined))}${button("New fair starts", redo(setup.map ?? preview.world.map))}</div>
      ${viewport.view({ state: preview, tables }, { pick, drag: paint })}
      <p class="hint" role="status">${viewport.cursor ? describe(hexesOf(preview)(viewport.cursor), preview, tables) : "The map wraps: its top meets its bottom, and its left its right."}</p>`;
  };
};
