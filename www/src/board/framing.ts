/** Where to look, and from how far, to see some hexes. */

import type { Point } from "../ui/hexes.js";
import { type Grid, RADIUS } from "./grid.js";
import type { Outlook } from "./model.js";

export interface Box {
  from: Point;
  to: Point;
}

/** In pixels: the band along the edges that the coordinates take. */
export const RULER = 16;

/**
 * Pixels to a unit of the map: where the rulers have room for every name, where counters appear, where hexes get
 * their names, what suits a thumb, and the most.
 */
export const SCALES = { crowded: 0.35, mid: 0.46, near: 0.72, thumb: 0.9, most: 2.4 };

/** In units of the map: a large stage opens on about this much, which is twelve columns. */
const OPENING_SPAN = 540;

export function wholeMap({ size, lap, wraps, rulers }: Grid, stage: Point): Outlook {
  const [{ x, y }, margin] = [wraps ? lap : size, rulers ? 2 * RULER : RULER / 2];
  return { x: size.x / 2, y: size.y / 2, scale: Math.min((stage.x - margin) / x, (stage.y - margin) / y) };
}

/** As near as shows all the hexes. Where the map wraps, they are taken the short way round. */
export function fitting(grid: Grid, hexes: string[], stage: Point): Outlook {
  const centres = hexes.map((hex) => grid.nearest(grid.centre(hex), grid.centre(hexes[0] ?? hex)));
  const along = (axis: keyof Point) => {
    const values = centres.map((centre) => centre[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, scale: (stage[axis] - 2 * RULER) / (high - low + 2 * RADIUS) };
  };
  const [across, down] = [along("x"), along("y")];
  return { x: across.middle, y: down.middle, scale: Math.min(across.scale, down.scale) };
}

/** `free` is the part of the stage that is not covered. If not all the hexes fit there, the first does. */
export function framing(
  grid: Grid,
  { to, hexes }: { to: "centre" | "reveal"; hexes: string[] },
  now: Outlook,
  stage: Point,
  free: Box,
): Outlook {
  const known = hexes.filter((hex) => grid.cell(hex));
  if (!known[0]) return now;
  const whole = wholeMap(grid, stage);
  if (to === "centre" && whole.scale >= SCALES.near) return whole;
  const comfortable = Math.max(SCALES.thumb, Math.min(stage.x, stage.y) / OPENING_SPAN);
  const scale = to === "centre" || now.scale < SCALES.mid ? comfortable : now.scale;
  const first = grid.nearest(grid.centre(known[0]), now);
  const centres = known.map((hex) => grid.nearest(grid.centre(hex), first));
  const along = (axis: keyof Point) => {
    const values = centres.map((centre) => centre[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const [before, after] = [(stage[axis] / 2 - free.from[axis]) / scale, (free.to[axis] - stage[axis] / 2) / scale];
    const seeing = (middle: number, from: number, until: number) =>
      Math.min(Math.max(middle, until + RADIUS - after), from - RADIUS + before);
    const fits = high - low + 2 * RADIUS <= before + after;
    const stays = to === "reveal" && scale === now.scale && fits;
    const middle = stays ? seeing(now[axis], low, high) : (low + high + before - after) / 2;
    const half = Math.min(stage[axis] / scale, grid.size[axis]) / 2;
    // What stands on the first row or column is kept clear of the ruler.
    const least = half - (grid.rulers ? (2 * RULER) / scale : 0);
    const onMap = to === "centre" && !grid.wraps ? Math.min(Math.max(middle, least), grid.size[axis] - half) : middle;
    return seeing(onMap, first[axis], first[axis]);
  };
  return { x: along("x"), y: along("y"), scale };
}
