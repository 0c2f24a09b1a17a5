/** What an address asks for, as far as can be told without an engine. */

import type { GameId } from "turnwright";
import { DEFAULT_GAME, guessGame, isGame } from "../engine/games.js";

/** A plain address, such as `#rules=hive`, whatever parameters follow it. The bare address is the front door. */
export function namedScreen(fragment: string): { name: string; game: GameId } | undefined {
  const [name = "", game = DEFAULT_GAME] = (fragment.replace(/&.*/, "") || "front").split("=");
  return isGame(game) ? { name, game } : undefined;
}

/** The game whose calculator the address seems to open. That needs only the game's own small engine. */
export async function calculatorGame(fragment: string): Promise<GameId | undefined> {
  const named = namedScreen(fragment);
  return named?.name === "calculator" ? named.game : guessGame(fragment);
}

/** The engine that the address's first screen waits for, or `none`. */
export async function firstEngine(fragment: string): Promise<GameId | "full" | "none"> {
  const name = namedScreen(fragment)?.name;
  if (name === "front" || name === "rules") return "none";
  return (await calculatorGame(fragment)) ?? "full";
}
