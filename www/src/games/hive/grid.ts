/** Where each hex is drawn. */

import { hexagon, layout, type Point, points, type Size } from "../../ui/hexes.js";

const RADIUS = 20;
const MAP = layout(RADIUS);

export const extent = MAP.extent;

/** Clockwise from the top left, so that the side after corner `n` faces `n` sixths round from straight up. */
export const CORNERS = hexagon(RADIUS, undefined, -2);

export const pathOf = (corners: Point[]) => `M${points(corners)}`;
export const OUTLINE = `${pathOf(CORNERS)}Z`;

const wrapped = (value: number, size: number) => ((value % size) + size) % size;

export function placeOf(hex: string): [column: number, row: number] {
  return [hex.charCodeAt(0) - 65, Number(hex.slice(1)) - 1];
}

export function hexAt(column: number, row: number, { columns, rows }: Size): string {
  return `${String.fromCharCode(65 + wrapped(column, columns))}${wrapped(row, rows) + 1}`;
}

export function allHexes(size: Size): string[] {
  return Array.from({ length: size.columns * size.rows }, (_, index) =>
    hexAt(Math.floor(index / size.rows), index, size),
  );
}

export function centre(hex: string): Point {
  return MAP.centre(...placeOf(hex));
}

/** Clockwise from straight up. */
export function neighbours(hex: string, size: Size): string[] {
  const [column, row] = placeOf(hex);
  const upper = row - 1 + (column % 2);
  const at = (across: number, row: number) => hexAt(column + across, row, size);
  return [at(0, row - 1), at(1, upper), at(1, upper + 1), at(0, row + 1), at(-1, upper + 1), at(-1, upper)];
}

/** The line from one hex to another. One that crosses an edge is drawn twice: leaving, and arriving. */
export function legs(from: string, to: string, { columns, rows }: Size): [Point, Point][] {
  const [start, end] = [centre(from), centre(to)];
  const laps = (distance: number, lap: number) => Math.round(distance / lap) * lap;
  const [x, y] = [laps(end.x - start.x, columns * MAP.across), laps(end.y - start.y, rows * MAP.down)];
  if (!x && !y) return [[start, end]];
  return [
    [start, { x: end.x - x, y: end.y - y }],
    [{ x: start.x + x, y: start.y + y }, end],
  ];
}
