/** The positions that this browser has reached, by which it notices one that was changed between two links. */

import { decodeState, encodeState, type State } from "turnwright";
import { attempt } from "../engine/attempt.js";
import { keptKeys, recall, remember } from "./drafts.js";
import { storedId } from "./identity.js";

/** Older ones are forgotten, as the store is small. */
const TURNS_KEPT = 6;

const key = (id: string, turn: number) => `position ${id} ${turn}`;
const packed = (state: State) => encodeState(state, { format: "packed" });

/** As link fragments. */
export function versionsOf(id: string, turn: number): string[] {
  return recall(key(id, turn))?.split("\n") ?? [];
}

/** Keeps it beside any other version of that turn. */
export function notePosition(state: State): void {
  const [id, { turn }] = [storedId(state), state];
  remember(key(id, turn), [...new Set([...versionsOf(id, turn), packed(state)])].join("\n"));
  remember(key(id, turn - TURNS_KEPT), "");
  remember(key(id, 0), "met");
}

/** Whether this browser has reached a later turn of the game. */
export function hasGonePast(state: State): boolean {
  const prefix = `position ${storedId(state)} `;
  return keptKeys().some((each) => each.startsWith(prefix) && Number(each.slice(prefix.length)) > state.turn);
}

/** `unseen` if this browser knows the game but not at this turn; `new` if it does not know the game. */
export function comparePosition(state: State): "same" | "changed" | "unseen" | "new" {
  const id = storedId(state);
  const seen = versionsOf(id, state.turn).flatMap((version) => attempt(() => decodeState<State>(version)).value ?? []);
  if (seen.length) return seen.map(packed).includes(packed(state)) ? "same" : "changed";
  return recall(key(id, 0)) ? "unseen" : "new";
}
