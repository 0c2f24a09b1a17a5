/** The diagrams of Hive's rules. */

import { svg } from "lit-html";
import { amend, type Change, newGame, validateOrders } from "turnwright";
import { excerpt } from "../../board/excerpt.js";
import { INK } from "../../board/palette.js";
import { signsOfOrders } from "../../board/signs.js";
import type { Context } from "../page.js";
import type { Diagrams } from "../rules.js";
import { GROUND } from "./hexes.js";
import { BUILDINGS } from "./pieces.js";
import { scenes } from "./scene.js";

type Ops = Change<"hive">[];

const DIRECTIONS = ["SU", "RU", "RD", "SD", "LD", "LU"];
/** Rome's capitol is at E6 and Carthage's at I6. Each text is a row's start, and the rest is sea. */
const LANDS = { whole: "~~........", parted: "~~...~~..." };
const LAND_ROWS = [3, 4, 5, 6, 7];

function staged(land: keyof typeof LANDS, changes: Ops, orders: string[], context: Context<"hive">) {
  const { rows, columns } = context.description.tables;
  const row = (_: unknown, index: number) => (LAND_ROWS.includes(index) ? LANDS[land] : "").padEnd(columns, GROUND.sea);
  const players = [
    { name: "Rome", capitol: "E6" },
    { name: "Carthage", capitol: "I6" },
  ];
  const start = newGame<"hive">({ game: "hive", seed: "diagram", players, map: Array.from({ length: rows }, row) });
  const state = amend(start, changes, "A diagram");
  const read = validateOrders(state, "Rome", orders.join("\n")).orders;
  return {
    scene: scenes()(state, context),
    signs: signsOfOrders(read, 0, BUILDINGS).map((sign) => ({ ...sign, count: undefined })),
  };
}

const garrison = (hex: string, player: string, armies: number): Ops => [
  { op: "set-owner", hex, player },
  { op: "set-units", hex, armies },
];

export const diagrams: Diagrams<"hive"> = {
  directions(context) {
    const orders = DIRECTIONS.map((direction) => `move 1 army from E6 ${direction}`);
    const { signs } = staged("whole", [{ op: "set-units", hex: "E6", armies: 6 }], orders, context);
    // The arrows would cover the armies' counter.
    const { scene } = staged("whole", [{ op: "set-units", hex: "E6", armies: 0 }], [], context);
    const from = scene.grid.centre("E6");
    const names = signs.map(({ path }, index) => {
      const { x, y } = scene.grid.centre(path.at(-1) ?? "");
      // Above the arrow that points up stands its hex's name, so that label goes beside it.
      const [across, down] = index ? [(x - from.x) / 5, (y - from.y) / 5] : [17, 4];
      return svg`<text class="board-figure" font-size="15" x=${x + across} y=${y + down + 5} fill=${INK}>${DIRECTIONS[index]}</text>`;
    });
    return excerpt(scene, ["E5", "E7"], signs, names);
  },
  ride(context) {
    const changes: Ops = [...garrison("F6", "Rome", 1), { op: "set-units", hex: "E6", cavalry: 2 }];
    const { scene, signs } = staged("whole", changes, ["2 cav E6 -> F6 -> G6"], context);
    return excerpt(scene, ["D6", "H6", "G6"], signs);
  },
  assault(context) {
    const changes: Ops = [
      ...garrison("G6", "Carthage", 8),
      { op: "set-building", hex: "G6", building: "fortress" },
      ...garrison("G5", "Rome", 4),
      ...garrison("F5", "Rome", 3),
      ...garrison("H5", "Rome", 3),
      { op: "set-units", hex: "E6", airwings: 1 },
    ];
    const orders = ["attack G6 with everything from F5 and G5 and H5", "airwing at E6 supports G6"];
    const { scene, signs } = staged("whole", changes, orders, context);
    return excerpt(scene, ["E6", "G5", "H6"], signs);
  },
  landing(context) {
    const fleet: Ops = [{ op: "set-units", hex: "F5", player: "Rome", destroyers: 1, transports: 1, armies: 1 }];
    const orders = ["sail 1 destroyer and 1 loaded transport from F5 to G6", "unload all from G6 to H6"];
    const { scene, signs } = staged("parted", fleet, orders, context);
    return excerpt(scene, ["E6", "F5", "H6", "I6"], signs);
  },
};
