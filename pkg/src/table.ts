/** Playing an open-board game in a thread, without a GM. */

import { call } from "./engine.js";
import type * as Returned from "./generated/shared.returned.js";
import type { State, Update } from "./types.js";

export type {
  SealSecret,
  SeatStatus,
  ThreadDoubt,
  ThreadDoubtKind,
  ThreadSeat,
  TurnSeal,
} from "./generated/shared.returned.js";

export interface ThreadReading extends Omit<Returned.ThreadReading, "next" | "update"> {
  /** The public view after the turn, once that is complete. */
  next: State | null;
  /** The turn as a GM would publish it. Null also if the game ended by players' leaving, with no turn played. */
  update: Update | null;
}

/** The public view from which the players go on by themselves. */
export function withoutGm(state: State): State {
  return call("withoutGm", [state]);
}

export function isWithoutGm(view: State): boolean {
  return call("isWithoutGm", [view]);
}

/** The line to post and the secret to keep. Faulty orders are left out. It replaces the player's seals in `thread`. */
export function sealTurn(
  view: State,
  player: string,
  orders: string,
  options?: { thread?: string },
): Returned.TurnSeal {
  return call("sealTurn", [view, player, orders, options]);
}

/** The opening, as messages of under 2,000 characters. Throws until all seals are in. Post only one opening a turn. */
export function openTurn(view: State, secret: Returned.SealSecret, thread: string): string[] {
  return call("openTurn", [view, secret, thread]);
}

/** Who has sealed and opened, what is in doubt, and the turn once it is complete. */
export function readThread(view: State, thread: string): ThreadReading {
  return call("readThread", [view, thread]);
}

/** The line by which `player` votes to play this turn without `absent`, or to put them out of the game `forGood`. */
export function goOnWithout(view: State, player: string, absent: string, options?: { forGood?: boolean }): string {
  return call("goOnWithout", [view, player, absent, options]);
}

/** The line by which a player resigns. */
export function leaveGame(view: State, player: string): string {
  return call("leaveGame", [view, player]);
}
