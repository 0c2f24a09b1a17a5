import type { CampaignPage } from "../page.js";
import { advice } from "./advice.js";
import styles from "./board.css";
import { position, replay } from "./position.js";
import { pin, setup } from "./setup.js";

export const campaignPage: CampaignPage<"hive"> = { styles, position, replay, setup, pin, advice };
