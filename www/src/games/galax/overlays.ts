/** What is drawn on the map besides ships: paths, aims, range bands, heat and wrecks. */

import { svg } from "lit-html";
import { points } from "../../ui/hexes.js";
import { centre, outline, ring } from "./geometry.js";
import type { AimAdvice, Tables } from "./types.js";

export function path(hexes: string[], color: string) {
  return svg`<polyline class="galax-path" stroke=${color} points=${points(hexes.map(centre))}></polyline>`;
}

export function note(hex: string, text: string, down = 25) {
  const { x, y } = centre(hex);
  return svg`<text class="galax-note" x=${x} y=${y + down}>${text}</text>`;
}

/** A line of fire that ends in crosshairs: solid for a hit, dashed for a guess or a miss. */
export function aim(from: string, at: string, color: string, solid = false) {
  const [start, { x, y }] = [centre(from), centre(at)];
  return svg`<g class="galax-aim" stroke=${color} data-at=${at}>
    <line x1=${start.x} y1=${start.y} x2=${x} y2=${y} stroke-dasharray=${solid ? "" : "5 4"}></line>
    <circle cx=${x} cy=${y} r="13"></circle><path d="M${x - 17} ${y}h8m18 0h8M${x} ${y - 17}v8m0 18v8"></path></g>`;
}

export function highlight(hex: string, kind: "reach" | "chosen") {
  return svg`<polygon class="galax-${kind}" points=${outline(hex)}></polygon>`;
}

export function heat({ hexes }: AimAdvice) {
  const most = Math.max(...hexes.map(({ weight }) => weight));
  return hexes.map(
    ({ hex, weight }) =>
      svg`<polygon class="galax-heat" fill-opacity=${0.1 + (0.5 * weight) / most} points=${outline(hex)}></polygon>`,
  );
}

export function heatFigures({ hexes }: AimAdvice) {
  return hexes.map(({ hex, weight }) => note(hex, `${Math.round(weight * 100)}%`, 15));
}

/** The far edge of each band of these weapons, labelled with its dice. */
export function bands(hex: string, weapons: Tables["weapons"], fighter: boolean) {
  const labels = new Map<number, string>();
  for (const { name, bands } of weapons) {
    for (const { range, fighterRange, dice } of bands) {
      const reach = fighter ? fighterRange : range;
      if (!labels.has(reach)) labels.set(reach, dice ? `${dice}d6` : name);
    }
  }
  return [...labels].map(([range, label]) => {
    const corners = ring(hex, range);
    return svg`<polygon class="galax-band" points=${points(corners)}></polygon>
      ${corners.filter((_, at) => at % 2 === 0).map(({ x, y }) => svg`<text class="galax-note" x=${x} y=${y + 3}>${label}</text>`)}`;
  });
}

export function wreck(hex: string) {
  const { x, y } = centre(hex);
  return svg`<path class="galax-wreck" d="M${x - 12} ${y - 12}l24 24m0 -24l-24 24"></path>`;
}
