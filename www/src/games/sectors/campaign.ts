import type { CampaignPage } from "../page.js";
import { advice } from "./advice.js";
import styles from "./campaign.css";
import { position, replay } from "./position.js";
import { pin, setupPanel } from "./setup.js";

export const campaignPage: CampaignPage<"sectors"> = { styles, position, replay, setup: setupPanel, pin, advice };
