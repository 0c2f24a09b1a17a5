/** Maps that look the same from every home. */

import type { Grid } from "../../board/grid.js";
import { distance } from "../../board/grid.js";

/**
 * For each sector, the one on the first home's side that it mirrors. Absent unless turning the map about its middle
 * takes that home to each of the others, as it does for 2, 3 or 6 on their usual corners.
 */
export function mirrorsOf(grid: Grid, homes: string[]): Map<string, string> | undefined {
  const middle = grid.centre("E5");
  const orbit = (sector: string) =>
    homes.flatMap((_, index) => {
      const angle = (2 * Math.PI * index) / homes.length;
      const [cos, sin, { x, y }] = [Math.cos(angle), Math.sin(angle), grid.centre(sector)];
      const [across, down] = [x - middle.x, y - middle.y];
      return grid.hexAt({ x: middle.x + across * cos - down * sin, y: middle.y + across * sin + down * cos }) ?? [];
    });
  const [first = ""] = homes;
  if (6 % homes.length || !homes.every((home) => orbit(first).includes(home))) return undefined;
  const away = (sector: string) => Math.round(distance(grid.centre(sector), grid.centre(first)));
  const nearest = (sectors: string[]) => sectors.sort((a, b) => away(a) - away(b) || a.localeCompare(b))[0] ?? "";
  return new Map(grid.cells.map(({ name }) => [name, nearest(orbit(name))]));
}
