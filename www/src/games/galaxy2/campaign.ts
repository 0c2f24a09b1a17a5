import type { CampaignPage } from "../page.js";
import adviceStyles from "./advice.css";
import { advice } from "./advice.js";
import positionStyles from "./position.css";
import { position } from "./position.js";

export const campaignPage: CampaignPage<"galaxy2"> = {
  styles: adviceStyles + positionStyles,
  position,
  advice,
};
