/** A player's side of a game without a GM, as it travels to another browser: after the game's own link. */

import { decodeState, encodeState } from "turnwright";
import { type Attempt, attempt } from "../engine/attempt.js";
import { parameter } from "./parameters.js";

/** Left off, so that a link has only one. */
const KEY = "packed=";

export function withSide(side: object): string {
  return `&side=${encodeState(side, { format: "packed" }).slice(KEY.length)}`;
}

/** Nothing if the link carries no side. What it holds is still to be checked. */
export function sideIn(link: string): Attempt<unknown> | undefined {
  const packed = parameter(link, "side");
  return packed === undefined ? undefined : attempt(() => decodeState(KEY + packed));
}
