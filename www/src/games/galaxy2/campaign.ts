import type { CampaignPage } from "../page.js";

export const campaignPage: CampaignPage<"galaxy2"> = {
  position: () => () => "",
};
