/** The layers that the camera moves: the ground, the overlay, the rulers and the overview. */

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Point } from "../ui/hexes.js";
import type { Drawn } from "./arrows.js";
import { type Grid, RADIUS } from "./grid.js";
import type { Board } from "./model.js";
import type { Overlay, Scene } from "./scene.js";
import { hatches } from "./territories.js";

const ids = new WeakMap<Board, string>();
let boards = 0;

/** Several boards may be on a page, and each refers to its own drawings. */
export function idOf(board: Board): string {
  if (!ids.has(board)) ids.set(board, `board-${++boards}`);
  return ids.get(board) as string;
}

const lapsOf = ({ wraps }: Grid) => (wraps ? [0, 1] : [0]);

function layer(grid: Grid, id: string, kind: string, drawing: unknown) {
  const repeats = lapsOf(grid).flatMap((x) => lapsOf(grid).map((y) => ({ x: x * grid.lap.x, y: y * grid.lap.y })));
  return html`<svg class=${kind} viewBox="0 0 ${grid.size.x} ${grid.size.y}">
    <g id=${id}>${drawing}</g>${repeats.slice(1).map(({ x, y }) => svg`<use href="#${id}" x=${x} y=${y}></use>`)}</svg>`;
}

/** Badges lie above all arrows. */
export function signsLayer(drawn: Drawn[]) {
  return svg`<g class="board-signs">${drawn.map(({ line }) => line)}${drawn.map(({ badge }) => badge)}</g>`;
}

/** Hexes are lit by dimming all the others, so that nothing covers what stands in them. */
function highlights(grid: Grid, { selected, cursor, shown }: Board, lit: Overlay["lit"] = []) {
  const ring = (kind: string, hexes: (string | undefined)[], radius = RADIUS) => {
    const outline = grid.outlines(
      hexes.flatMap((hex) => (hex && grid.cell(hex) ? hex : [])),
      radius,
    );
    return outline
      ? svg`<path class="board-halo ${kind}" d=${outline}></path><path class="board-ring ${kind}" d=${outline}></path>`
      : nothing;
  };
  const reach = (isHostile: boolean) => lit.flatMap(({ hex, hostile }) => (hostile === isHostile ? hex : []));
  const bright = new Set([selected, ...lit.map(({ hex }) => hex)]);
  const dimmed = lit.length ? grid.cells.flatMap(({ name }) => (bright.has(name) ? [] : name)) : [];
  return [
    svg`<path class="board-veil" d=${grid.outlines(dimmed)}></path><path class="board-lit" d=${grid.outlines(reach(false))}></path>`,
    ring("board-hostile", reach(true), RADIUS - 1.5),
    ring("board-shown", shown),
    ring("board-selected", [selected]),
    ring("board-cursor", [cursor], RADIUS + 3),
  ];
}

function ruler(grid: Grid, axis: keyof Point) {
  const names = (axis === "x" ? grid.rulers?.columns : grid.rulers?.rows) ?? [];
  const label = (name: string, index: number, lap: number) => {
    const share = (grid.tick(index)[axis] + lap * grid.lap[axis]) / grid.size[axis];
    // As a property, since a blog's content security policy may forbid the attribute.
    return html`<span .style=${`${axis === "x" ? "left" : "top"}: ${share * 100}%`}>${name}</span>`;
  };
  return html`<div class="board-ruler board-ruler-${axis}" ?hidden=${!names.length}><div class=${axis === "x" ? "board-columns" : "board-rows"}>
    ${lapsOf(grid).map((lap) => names.map((name, index) => label(name, index, lap)))}</div></div>`;
}

export function layers(board: Board, scene: Scene, overlay: Overlay, drawn: Drawn[]) {
  const { grid } = scene;
  const id = idOf(board);
  return html`<div class="board-window" aria-hidden="true"><div class="board-world">
      ${guard([scene], () => layer(grid, `${id}-ground`, "board", [hatches, scene.ground]))}
      ${layer(grid, `${id}-overlay`, "board-overlay", [highlights(grid, board, overlay.lit), overlay.drawing, signsLayer(drawn)])}</div>
    ${guard([grid], () => [ruler(grid, "x"), ruler(grid, "y")])}</div>`;
}

/** The whole map in small, with a frame around what is in sight. Keys have the button for the whole map instead. */
export function overview(board: Board, scene: Scene) {
  const { grid, terrain, territories } = scene;
  const go = ({ clientX, clientY, currentTarget }: MouseEvent) => {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const scale = width / grid.size.x;
    board.look({ to: "point", at: { x: (clientX - left) / scale, y: (clientY - top) / scale } });
  };
  const frame = (x: number, y: number) =>
    html`<i .style=${`left: ${(-100 * x * grid.lap.x) / grid.size.x}%; top: ${(-100 * y * grid.lap.y) / grid.size.y}%`}></i>`;
  return html`<div class="board-overview" aria-hidden="true" @click=${go}>
    <svg viewBox="0 0 ${grid.size.x} ${grid.size.y}">${terrain}
      ${territories.map(({ livery, hexes }) => svg`<path d=${grid.outlines(hexes)} fill=${livery.land}></path>`)}</svg>
    <div class="board-gaze">${lapsOf(grid).map((x) => lapsOf(grid).map((y) => frame(x, y)))}</div></div>`;
}
