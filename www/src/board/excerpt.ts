/** A part of the board as a still picture, for a diagram or a cover. */

import { html } from "lit-html";
import { addStyles } from "../ui/styles.js";
import { drawSigns } from "./arrows.js";
import styles from "./board.css";
import { type Grid, RADIUS } from "./grid.js";
import type { Scene } from "./scene.js";
import { merged, type Sign } from "./signs.js";
import { signsLayer } from "./stage.js";
import { hatches } from "./territories.js";

addStyles(styles);

/** Width to height, the same for all, so that a page can keep room for one that is still to be drawn. */
const SHAPE = 3 / 2;
const MARGIN = 1.3 * RADIUS;

/** The least box of that shape around the hexes. */
function boxAround(grid: Grid, hexes: string[]) {
  const along = (axis: "x" | "y") => {
    const values = hexes.map((hex) => grid.centre(hex)[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, span: high - low + 2 * MARGIN };
  };
  const [across, down] = [along("x"), along("y")];
  const width = Math.max(across.span, down.span * SHAPE);
  const height = width / SHAPE;
  return { x: across.middle - width / 2, y: down.middle - height / 2, width, height };
}

/** `drawing` lies above the ground and below the signs. */
export function excerpt({ grid, ground, theme, liveryOf }: Scene, hexes: string[], signs: Sign[], drawing?: unknown) {
  const { x, y, width, height } = boxAround(grid, hexes);
  return html`<svg class="board-excerpt ${theme}" viewBox="${x} ${y} ${width} ${height}">${hatches}
    <rect class="board-backdrop" x=${x} y=${y} width=${width} height=${height}></rect>
    ${ground}${drawing}${signsLayer(drawSigns(grid, merged(signs), liveryOf))}</svg>`;
}
