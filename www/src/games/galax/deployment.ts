/** The setup's map, on which a ship is picked up and put down where it is to start. */

import { html, nothing } from "lit-html";
import { selectField } from "../../ui/fields.js";
import type { Panel, SetupContext } from "../page.js";
import { board } from "./board.js";
import { priced } from "./builder.js";
import { highlight } from "./overlays.js";
import { type Design, FACINGS, type Ship } from "./types.js";
import { viewport } from "./viewport.js";

type Context = SetupContext<"galax">;

const keyOf = ({ owner, name }: Ship) => `${owner} ${name}`;

/** A side's ships, all named. A ready fleet is taken from the preview, which has a convoy's transports. */
export function designsOf({ setup, preview }: Context, side: number): Design[] {
  const own = setup.players[side]?.ships;
  const ready = preview?.world.ships
    .filter(({ owner }) => owner === side)
    .map(({ name, hull, weapons, shields, missiles, nukes, carriedBy }) => {
      return { name, hull, weapons, shields, missiles, nukes, carriedBy };
    });
  return priced(setup, own ?? (ready?.length ? ready : undefined)).value?.ships ?? own ?? [];
}

/** The side's other ships get the hexes that they are shown in, or they would close ranks. */
function deploy(context: Context, moved: Ship, place: Partial<Design>): void {
  const { setup, preview } = context;
  const ships = designsOf(context, moved.owner).map((design) => {
    const shown = preview?.world.ships.find(({ owner, name }) => owner === moved.owner && name === design.name);
    const hex = design.carriedBy ? undefined : (design.hex ?? shown?.hex);
    return { ...design, hex, ...(design.name === moved.name && place) };
  });
  const players = setup.players.map((player, side) => (side === moved.owner ? { ...player, ships } : player));
  context.change({ ...setup, players });
}

export const deployment: Panel<Context> = (redraw) => {
  const frame = viewport(redraw);
  let picked = "";
  return (context) => {
    const { preview, description } = context;
    if (!preview) return nothing;
    const ships = preview.world.ships.filter(({ carriedBy }) => !carriedBy);
    const chosen = ships.find((ship) => keyOf(ship) === picked);
    const choose = (ship: Ship | undefined) => {
      picked = ship ? keyOf(ship) : "";
      if (ship) frame.show(ship.hex);
      else redraw();
    };
    const pick = (hex: string) => {
      if (!chosen) return choose(ships.find((ship) => ship.hex === hex));
      choose(undefined);
      if (hex !== chosen.hex) deploy(context, chosen, { hex });
    };
    const names = ships.map((ship) => ({
      id: keyOf(ship),
      name: `${ship.name} (${preview.players[ship.owner]?.name})`,
    }));
    const facings = FACINGS.map((id) => ({ id, name: id }));
    const under = chosen && highlight(chosen.hex, "chosen");
    return html`<p class="hint">To choose where a ship starts, click it and then a hex.</p>
      <div class="fields">${selectField("Ship to place", chosen ? picked : "", [{ id: "", name: "None" }, ...names], (key) => choose(ships.find((ship) => keyOf(ship) === key)))}
        ${chosen ? selectField("Its facing", chosen.facing, facings, (facing) => deploy(context, chosen, { facing })) : nothing}</div>
      ${frame.around(board({ state: preview, tables: description.tables, under, pick }))}${frame.toggle()}`;
  };
};
