/** What the page and the command make of `simulate`'s results. */

import type { Simulation } from "./types.js";

export type Tally = Omit<Simulation, "seed">;

export const NO_GAMES: Tally = { games: 0, wins: {}, draws: 0, unfinished: 0, lengths: [] };

export function winsOf({ wins }: Tally, player: string): number {
  return Object.hasOwn(wins, player) ? (wins[player] ?? 0) : 0;
}

/** The games of both. */
export function added(one: Tally, other: Tally): Tally {
  const players = Object.keys({ ...one.wins, ...other.wins });
  return {
    games: one.games + other.games,
    wins: Object.fromEntries(players.map((player) => [player, winsOf(one, player) + winsOf(other, player)])),
    draws: one.draws + other.draws,
    unfinished: one.unfinished + other.unfinished,
    lengths: [...one.lengths, ...other.lengths],
  };
}

export interface Share {
  share: number;
  low: number;
  high: number;
}

/** Standard deviations that hold 95% and 99%. */
const [LIKELY, CLEAR] = [1.96, 2.576];

/** With Wilson's interval, which stays honest for few games and for shares near none or all. */
export function shareOf(count: number, games: number, z = LIKELY): Share {
  if (!games) return { share: 0, low: 0, high: 1 };
  const [share, weight] = [count / games, (z * z) / games];
  const middle = (share + weight / 2) / (1 + weight);
  const margin = (z * Math.sqrt((share * (1 - share) + weight / 4) / games)) / (1 + weight);
  return { share, low: Math.max(middle - margin, 0), high: Math.min(middle + margin, 1) };
}

export function gamesWon({ games, draws, unfinished }: Tally): number {
  return games - draws - unfinished;
}

/** Who wins clearly more than an even part of the games that somebody won, if anybody does. */
export function favourite(tally: Tally, players: string[]): string | undefined {
  const [best] = [...players].sort((one, other) => winsOf(tally, other) - winsOf(tally, one));
  const isClear = best !== undefined && shareOf(winsOf(tally, best), gamesWon(tally), CLEAR).low > 1 / players.length;
  return isClear ? best : undefined;
}

/** The lengths of the games that ended, shortest first. */
export function endings({ lengths, games, unfinished }: Tally): number[] {
  return [...lengths].sort((one, other) => one - other).slice(0, games - unfinished);
}

/** The turn by which half of all the games were over, if so many ended. */
export function medianLength(tally: Tally): number | undefined {
  return endings(tally)[Math.ceil(tally.games / 2) - 1];
}
