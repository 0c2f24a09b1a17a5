/** Where the orders so far leave a player's ships, read from the engine's marks. */

import type { Accepted } from "turnwright";
import type { Facing, Ship } from "./types.js";

export interface Plot {
  start: Ship;
  /** The ship where its move ends. */
  end: Ship;
  /** Absent until it has an order. */
  movesLeft?: number;
  paths: string[][];
  aims: { at: string; label: string }[];
}

export function plots(fleet: Ship[], orders: Accepted[]): Plot[] {
  const all = new Map(fleet.map((start): [string, Plot] => [start.name, { start, end: start, paths: [], aims: [] }]));
  for (const { marks = [] } of orders) {
    const plot = all.get(marks.find(({ kind }) => kind === "ship")?.label ?? "");
    if (!plot) continue;
    for (const { kind, hexes, label } of marks) {
      const hex = hexes.at(-1) ?? plot.end.hex;
      if (kind === "launch") plot.end = { ...plot.end, carriedBy: undefined };
      if (kind === "moves-left") plot.movesLeft = Number(label);
      if (kind === "aim") plot.aims.push({ at: hex, label });
      if (kind === "move") {
        plot.paths.push(hexes);
        plot.end = { ...plot.end, hex, facing: label as Facing };
      }
    }
  }
  return [...all.values()];
}
