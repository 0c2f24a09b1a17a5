/** Where hexes are drawn: 0101 is at the top left. */

import { hexagon, layout, type Point, points } from "../../ui/hexes.js";

const RADIUS = 20;
const MAP = layout(RADIUS);

export const extent = MAP.extent;

export function hexName(column: number, row: number): string {
  return String(column * 100 + row).padStart(4, "0");
}

export function centre(hex: string): Point {
  return MAP.centre(Math.floor(Number(hex) / 100) - 1, (Number(hex) % 100) - 1);
}

export function outline(hex: string): string {
  return points(hexagon(RADIUS, centre(hex)));
}

/** The corners of a line that encloses the centres of all hexes within `range`. */
export function ring(hex: string, range: number): Point[] {
  return hexagon((range + 0.5) * MAP.down, centre(hex), 0.5);
}
