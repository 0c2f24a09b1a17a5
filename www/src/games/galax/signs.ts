/** GALAX's orders as the board's arrows and badges, and where they leave the ships. */

import type { Accepted, Marking } from "turnwright";
import { ICONS, type Sign, signsOf } from "../../board/signs.js";
import type { Ship } from "./types.js";

export const BADGES = {
  aim: "M-4.6 0A4.6 4.6 0 1 0 4.6 0A4.6 4.6 0 1 0-4.6 0ZM-3.2 0A3.2 3.2 0 1 0 3.2 0A3.2 3.2 0 1 0-3.2 0ZM-1.2-1.2H1.2V1.2H-1.2ZM-.7-6.5H.7V-4.6H-.7ZM-.7 4.6H.7V6.5H-.7ZM-6.5-.7H-4.6V.7H-6.5ZM4.6-.7H6.5V.7H4.6Z",
  turn: "M-5 5V1Q-5-3.5 0-3.5H1V-6L6-2.2 1 1.6V-1H0Q-2.5-1-2.5 1V5Z",
  hold: "M-4-4.5H-1.2V4.5H-4ZM1.2-4.5H4V4.5H1.2Z",
  "hold-fire": ICONS.ban,
  launch: "M0-6 4.5 2.5 0 .5-4.5 2.5ZM-5 4H5V5.8H-5Z",
  dock: "M-1.3-6H1.3V-2H4L0 2.5-4-2H-1.3ZM-6 1H-4.2V4H4.2V1H6V5.8H-6Z",
  undock: "M-1.3 2.5H1.3V-1.5H4L0-6-4-1.5H-1.3ZM-6 1H-4.2V4H4.2V1H6V5.8H-6Z",
  repair: "M-1.7-5H1.7V-1.7H5V1.7H1.7V5H-1.7V1.7H-5V-1.7H-1.7Z",
  transfer: "M1.5-6.5-4.5 1H-.7L-1.5 6.5 4.5-1H.7Z",
  wreck: ICONS.raid,
};

export function markingOf<Kind extends Marking["kind"]>({ markings = [] }: { markings?: Marking[] }, kind: Kind) {
  return markings.find((marking): marking is Extract<Marking, { kind: Kind }> => marking.kind === kind);
}

/** An arrow with the number of hexes flown, or a badge for turning on the spot. */
export function courseSign(path: string[], player: number): Sign {
  const count = path.filter((hex, index) => index > 0 && hex !== path[index - 1]).length;
  return count ? { kind: "move", path, player, count } : { kind: "badge", path, player, icon: BADGES.turn };
}

function shipSigns(marking: Marking, hex: string, player: number): Sign[] {
  switch (marking.kind) {
    case "course":
      return [courseSign(marking.path, player)];
    case "aim":
      // The count stands at the target, since a ship's lines of fire leave it close together.
      return signsOf(marking, player, {}).flatMap((line): Sign[] => [
        ...(marking.range ? [{ ...line, count: undefined }] : []),
        { kind: "badge", path: [marking.at], player, count: line.count, icon: BADGES.aim },
      ]);
    case "hold":
    case "hold-fire":
    case "launch":
    case "dock":
    case "undock":
    case "repair":
    case "transfer":
      return [{ kind: "badge", path: [hex], player, icon: BADGES[marking.kind] }];
    default:
      return [];
  }
}

export function orderSigns(orders: Accepted[], player: number): Sign[] {
  return orders.flatMap((order) =>
    (order.markings ?? [])
      .flatMap((marking) => shipSigns(marking, markingOf(order, "ship")?.at ?? "", player))
      .map((sign) => ({ ...sign, orders: [order], told: [order.reading] })),
  );
}

/** `orders` are those of the ship's owner. */
export const ordersOf = ({ name }: Ship, orders: Accepted[]) =>
  orders.filter((order) => markingOf(order, "ship")?.name === name);

/** The ship as its orders leave it. It is the same object if they neither move nor launch it. */
export function afterOrders(ship: Ship, orders: Accepted[]): Ship {
  const last = ordersOf(ship, orders).findLast((order) => markingOf(order, "course") ?? markingOf(order, "launch"));
  const end = last && markingOf(last, "ship");
  return end ? { ...ship, hex: end.at, facing: end.facing, carriedBy: undefined } : ship;
}
