/** Every ship's condition and loadout. */

import { html } from "lit-html";
import { codeOf } from "./board.js";
import type { Design, Game, Ship, Tables } from "./types.js";

function counted(rows: [count: number | undefined, name: string][]): string {
  const held = rows.filter(([count]) => count);
  return held.map(([count, name]) => `${count} ${name}${count === 1 ? "" : "s"}`).join(", ");
}

export function armament({ weapons = [], missiles, nukes }: Design, { mounts }: Tables): string {
  const fitted = mounts.map(({ id, name }): [number, string] => [weapons.filter((mount) => mount === id).length, name]);
  return counted([...fitted, [missiles, "missile"], [nukes, "nuke"]]) || "unarmed";
}

export function shielding({ shields }: Design, tables: Tables): string {
  return counted(tables.shields.map(({ id, name }) => [shields?.[id], name])) || "no shields";
}

export function roster(state: Game, tables: Tables) {
  const row = (ship: Ship) => {
    const hull = tables.hulls.find(({ id }) => id === ship.hull);
    const host = ship.carriedBy ? `, aboard ${ship.carriedBy}` : ship.dockedWith && `, docked with ${ship.dockedWith}`;
    return html`<tr><th scope="row">${ship.name} <span class="hint">${codeOf(ship, tables)}</span></th><td>${hull?.name}</td>
      <td>${ship.hex} ${ship.facing}${host}</td><td>${ship.hits}/${hull?.hits}</td>
      <td>${armament(ship, tables)}</td><td>${shielding(ship, tables)}</td></tr>`;
  };
  const fleet = ({ name }: Game["players"][number], owner: number) => {
    const ships = state.world.ships.filter((ship) => ship.owner === owner);
    if (!ships.length) return "";
    return html`<details><summary>Fleet of ${name} (${ships.length})</summary><table tabindex="0">
      <tr><th>Ship</th><th>Hull</th><th>Hex</th><th>Hits</th><th>Weapons</th><th>Shields</th></tr>${ships.map(row)}</table></details>`;
  };
  return html`<div>${state.players.map(fleet)}</div>`;
}
