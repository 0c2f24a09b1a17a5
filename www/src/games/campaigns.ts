/** Each game's part of the site. */

import type { GameId } from "turnwright";
import { campaignPage as galax } from "./galax/campaign.js";
import { campaignPage as galaxy2 } from "./galaxy2/campaign.js";
import { campaignPage as hive } from "./hive/campaign.js";
import type { CampaignPage } from "./page.js";
import { campaignPage as sectors } from "./sectors/campaign.js";

export const CAMPAIGN_PAGES: { [G in GameId]: CampaignPage<G> } = { galaxy2, hive, galax, sectors };

export function campaignPage(game: GameId): CampaignPage<GameId> {
  return CAMPAIGN_PAGES[game] as unknown as CampaignPage<GameId>;
}
