/** What is in each hex, and how that is written. */

import type { Description, State } from "turnwright";
import { placeOf } from "./grid.js";

export type Game = State<"hive">;
export type Tables = Description<"hive">["tables"];
export type Province = Game["world"]["provinces"][number];
export type Fleet = Game["world"]["fleets"][number];

/** The original's letters, or plain numbers. */
export type Notation = "letters" | "numbers";

export interface Hex {
  name: string;
  sea: boolean;
  province: Province | undefined;
  fleets: Fleet[];
  /** The player whose capitol it is. */
  founder: number | undefined;
}

export function hexesOf({ world }: Game): (name: string) => Hex {
  const provinces = new Map(world.provinces.map((province) => [province.hex, province]));
  const founders = new Map(world.nations.map(({ capitol }, player) => [capitol, player]));
  return (name) => {
    const [column, row] = placeOf(name);
    const sea = world.map[row]?.[column] === "~";
    const fleets = sea ? world.fleets.filter(({ hex }) => hex === name) : [];
    return { name, sea, province: provinces.get(name), fleets, founder: founders.get(name) };
  };
}

/** a is 1 and z is 26; a larger count takes several letters. */
function letters(count: number): string {
  return "z".repeat(Math.floor(count / 26)) + (count % 26 ? String.fromCharCode(96 + (count % 26)) : "");
}

export function garrisonText({ armies = 0, cavalry = 0 }: Province, notation: Notation): string {
  if (notation === "letters") return letters(armies) + letters(cavalry).toUpperCase();
  return [armies || "", cavalry ? `${cavalry}c` : ""].join(" ").trim();
}

export function fleetText(
  { destroyers = 0, transports = 0, armies = 0, cavalry = 0 }: Fleet,
  notation: Notation,
): string {
  const cargo = armies + cavalry;
  if (notation === "letters")
    return letters(destroyers).toUpperCase() + (transports ? letters(transports) + (letters(cargo) || "-") : "");
  return [destroyers ? `${destroyers}d` : "", transports ? `${transports}t${cargo || ""}` : ""].join(" ").trim();
}

export const NOTATION_KEY: Record<Notation, string> = {
  letters: "a–z: 1–26 armies.  A–Z: cavalry, or destroyers.  At sea, two small letters: transports, then units aboard.",
  numbers: "5 2c: 5 armies and 2 cavalry.  1d 3t2: 1 destroyer and 3 transports with 2 units aboard.",
};

/** A hex in a sentence, for the panel under the map and for screen readers. */
export function describe({ name, sea, province, fleets, founder }: Hex, { players }: Game, tables: Tables): string {
  const listed = (counts: Record<string, number | undefined>) =>
    tables.units
      .flatMap(({ id, name, plural }) => (counts[id] ? `${counts[id]} ${counts[id] === 1 ? name : plural}` : []))
      .join(", ");
  const fleetOf = ({ owner, destroyers, transports, armies, cavalry }: Fleet) => {
    const aboard = listed({ army: armies, cavalry });
    return `${players[owner]?.name} has ${listed({ destroyer: destroyers, transport: transports })}${aboard && `, with ${aboard} aboard`}`;
  };
  const parts = [
    sea ? "sea" : province ? `a province of ${players[province.owner]?.name}` : "unclaimed land",
    founder === undefined ? "" : `the capitol of ${players[founder]?.name}`,
    tables.buildings.find(({ id }) => id === province?.building)?.name,
    province && listed({ army: province.armies, cavalry: province.cavalry, airwing: province.airwings }),
    ...fleets.map(fleetOf),
  ];
  return `${name}: ${parts.filter(Boolean).join("; ")}.`;
}
