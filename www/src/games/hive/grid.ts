/** Where each hex is drawn. */

export interface Size {
  columns: number;
  rows: number;
}

export interface Point {
  x: number;
  y: number;
}

const RADIUS = 20;
export const ACROSS = RADIUS * 1.5;
export const DOWN = RADIUS * Math.sqrt(3);

/** Clockwise from the top left, so that the side after corner `n` faces `n` sixths round from straight up. */
export const CORNERS: Point[] = [-2, -1, 0, 1, 2, 3].map((sixths) => ({
  x: RADIUS * Math.cos((sixths * Math.PI) / 3),
  y: RADIUS * Math.sin((sixths * Math.PI) / 3),
}));

export const pathOf = (points: Point[]) => `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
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
  const [column, row] = placeOf(hex);
  return { x: RADIUS + column * ACROSS, y: (row + 0.5 + (column % 2) / 2) * DOWN };
}

export function extent({ columns, rows }: Size): Point {
  return { x: columns * ACROSS + RADIUS / 2, y: (rows + 0.5) * DOWN };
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
  const [x, y] = [laps(end.x - start.x, columns * ACROSS), laps(end.y - start.y, rows * DOWN)];
  if (!x && !y) return [[start, end]];
  return [
    [start, { x: end.x - x, y: end.y - y }],
    [{ x: start.x + x, y: start.y + y }, end],
  ];
}
