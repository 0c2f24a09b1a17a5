/** Each game's part of playing alone, loaded when it is first needed. */

import type { GameId } from "turnwright";
import type { SoloPage } from "../../games/solo.js";
import { loadCampaign } from "./campaigns.js";

const IMPORTS: { [G in GameId]: () => Promise<{ soloPage: SoloPage<G> }> } = {
  galaxy2: () => import("../../games/galaxy2/solo.js"),
  hive: () => import("../../games/hive/solo.js"),
  galax: () => import("../../games/galax/solo.js"),
  sectors: () => import("../../games/sectors/solo.js"),
};

/** Loads the game's board too. */
export async function loadSolo(game: GameId): Promise<SoloPage<GameId>> {
  const load: () => Promise<{ soloPage: unknown }> = IMPORTS[game];
  const [{ soloPage }] = await Promise.all([load(), loadCampaign(game)]);
  return soloPage as SoloPage<GameId>;
}
