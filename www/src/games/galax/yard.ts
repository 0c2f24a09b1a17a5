/** Fleets before a game, as they are designed, sent as links and deployed. The engine prices them and finds their faults. */

import { advise, decodeState, type Question, type TurnwrightError } from "turnwright";
import { Board } from "../../board/model.js";
import { type Attempt, attempt } from "../../engine/attempt.js";
import type { SetupContext } from "../page.js";
import { type Design, type FleetAdvice, keyOf, type Ship } from "./types.js";

/** What a fleet is built for. */
export type Terms = Pick<Question<"galax">, "scenario" | "points" | "map" | "houseRules">;

/** What a fleet's link holds. */
export interface Fleet extends Terms {
  game: "galax";
  type: "fleet";
  ships?: Design[];
}

type Context = SetupContext<"galax">;

export function isFleet(value: unknown): value is Fleet {
  const { game, type } = Object(value);
  return game === "galax" && type === "fleet";
}

/** Of the house rules, only a GM's own tables bear on a fleet. */
export function fleetFor({ scenario: named, points, map, houseRules }: Terms, ships?: Design[]): Fleet {
  const scenario = named ?? (points ? "custom" : "training");
  const tables = houseRules?.tables;
  return { game: "galax", type: "fleet", scenario, points, map, ...(tables && { houseRules: { tables } }), ships };
}

/** Without `ships`, the ready fleet is priced. */
export function priced({ scenario, points, map, houseRules }: Terms, ships?: Design[]): Attempt<FleetAdvice> {
  return attempt(
    () => advise<"galax">({ game: "galax", kind: "fleet", scenario, points, map, houseRules, ships }) as FleetAdvice,
  );
}

/** The ships with the names that the engine gives them. */
export const named = (terms: Terms, ships: Design[]) => priced(terms, ships).value?.ships ?? ships;

/** The squads of one host go to another, or with none are set free. */
export function rehosted(ships: Design[], from: Design["name"], to?: Design["name"]): Design[] {
  return ships.map((ship) => (from && ship.carriedBy === from ? { ...ship, carriedBy: to } : ship));
}

/** A ship's squads stay aboard it. A name that is taken is refused, as they could not tell the two apart. */
export function renamed(terms: Terms, ships: Design[], index: number, typed: string): Design[] | undefined {
  const before = named(terms, ships);
  const after = named(terms, before.with(index, { ...(before[index] as Design), name: typed.trim() || undefined }));
  const name = after[index]?.name;
  const isTaken = after.some((other, at) => at !== index && other.name === name);
  return isTaken ? undefined : rehosted(after, before[index]?.name, name);
}

/** The fleet of the builder that stands by itself. */
export class Workshop {
  private fleet: Fleet | undefined;

  constructor(private readonly redraw: () => void) {}

  /** The first call takes up the fleet of the link, or else a ready one. */
  open(opened: unknown, keep: (fleet: Fleet) => void): Attempt<Fleet> {
    if (!this.fleet) {
      const first = isFleet(opened) ? opened : fleetFor({ scenario: "skirmish" });
      const { value, error } = priced(first, first.ships);
      if (error) return { error };
      this.fleet = fleetFor(first, value.ships);
      keep(this.fleet);
    }
    return { value: this.fleet };
  }

  change(fleet: Fleet, keep: (fleet: Fleet) => void): void {
    this.fleet = fleet;
    keep(fleet);
    this.redraw();
  }
}

/** A side's ships, all named. A ready fleet is taken from the preview, which has a convoy's transports. */
export function designsOf({ setup, preview }: Context, side: number): Design[] {
  const own = setup.players[side]?.ships;
  const ready = preview?.world.ships
    .filter(({ owner }) => owner === side)
    .map(({ name, hull, weapons, shields, missiles, nukes, carriedBy }) => {
      return { name, hull, weapons, shields, missiles, nukes, carriedBy };
    });
  return priced(setup, own ?? (ready?.length ? ready : undefined)).value?.ships ?? own ?? [];
}

export function equip({ setup, change }: Context, side: number, ships: Design[] | undefined): void {
  change({ ...setup, players: setup.players.map((player, index) => (index === side ? { ...player, ships } : player)) });
}

/** The fleets of a new game: the link that was refused, and the ship that is being placed. */
export class Muster {
  readonly board: Board;
  /** Without an `error`, the link holds something else than a fleet. */
  refused: { side: number; link: string; error?: TurnwrightError } | undefined;
  private picked = "";

  constructor(redraw: () => void) {
    this.board = new Board(redraw);
  }

  paste(context: Context, side: number, link: string): void {
    const opened = attempt(() => decodeState(link));
    const { value, error } = isFleet(opened.value)
      ? priced(opened.value, opened.value.ships)
      : { ...opened, value: undefined };
    this.refused = value || !link ? undefined : { side, link, error };
    if (value) equip(context, side, value.ships);
    else this.board.redraw();
  }

  chosenIn({ preview }: Context): Ship | undefined {
    return preview?.world.ships.find((ship) => keyOf(ship) === this.picked);
  }

  choose(ship: Ship | undefined): void {
    this.picked = ship ? keyOf(ship) : "";
    this.board.select(ship?.hex);
  }

  /** The first tap picks a ship up, and the second puts it down. */
  pick(context: Context, hex: string): void {
    const chosen = this.chosenIn(context);
    this.choose(chosen ? undefined : context.preview?.world.ships.find((ship) => ship.hex === hex && !ship.carriedBy));
    this.board.cursor = hex;
    if (chosen && hex !== chosen.hex) this.deploy(context, chosen, { hex });
  }

  /** The side's other ships get the hexes that they are shown in, or they would close ranks. */
  deploy(context: Context, moved: Ship, place: Partial<Design>): void {
    const ships = designsOf(context, moved.owner).map((design) => {
      const shown = context.preview?.world.ships.find(
        ({ owner, name }) => owner === moved.owner && name === design.name,
      );
      const hex = design.carriedBy ? undefined : (design.hex ?? shown?.hex);
      return { ...design, hex, ...(design.name === moved.name && place) };
    });
    equip(context, moved.owner, ships);
  }
}
