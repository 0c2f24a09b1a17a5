/** The map, with its legend. It draws and decides nothing. */

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Point } from "../../ui/hexes.js";
import { allHexes, CORNERS, centre, extent, legs, neighbours, OUTLINE, pathOf } from "./grid.js";
import {
  type Fleet,
  fleetText,
  type Game,
  garrisonText,
  type Hex,
  hexesOf,
  NOTATION_KEY,
  type Notation,
  type Tables,
} from "./hexes.js";
import { COUNTS } from "./units.js";

export interface Mark {
  kind: string;
  hexes: string[];
  label: string;
}

export interface Board {
  state: Game;
  tables: Tables;
  notation: Notation;
  marks?: Mark[];
  /** Hexes to ring, each with the class of its ring. */
  rings?: [hex: string, kind: string][];
}

const SHAPES = {
  capitol: "M0-6.5L1.9-2.2L6.4-1.9L3 1.2L4 5.7L0 3.3L-4 5.7L-3 1.2L-6.4-1.9L-1.9-2.2Z",
  town: "M-4 5V-1L0-5L4-1V5Z",
  "military-base": "M-6 5L0-6L6 5H2L0 0L-2 5Z",
  "naval-base": "M-1-6H1V-4H3V-2H1V3.5L4 2V0H6V3L0 6L-6 3V0H-4V2L-1 3.5V-2H-3V-4H-1Z",
  "air-base": "M-6 5V0A6 5 0 0 1 6 0V5H3V0H-3V5Z",
  fortress: "M-6 5V-5H-3V-2H-1.5V-5H1.5V-2H3V-5H6V5Z",
  city: "M-6 5V-2H-3V5ZM-2 5V-6H2V5ZM3 5V-3H6V5Z",
  airwing: COUNTS.airwings.shape,
};

const LEGEND_ROW = 20;
const LEGEND_COLUMNS = 4;

const shift = ({ x, y }: Point) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
const icon = (id: keyof typeof SHAPES, x: number, y: number, scale = 0.72) =>
  svg`<path d=${SHAPES[id]} transform="translate(${x} ${y}) scale(${scale})"></path>`;
const figures = (text: string, y: number, most = 12) =>
  svg`<text class="hive-units" y=${y} font-size=${Math.min(most, 52 / text.length)}>${text}</text>`;

function fleetView({ players }: Game, fleet: Fleet, notation: Notation, index: number, count: number) {
  const height = Math.min(13, 22 / count);
  const y = count === 1 ? -6 : -6 + index * height;
  const text = fleetText(fleet, notation);
  return svg`<rect class="hive-fleet" x="-15" y=${y} width="30" height=${height} rx="4" stroke=${players[fleet.owner]?.color ?? ""}></rect>
    ${figures(count === 1 ? text : `${fleet.owner + 1}:${text}`, y + height * 0.77, height * 0.8)}
    ${count === 1 ? svg`<text class="hive-small" y="15">#${fleet.owner + 1}</text>` : nothing}`;
}

function hexView(state: Game, { name, sea, province, fleets, founder }: Hex, notation: Notation) {
  const building = founder === undefined ? province?.building : "capitol";
  const garrison = province && garrisonText(province, notation);
  return svg`<g data-hex=${name} transform=${shift(centre(name))}>
    <path class=${sea ? "hive-sea" : "hive-land"} d=${OUTLINE}></path>
    ${
      province
        ? svg`<path class="hive-owned" d=${OUTLINE} fill=${state.players[province.owner]?.color ?? ""}></path>
          <text class="hive-small" x=${building ? -5.5 : 0} y="13.5">#${province.owner + 1}</text>`
        : nothing
    }
    <text class="hive-small" y="-8.5">${name}</text>
    ${building ? icon(building, 5.5, 10.5) : nothing}
    ${province?.airwings ? icon("airwing", 12.5, -5, 0.55) : nothing}
    ${garrison ? figures(garrison, 4) : nothing}
    ${fleets.map((fleet, index) => fleetView(state, fleet, notation, index, fleets.length))}</g>`;
}

/** A line just inside each nation's land, wherever that ends. */
function borders(state: Game, tables: Tables, at: (name: string) => Hex) {
  return state.players.map(({ color }, player) => {
    const edges = state.world.provinces.flatMap(({ hex, owner }) => {
      if (owner !== player) return [];
      const { x, y } = centre(hex);
      const corners = [...CORNERS, ...CORNERS].map((corner) => ({ x: x + corner.x * 0.95, y: y + corner.y * 0.95 }));
      return neighbours(hex, tables).flatMap((next, side) =>
        at(next).province?.owner === owner ? [] : pathOf(corners.slice(side, side + 2)),
      );
    });
    return svg`<path class="hive-border" stroke=${color} d=${edges.join("")}></path>`;
  });
}

function arrow([start, end]: [Point, Point], label: string) {
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const turn = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const middle = { x: start.x * 0.55 + end.x * 0.45, y: start.y * 0.55 + end.y * 0.45 };
  return svg`<g transform="${shift(start)} rotate(${turn})"><path class="hive-shaft" d="M8 0H${length - 12}"></path>
    <path class="hive-head" d="M${length - 5} 0l-8-4.5v9Z"></path></g>${label ? tag(middle, label) : nothing}`;
}

const tag = ({ x, y }: Point, label: string) => svg`<text class="hive-tag" x=${x} y=${y + 3.5}>${label}</text>`;

function markView({ kind, hexes, label }: Mark, tables: Tables) {
  const [first = "A1", ...onward] = [...new Set(hexes)];
  const { x, y } = centre(first);
  const arrows = onward.flatMap((to, step) =>
    legs(hexes[step] ?? first, to, tables).map((leg) => arrow(leg, step ? "" : label)),
  );
  const ring = kind === "buy" ? nothing : svg`<circle class="hive-shaft" cx=${x} cy=${y} r="16.5"></circle>`;
  const note = tag(kind === "buy" ? { x: x - 13, y: y - 4 } : { x, y: y - 18 }, label);
  return svg`<g class="hive-mark hive-${kind}">${onward.length ? arrows : [ring, note]}</g>`;
}

/** Marks that would lie on each other become one: counts add up, and of other labels the last stands. */
function merged(marks: Mark[]): Mark[] {
  const byPlace = new Map<string, Mark>();
  for (const mark of marks) {
    const place = `${mark.kind} ${mark.hexes}`;
    const sum = Number(byPlace.get(place)?.label) + Number(mark.label);
    byPlace.set(place, sum ? { ...mark, label: `${mark.label.startsWith("+") ? "+" : ""}${sum}` } : mark);
  }
  return [...byPlace.values()];
}

function legend({ state, tables, notation }: Board, width: number) {
  const signs = [
    { id: "capitol" as const, name: "capitol" },
    ...tables.buildings,
    { id: "airwing" as const, name: "airwing" },
  ];
  const nationRows = Math.ceil(state.players.length / LEGEND_COLUMNS);
  const nations = state.players.map(({ name, color, out }, index) => {
    const place = {
      x: 4 + (index % LEGEND_COLUMNS) * (width / LEGEND_COLUMNS),
      y: Math.floor(index / LEGEND_COLUMNS) * LEGEND_ROW,
    };
    const short = [...name].length > 20 ? `${[...name].slice(0, 19).join("")}…` : name;
    return svg`<g transform=${shift(place)}><rect y="-11" width="13" height="13" rx="3" fill=${color}></rect>
      <text class="start" x="18">#${index + 1} ${short}${out ? " (out)" : ""}</text></g>`;
  });
  const keys = signs.map(({ id, name }, index) => {
    const place = { x: 4 + (index * width) / signs.length, y: nationRows * LEGEND_ROW };
    return svg`<g transform=${shift(place)}>${icon(id, 6.5, -4, 1)}<text class="start" x="17">${name}</text></g>`;
  });
  const view = svg`${nations}${keys}<text class="start" x="4" y=${(nationRows + 1) * LEGEND_ROW}>${NOTATION_KEY[notation]}</text>`;
  return { view, height: (nationRows + 2) * LEGEND_ROW + 10 };
}

export function board(shown: Board) {
  const { state, tables, notation, marks = [], rings = [] } = shown;
  const { x: width, y: height } = extent(tables);
  const key = legend(shown, width);
  const ground = () => {
    const at = hexesOf(state);
    return [allHexes(tables).map((name) => hexView(state, at(name), notation)), borders(state, tables, at)];
  };
  const sizes = state.players.map(
    ({ name }, player) => `${name} ${state.world.provinces.filter(({ owner }) => owner === player).length}`,
  );
  return html`<svg class="board hive-board" viewBox="0 0 ${width} ${Math.ceil(height + key.height)}" role="img"
    aria-label="The map before turn ${state.turn}. Provinces: ${sizes.join(", ")}.">
    ${guard([state, notation], ground)}
    <svg class="hive-over" width=${width} height=${height}>
      ${rings.map(([hex, kind]) => svg`<path class="hive-ring hive-${kind}" d=${OUTLINE} transform=${shift(centre(hex))}></path>`)}
      ${merged(marks).map((mark) => markView(mark, tables))}</svg>
    <g class="hive-legend" transform="translate(0 ${height + LEGEND_ROW})">${key.view}</g></svg>`;
}
