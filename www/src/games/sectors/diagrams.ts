/** The diagrams of the rules of Sectors. */

import { amend, type Change, newGame, validateOrders } from "turnwright";
import { excerpt } from "../../board/excerpt.js";
import { signsOfOrders } from "../../board/signs.js";
import { sectorsBoardWords } from "../../words/sectors-board.js";
import type { Context } from "../page.js";
import type { Diagrams } from "../rules.js";
import { scenes } from "./scene.js";

type Ops = (rome: string, carthage: string) => Change<"sectors">[];

function staged(changes: Ops | undefined, orders: string, hexes: string[], context: Context<"sectors">) {
  const { rome, carthage } = sectorsBoardWords[context.language].examples;
  const start = newGame<"sectors">({
    game: "sectors",
    seed: "diagram",
    players: [
      { name: rome, home: "A1" },
      { name: carthage, home: "I5" },
    ],
    map: { A2: ["metal"], B1: ["food"], B2: ["energy", "food"], D4: ["metal"], E5: ["metal-energy"], E4: ["food"] },
  });
  const state = changes ? amend(start, changes(rome, carthage), "A diagram") : start;
  const signs = signsOfOrders(validateOrders(state, rome, orders).orders, 0, {}).map((sign) =>
    sign.kind === "badge" ? sign : { ...sign, count: undefined },
  );
  return excerpt(scenes()(state, context), hexes, signs);
}

const frontier: Ops = (rome, carthage) => [
  { op: "set-owner", sector: "D4", player: rome, structure: "post" },
  { op: "set-ships", sector: "D4", player: rome, cruisers: 2, frigates: 2 },
  { op: "set-owner", sector: "E5", player: carthage, structure: "post" },
  { op: "set-ships", sector: "E5", player: carthage, frigates: 1 },
];

export const diagrams: Diagrams<"sectors"> = {
  influence: (context) => staged(undefined, "1 influence on A2\n1 influence on B2", ["A1", "A2", "B1", "B2"], context),
  attack: (context) => staged(frontier, "move 2 cruisers and 2 frigates from D4 to E5", ["D4", "E4", "E5"], context),
};
