/** Each game's part of the site, loaded when it is first needed. */

import type { GameId } from "turnwright";
import { loadCampaignEngine } from "../../engine/load.js";
import { once } from "../../engine/release.js";
import type { CampaignPage } from "../../games/page.js";
import { addStyles } from "../../ui/styles.js";
import { loadBattles } from "./battles.js";

const IMPORTS: { [G in GameId]: () => Promise<{ campaignPage: CampaignPage<G> }> } = {
  galaxy2: () => import("../../games/galaxy2/campaign.js"),
  hive: () => import("../../games/hive/campaign.js"),
  galax: () => import("../../games/galax/campaign.js"),
  sectors: () => import("../../games/sectors/campaign.js"),
};

const pages = new Map<GameId, unknown>();

/** Loads all of a game: its engine, its board and its battles. */
export const loadCampaign = once(async (game: GameId) => {
  const load: () => Promise<{ campaignPage: { styles?: string } }> = IMPORTS[game];
  const [{ campaignPage }] = await Promise.all([load(), loadCampaignEngine(game)]);
  await loadBattles(game);
  addStyles(campaignPage.styles);
  pages.set(game, campaignPage);
});

/** Only after `loadCampaign`, which the router awaits before it opens a screen of that game. */
export function campaignPage(game: GameId): CampaignPage<GameId> {
  if (!pages.has(game)) throw new Error(`The campaigns of ${game} are not loaded.`);
  return pages.get(game) as CampaignPage<GameId>;
}
