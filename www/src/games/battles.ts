/** Each game's part of the calculator. */

import type { GameId } from "turnwright";
import { battlePage as galaxy2 } from "./galaxy2/battle.js";
import type { BattlePage } from "./page.js";

export const BATTLE_PAGES: { [G in GameId]?: BattlePage<G> } = {
  galaxy2,
};

export function battlePage(game: GameId): BattlePage<GameId> {
  return BATTLE_PAGES[game] as BattlePage<GameId>;
}
