/** An empire's planets and forces among the stars. Distance plays no part in the game, so their places are for show. */

import { html, svg } from "lit-html";
import { Grid, rectangle } from "../../board/grid.js";
import { CHALK } from "../../board/palette.js";
import { stars } from "../../board/stars.js";
import { addStyles } from "../../ui/styles.js";
import { counter, globe } from "./pictograms.js";
import styles from "./position.css";
import type { Planet, View } from "./scene.js";

addStyles(styles);

/** The middle of each planet and its width, the homeworld's first. */
const PLACES = [
  { x: 128, y: 122, size: 116 },
  { x: 286, y: 62, size: 64 },
  { x: 306, y: 176, size: 50 },
  { x: 42, y: 44, size: 40 },
  { x: 40, y: 190, size: 34 },
];
const COUNTER = 40;

function placed(drawing: unknown, x: number, y: number, size: number) {
  return svg`<svg x=${x - size / 2} y=${y - size / 2} width=${size} height=${size}>${drawing}</svg>`;
}

/** `view` is a player's own. */
export function cover({ world, players, viewer }: View) {
  const me = players.findIndex(({ name }) => name === viewer);
  const { planets = [], uncolonized = [], forces = [] } = world.empires[me] ?? {};
  const shown = [...planets, ...uncolonized];
  const planet = (each: Planet | undefined, { x, y, size }: (typeof PLACES)[number]) =>
    each &&
    svg`${placed(globe(each, planets.includes(each) ? (each.population ?? 0) : undefined), x, y, size)}
      <text x=${x} y=${y + size / 2 + 16} fill=${CHALK} font-family="Georgia, serif" font-size="13" font-weight="700">${each.name}</text>`;
  const sky = new Grid(rectangle([..."ABCDEFGH"], [..."12345"]));
  return html`<svg class="galaxy2-cover" viewBox="0 0 360 240"><rect width="360" height="240" fill="#171432"></rect>${stars(sky, 160)}
    ${PLACES.map((place, index) => planet(shown[index], place))}
    ${forces.slice(0, 2).map((force, index) => placed(counter(force, players[me]?.color), 218, 116 + index * (COUNTER + 6), COUNTER))}</svg>`;
}
