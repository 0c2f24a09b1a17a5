/** Each game's part of its rules page. */

import type { GameId } from "turnwright";
import { signposts as galax } from "../../games/galax/signposts.js";
import { signposts as galaxy2 } from "../../games/galaxy2/signposts.js";
import { signposts as hive } from "../../games/hive/signposts.js";
import type { Diagrams, Signposts } from "../../games/rules.js";
import { signposts as sectors } from "../../games/sectors/signposts.js";
import { loadCampaign } from "./campaigns.js";

export const SIGNPOSTS: Record<GameId, Signposts> = { galaxy2, hive, galax, sectors };

const IMPORTS: { [G in GameId]: () => Promise<{ diagrams: Diagrams<G> }> } = {
  galaxy2: () => import("../../games/galaxy2/diagrams.js"),
  hive: () => import("../../games/hive/diagrams.js"),
  galax: () => import("../../games/galax/diagrams.js"),
  sectors: () => import("../../games/sectors/diagrams.js"),
};

/** With them come the full engine and the game's board. */
export async function loadDiagrams(game: GameId): Promise<Diagrams<GameId>> {
  const load: () => Promise<{ diagrams: unknown }> = IMPORTS[game];
  const [{ diagrams }] = await Promise.all([load(), loadCampaign(game)]);
  return diagrams as Diagrams<GameId>;
}
