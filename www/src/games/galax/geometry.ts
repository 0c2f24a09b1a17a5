/** Where hexes are drawn: flat tops, 0101 at the top left, even columns lower. */

export interface Point {
  x: number;
  y: number;
}

export const RADIUS = 20;
const HEIGHT = RADIUS * Math.sqrt(3);

export function hexName(column: number, row: number): string {
  return String(column * 100 + row).padStart(4, "0");
}

export function centre(hex: string): Point {
  const [column, row] = [Math.floor(Number(hex) / 100), Number(hex) % 100];
  return { x: RADIUS * (1.5 * column - 0.5), y: Math.round(HEIGHT * (row - (column % 2) / 2) * 10) / 10 };
}

export function extent({ columns, rows }: { columns: number; rows: number }): Point {
  return { x: RADIUS * (1.5 * columns + 0.5), y: Math.ceil(HEIGHT * (rows + 0.5)) };
}

export function points(corners: Point[]): string {
  return corners.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
}

function hexagon({ x, y }: Point, radius: number, turn: number): Point[] {
  const angles = [0, 1, 2, 3, 4, 5].map((sixth) => ((sixth + turn) * Math.PI) / 3);
  return angles.map((angle) => ({ x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) }));
}

export function outline(hex: string): string {
  return points(hexagon(centre(hex), RADIUS, 0));
}

/** The corners of a line that encloses the centres of all hexes within `range`. */
export function ring(hex: string, range: number): Point[] {
  return hexagon(centre(hex), (range + 0.5) * HEIGHT, 0.5);
}
