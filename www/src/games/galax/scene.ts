/** The star chart of GALAX, for the board to draw. */

import { svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Language } from "turnwright";
import { badge } from "../../board/arrows.js";
import { Grid, rectangle } from "../../board/grid.js";
import { commonSymbols } from "../../board/legend.js";
import { INK, liveries, NOBODY } from "../../board/palette.js";
import type { Legend, Scene } from "../../board/scene.js";
import { stars } from "../../board/stars.js";
import { coordinates, rim } from "../../board/territories.js";
import { remembered } from "../../engine/attempt.js";
import { ORIGIN } from "../../ui/hexes.js";
import { boardWords } from "../../words/board.js";
import { galaxWords } from "../../words/galax.js";
import type { Context } from "../page.js";
import { conditionOf, fullName } from "./condition.js";
import { ghost, silhouette, token } from "./hulls.js";
import { BADGES } from "./signs.js";
import { drawShips, type Easel, stacksOf } from "./stacks.js";
import type { Game } from "./types.js";

export type Chart = Scene & Easel;

const STARS_A_HEX = 1.5;
/** In shares of the map. They are scenery, and no rule knows them. */
const NEBULAE = [
  { x: 0.28, y: 0.32, radius: 0.42, color: "#7b4fd0" },
  { x: 0.74, y: 0.7, radius: 0.4, color: "#1f9bb5" },
  { x: 0.8, y: 0.16, radius: 0.24, color: "#c2508f" },
];

const numbered = (count: number) => Array.from({ length: count }, (_, index) => String(index + 1).padStart(2, "0"));

function skyOf(columns: number, rows: number) {
  const rulers = { columns: numbered(columns), rows: numbered(rows) };
  const grid = new Grid(rectangle(rulers.columns, rulers.rows), { rulers });
  const hexes = grid.cells.map(({ name }) => name);
  const all = grid.outlines(hexes);
  const clouds = NEBULAE.map(
    ({ x, y, radius, color }, index) => svg`<radialGradient id="galax-nebula-${index}" cx=${x} cy=${y} r=${radius}>
      <stop stop-color=${color} stop-opacity="0.34"></stop><stop offset="1" stop-color=${color} stop-opacity="0"></stop></radialGradient>
      <path d=${all} fill="url(#galax-nebula-${index})"></path>`,
  );
  const terrain = svg`<path d=${all} fill="var(--galax-space)"></path>`;
  const sky = svg`${terrain}${clouds}${stars(grid, hexes.length * STARS_A_HEX)}
    <path d=${all} fill="none" stroke="#9db4e8" stroke-opacity="0.2" stroke-width="0.8"></path>
    <path d=${rim(grid, hexes)} fill="none" stroke="#9db4e8" stroke-opacity="0.7" stroke-width="1.6" stroke-linecap="round"></path>
    <g class="galax-numbers">${coordinates(grid, () => true)}</g>`;
  return { grid, terrain, sky };
}

/** The edges that convoys make for, in their owners' colours. */
function goals({ world }: Game, { grid, liveryOf }: Easel) {
  return world.convoys?.map(({ owner, edge }) => {
    const along = grid.cells.filter(
      ({ column, row }) =>
        ({ north: row === 0, south: row === grid.rows - 1, west: column === 0, east: column === grid.columns - 1 })[
          edge
        ],
    );
    const outline = grid.outlines(along.map(({ name }) => name));
    return svg`<path d=${outline} fill=${liveryOf(owner).land} fill-opacity="0.25" stroke=${liveryOf(owner).land} stroke-dasharray="5 4"></path>`;
  });
}

function legendOf(game: Game, { tables, liveryOf }: Easel, { description, language }: Context<"galax">): Legend {
  const [say, board] = [galaxWords[language], boardWords[language]];
  const { ships, convoys = [], turnLimit } = game.world;
  const strength = (player: number) => {
    const fleet = ships.filter(({ owner }) => owner === player);
    return say.strength(
      fleet.length,
      fleet.reduce((sum, { hits }) => sum + hits, 0),
    );
  };
  const sample = { hull: "cruiser", facing: "NE" } as const;
  const inPlay = tables.hulls.filter(({ id }) => ships.some(({ hull }) => hull === id));
  return {
    title: game.title ?? description.name,
    players: game.players.map(({ out }, player) => ({
      livery: liveryOf(player),
      note: out ? board.out : strength(player),
    })),
    symbols: [
      ...inPlay.map(({ id, name, code }) => ({
        symbol: silhouette({ hull: id, facing: "N" }, ORIGIN, 0.85, INK),
        name: `${name} (${code})`,
      })),
      { symbol: token(sample, 0.6, NOBODY, ORIGIN, 0.6), name: say.legend.damage },
      { symbol: ghost(sample, NOBODY, ORIGIN, 0.65), name: say.legend.ghost },
      { symbol: badge({ kind: "badge", icon: BADGES.aim }, ORIGIN), name: say.legend.shot },
      { symbol: badge({ kind: "badge", icon: BADGES.wreck }, ORIGIN), name: say.legend.wreck },
      ...commonSymbols(language, ["move"]),
    ],
    notes: [
      say.legend.nose,
      ...convoys.map(({ owner, transports, edge }) => say.convoy(liveryOf(owner).name, transports, edge)),
      ...(turnLimit ? [say.turnLimit(turnLimit)] : []),
    ],
  };
}

function chartOf(game: Game, { grid, terrain, sky }: ReturnType<typeof skyOf>, context: Context<"galax">): Chart {
  const { ships } = game.world;
  const easel = { grid, tables: context.description.tables, liveryOf: liveries(game.players) };
  const stacks = stacksOf(ships);
  const forcesOf = (player: number) => [...new Set(ships.flatMap(({ owner, hex }) => (owner === player ? hex : [])))];
  return {
    ...easel,
    theme: "galax-board",
    ground: svg`${guard([sky], () => sky)}${goals(game, easel)}${drawShips(ships, easel)}`,
    terrain,
    territories: game.players.map((_, player) => ({ livery: easel.liveryOf(player), hexes: forcesOf(player) })),
    legend: legendOf(game, easel, context),
    icons: {},
    forcesOf,
    occupied: ships.map(({ hex }) => hex),
    describe(hex) {
      const told = stacks
        .get(hex)
        ?.map((ship) => `${fullName(ship, game, context)}, ${conditionOf(ship, game, context)}`);
      return told?.join("; ") ?? galaxWords[context.language].emptySpace;
    },
  };
}

/** Gives the same chart for as long as the position and the language last. */
export function charts(): (game: Game, context: Context<"galax">) => Chart {
  const sky = remembered(skyOf);
  const chart = remembered((game: Game, description: Context<"galax">["description"], language: Language) =>
    chartOf(game, sky(game.world.map.columns, game.world.map.rows), { description, language }),
  );
  return (game, { description, language }) => chart(game, description, language);
}
