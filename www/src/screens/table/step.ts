/** The one thing that a player has to do next. */

import type { ThreadReading } from "turnwright";
import { lineName, type Made } from "../../store/table.js";

export type Step =
  | { kind: "announce" | "pickSeat" | "watch" | "over" | "write" | "absent" | "tooLate" | "sealedElsewhere" }
  | { kind: "postSeal" | "postLeaving"; messages: string[] }
  /** Without messages until the opening has been made. */
  | { kind: "postOpening"; messages: string[] }
  | { kind: "awaitSeals" | "awaitOpenings" };

/** Those for whom the turn waits. */
export function awaited({ seats }: ThreadReading): { for: "seals" | "openings"; players: string[] } {
  const having = (wanted: string) => seats.filter(({ status }) => status === wanted).map(({ player }) => player);
  const unsealed = having("to-seal");
  return unsealed.length ? { for: "seals", players: unsealed } : { for: "openings", players: having("sealed") };
}

export function stepOf(reading: ThreadReading, player: string, made: Made): Step {
  const seat = reading.seats.find((each) => each.player === player);
  if (!seat) return { kind: "watch" };
  if (!["to-seal", "sealed", "opened"].includes(seat.status)) return { kind: "absent" };
  if (seat.status === "opened") return { kind: "awaitOpenings" };
  const latest = made.seals.at(-1);
  const isFixed = reading.hasOpenings || made.opening.length > 0;
  const leaving = made.lines[lineName("leave", player)];
  if (leaving && !isFixed) return { kind: "postLeaving", messages: [leaving] };
  if (latest && !isFixed && !seat.seals.includes(latest.secret.seal)) {
    return { kind: "postSeal", messages: [latest.seal] };
  }
  if (seat.status === "to-seal" && !made.opening.length) return { kind: isFixed ? "tooLate" : "write" };
  if (seat.status === "sealed" && !sealIn(reading, player, made)) return { kind: "sealedElsewhere" };
  const isHeldByOthers = awaited(reading).for === "seals" && seat.status === "sealed";
  return isHeldByOthers ? { kind: "awaitSeals" } : { kind: "postOpening", messages: made.opening };
}

/** The one of the player's own seals that stands in the thread. */
export function sealIn({ seats }: ThreadReading, player: string, made: Made) {
  const seat = seats.find((each) => each.player === player && each.status !== "to-seal");
  return made.seals.find(({ secret }) => seat?.seals.includes(secret.seal));
}

/** Whether the thread has a seal, a vote or a leaving in the player's name that this browser did not make. */
export function hasStrangeLine({ seats }: ThreadReading, player: string, made: Made): boolean {
  const lacks = (kind: "skip" | "remove" | "leave", about: string) => !made.lines[lineName(kind, about)];
  const isOwn = (seal: string) => made.seals.some(({ secret }) => secret.seal === seal);
  return seats.some(
    (seat) =>
      (seat.skipVotes.includes(player) && lacks("skip", seat.player)) ||
      (seat.removalVotes.includes(player) && lacks("remove", seat.player)) ||
      (seat.player === player && (!seat.seals.every(isOwn) || (seat.status === "leaves" && lacks("leave", player)))),
  );
}
