/** The map with its numbered hexes, counters and legend. */

import { html, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { centre, extent, hexName, outline } from "./geometry.js";
import { FACINGS, type Game, type Ship, type Tables } from "./types.js";

/** A counter's body, by side. */
const SHAPES = [
  "M-10.5 0a10.5 10.5 0 1 0 21 0a10.5 10.5 0 1 0 -21 0",
  "M-10 -9h20v18h-20z",
  "M0 -13l13 13l-13 13l-13 -13z",
  "M-7 -9h14l6 18h-26z",
];
/** Where counters that share a hex go. */
const STACK = ["-7 5", "7 5", "0 -6"];
const LEGEND_ROW = 30;
const LEGEND_COLUMN = 240;

export interface Board {
  state: Game;
  tables: Tables;
  /** The ships to draw, if not the state's. */
  ships?: Ship[];
  /** Drawn below the counters, and above them. */
  under?: unknown;
  over?: unknown;
  pick?(hex: string): void;
}

export function colorOf(state: Game, owner: number): string {
  return state.players[owner]?.color ?? "gray";
}

/** "CA1" for Cruiser 1, and the first letters of a name without a number. */
export function codeOf({ name, hull }: Ship, tables: Tables): string {
  const number = /\d{1,2}$/.exec(name)?.[0];
  return number ? `${tables.hulls.find(({ id }) => id === hull)?.code}${number}` : [...name].slice(0, 3).join("");
}

/** Sides beyond the shapes are told apart by their number too. */
function body(state: Game, owner: number) {
  return svg`<path class="galax-body" fill=${colorOf(state, owner)} d=${SHAPES[owner % SHAPES.length] ?? ""}></path>
    ${state.players.length > SHAPES.length ? svg`<text class="galax-note" x="12" y="15">${owner + 1}</text>` : ""}`;
}

export function counter(ship: Ship, state: Game, tables: Tables, place = "") {
  const { x, y } = centre(ship.hex);
  return svg`<g transform="translate(${x} ${y}) ${place}">
    <path class="galax-nose" transform="rotate(${60 * FACINGS.indexOf(ship.facing)})" d="M0 -19l7 11h-14z"></path>
    ${body(state, ship.owner)}<text class="galax-code" fill="#fff" y="3">${codeOf(ship, tables)}</text></g>`;
}

function counters(ships: Ship[], state: Game, tables: Tables) {
  const stacks = new Map<string, Ship[]>();
  for (const ship of ships) if (!ship.carriedBy) stacks.set(ship.hex, [...(stacks.get(ship.hex) ?? []), ship]);
  return [...stacks].map(([hex, stack]) => {
    const { x, y } = centre(hex);
    const hidden = stack.length - STACK.length;
    // Every side in the hex shows before any side's second ship.
    const leads = (ship: Ship) => Number(stack.find(({ owner }) => owner === ship.owner) === ship);
    const shown = stack.toSorted((a, b) => leads(b) - leads(a)).slice(0, STACK.length);
    const place = (index: number) => (stack.length > 1 ? `translate(${STACK[index]}) scale(0.72)` : "");
    return svg`${shown.map((ship, index) => counter(ship, state, tables, place(index)))}
      ${hidden > 0 ? svg`<text class="galax-note" x=${x + 14} y=${y - 9}>+${hidden}</text>` : ""}`;
  });
}

function grid(columns: number, rows: number) {
  const hexes = Array.from({ length: columns * rows }, (_, at) => hexName(Math.floor(at / rows) + 1, (at % rows) + 1));
  return svg`<g class="galax-grid">${hexes.map((hex) => svg`<polygon data-hex=${hex} points=${outline(hex)}></polygon>`)}</g>
    <g class="galax-numbers">${hexes.map((hex) => svg`<text class="faint" x=${centre(hex).x} y=${centre(hex).y - 8}>${hex}</text>`)}</g>`;
}

function goals(state: Game) {
  const { x, y } = extent(state.world.map);
  const edges = { north: `M0 2H${x}`, south: `M0 ${y - 2}H${x}`, west: `M2 0V${y}`, east: `M${x - 2} 0V${y}` };
  return state.world.convoys?.map(
    ({ owner, edge }) => svg`<path class="galax-goal" stroke=${colorOf(state, owner)} d=${edges[edge]}></path>`,
  );
}

function legend(state: Game, top: number, perRow: number) {
  return state.players.map(({ name, out }, owner) => {
    const convoy = state.world.convoys?.find((convoy) => convoy.owner === owner);
    const note = out ? " (out)" : convoy ? `: ${convoy.transports} to the ${convoy.edge}` : "";
    const [x, y] = [18 + (owner % perRow) * LEGEND_COLUMN, top + (Math.floor(owner / perRow) + 0.6) * LEGEND_ROW];
    const short = [...name].length > 24 ? `${[...name].slice(0, 23).join("")}…` : name;
    return svg`<g transform="translate(${x} ${y})">${body(state, owner)}<text class="start" x="20" y="5">${short}${note}</text></g>`;
  });
}

export function board({ state, tables, ships = state.world.ships, under, over, pick }: Board) {
  const { columns, rows } = state.world.map;
  const size = extent(state.world.map);
  const width = Math.max(size.x, LEGEND_COLUMN);
  const perRow = Math.floor(width / LEGEND_COLUMN);
  const height = size.y + (Math.ceil(state.players.length / perRow) + 0.2) * LEGEND_ROW;
  const described = ships.map(
    ({ name, owner, hex, facing }) => `${name} of ${state.players[owner]?.name} in ${hex} facing ${facing}`,
  );
  const click = ({ target }: Event) => {
    const hex = (target as SVGElement).dataset.hex;
    if (hex) pick?.(hex);
  };
  return html`<svg class="board galax-board ${pick ? "galax-live" : ""}" viewBox="0 0 ${width} ${height}" role="img"
    style="--galax-width: ${width}px" aria-label="The map. ${described.join("; ")}." @click=${click}>
    ${guard([columns, rows], () => grid(columns, rows))}
    <g class="galax-layers">${goals(state)}${under}${counters(ships, state, tables)}${over}
      <rect class="galax-paper" y=${size.y} width=${width} height=${height - size.y}></rect>
      ${legend(state, size.y, perRow)}</g></svg>`;
}
