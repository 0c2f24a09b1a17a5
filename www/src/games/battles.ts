/** Each game's part of the calculator. */

import type { GameId } from "turnwright";
import { battlePage as galax } from "./galax/battle.js";
import { battlePage as galaxy2 } from "./galaxy2/battle.js";
import { battlePage as hive } from "./hive/battle.js";
import type { BattlePage } from "./page.js";
import { battlePage as sectors } from "./sectors/battle.js";

export const BATTLE_PAGES: { [G in GameId]: BattlePage<G> } = { galaxy2, hive, galax, sectors };

export function battlePage(game: GameId): BattlePage<GameId> {
  return BATTLE_PAGES[game] as unknown as BattlePage<GameId>;
}
