/** Short names for GALAX's generated types. */

import type { Advice, Description, Question, State } from "turnwright";

export type Game = State<"galax">;
export type Ship = Game["world"]["ships"][number];
export type Facing = Ship["facing"];
export type Tables = Description<"galax">["tables"];
export type Design = NonNullable<Question<"galax">["ships"]>[number];
export type AimAdvice = Extract<Advice<"galax">, { hexes: unknown }>;
export type VolleyAdvice = Extract<Advice<"galax">, { chart: unknown }>;
export type FleetAdvice = Extract<Advice<"galax">, { faults: unknown }>;

/** Clockwise from the top. */
export const FACINGS: Facing[] = ["N", "NE", "SE", "S", "SW", "NW"];

/** Tells a ship from all others, in a position or an event. */
export const keyOf = ({ owner, name }: Pick<Ship, "owner" | "name">) => `${owner} ${name}`;

export const hullOf = ({ hull }: Pick<Design, "hull">, { hulls }: Tables) =>
  hulls.find(({ id }) => id === hull) as Tables["hulls"][number];
