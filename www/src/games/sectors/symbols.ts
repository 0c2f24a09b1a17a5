/** What the map is drawn with. Space is dark in both themes, so a downloaded map looks the same from any GM. */

import { svg } from "lit-html";
import type { State } from "turnwright";
import { hexagon, points } from "../../ui/hexes.js";
import { type Pictogram, pictogram } from "./pictograms.js";

export type Game = State<"sectors">;
export type Place = Game["world"]["sectors"][number];
export type Planet = NonNullable<Place["planets"]>[number];

export const SPACE = "#0e1424";
export const STARLIGHT = "#f2f4fa";
export const DIM = "#a9b4d0";
export const ALARM = "#ff7b72";

/** Green, blue and yellow, as the rules have them; each also has a sign of its own. */
const PLANETS = {
  food: { color: "#57c45f", sign: "M-4 4Q-5-4 4-4Q5 4-4 4Z" },
  metal: { color: "#5aa9ff", sign: "M-3.3-3.3H3.3V3.3H-3.3Z" },
  energy: { color: "#ffd84a", sign: "M1.5-6-3.5 1H-.5L-1.5 6 3.5-1H.5Z" },
};

export function planet(kind: Planet, x: number, y: number, scale = 1) {
  const { metal, energy } = PLANETS;
  const body =
    kind === "metal-energy"
      ? svg`<circle r="9" fill=${energy.color}></circle><path d="M0-9A9 9 0 0 0 0 9Z" fill=${metal.color}></path>
        <path d=${metal.sign} transform="translate(-4 0) scale(.65)"></path>
        <path d=${energy.sign} transform="translate(4 0) scale(.75)"></path>`
      : svg`<circle r="9" fill=${PLANETS[kind].color}></circle><path d=${PLANETS[kind].sign}></path>`;
  return svg`<g fill=${SPACE} transform="translate(${x} ${y}) scale(${scale})">${body}</g>`;
}

export function label(text: unknown, x: number, y: number, size: number, fill = STARLIGHT, anchor = "middle") {
  return svg`<text x=${x} y=${y} font-size=${size} fill=${fill} text-anchor=${anchor}>${text}</text>`;
}

export interface Banner {
  color: string;
  /** Tells the player apart where colour cannot. */
  letter: string;
}

/** A player's initial, or the letters from A if two players share one. */
export function bannerOf({ players }: Game, player: number): Banner {
  const initials = players.map(({ name }) => /\p{L}/u.exec(name)?.[0].toUpperCase());
  const distinct = !initials.includes(undefined) && new Set(initials).size === initials.length;
  return {
    color: players[player]?.color ?? DIM,
    letter: (distinct && initials[player]) || String.fromCharCode(65 + (player % 26)),
  };
}

export function initial(letter: string, x: number, y: number) {
  return svg`<g class="sectors-initial" stroke=${SPACE}>${label(letter, x, y + 4.3, 12)}</g>`;
}

export function structure(shape: Pictogram, { color, letter }: Banner, x: number, y: number) {
  return svg`<g fill=${color} stroke=${STARLIGHT} stroke-width="1.2">${pictogram(shape, x, y)}</g>${initial(letter, x, y)}`;
}

export function banSign(x: number, y: number, color: string) {
  return svg`<g transform="translate(${x} ${y})"><circle r="7" fill=${color} stroke=${STARLIGHT} stroke-width="1.8"></circle>
    <path d="M-5 5 5-5" stroke=${STARLIGHT} stroke-width="1.8"></path></g>`;
}

export function burst(x: number, y: number) {
  return svg`<path d="M0-11 2.5-4.5 9-7 5-1 11 3 4 4 4 11-1 5.5-7 9.5-5 2.5-11-1-4.5-3.5-6-10-1.5-6Z" transform="translate(${x} ${y})"
    fill=${ALARM} stroke=${SPACE}></path>`;
}

export function blockadeRing(radius: number) {
  return svg`<polygon points=${points(hexagon(radius))} fill="none" stroke=${ALARM} stroke-width="2.5" stroke-dasharray="5 4"></polygon>`;
}
