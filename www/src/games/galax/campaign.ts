import type { CampaignPage } from "../page.js";
import { advice } from "./advice.js";
import styles from "./campaign.css";
import { setup, start, tool } from "./fleets.js";
import { position } from "./position.js";
import { map, replay } from "./replay.js";

export const campaignPage: CampaignPage<"galax"> = { styles, position, replay, map, setup, start, tool, advice };
