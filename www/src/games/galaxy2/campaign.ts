import type { CampaignPage } from "../page.js";
import adviceStyles from "./advice.css";
import { advice } from "./advice.js";

export const campaignPage: CampaignPage<"galaxy2"> = {
  styles: adviceStyles,
  position: () => () => "",
  advice,
};
