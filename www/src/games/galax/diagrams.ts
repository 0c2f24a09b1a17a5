/** The diagrams of GALAX's rules. */

import { newGame, type Setup, validateOrders } from "turnwright";
import { excerpt } from "../../board/excerpt.js";
import type { Context } from "../page.js";
import type { Diagrams } from "../rules.js";
import { charts } from "./scene.js";
import { afterOrders, orderSigns } from "./signs.js";
import { drawGhosts } from "./stacks.js";

type Ship = NonNullable<Setup<"galax">["players"][number]["ships"]>[number];

/** Each side has one ship, and its orders. A dashed ship marks where a move ends. */
function staged(sides: [Ship, string][], hexes: string[], context: Context<"galax">) {
  const players = sides.map(([ship], index) => ({ name: index ? "Carthage" : "Rome", ships: [ship] }));
  const state = newGame<"galax">({ game: "galax", seed: "diagram", scenario: "skirmish", players });
  const orders = players.map(({ name }, index) => validateOrders(state, name, sides[index]?.[1] ?? "").orders);
  const { ships } = state.world;
  const ends = ships.map((ship) => afterOrders(ship, orders[ship.owner] ?? [])).filter((end) => !ships.includes(end));
  const chart = charts()(state, context);
  return excerpt(chart, hexes, orders.flatMap(orderSigns), drawGhosts(ends, new Set(), chart));
}

export const diagrams: Diagrams<"galax"> = {
  course: (context) =>
    staged(
      [
        [{ hull: "destroyer", hex: "0607", facing: "N" }, "Destroyer 1: 1 R 1"],
        [{ hull: "gunboat", hex: "2018" }, ""],
      ],
      ["0607", "0706"],
      context,
    ),
  guess: (context) =>
    staged(
      [
        [
          { hull: "cruiser", hex: "0407", facing: "NE", weapons: ["laser", "laser", "laser"] },
          "Cruiser 1: lasers at 0605, 0707 and 0806",
        ],
        [{ hull: "gunboat", hex: "0906", facing: "SW" }, "Gunboat 1: 2"],
      ],
      ["0407", "0605", "0906"],
      context,
    ),
};
