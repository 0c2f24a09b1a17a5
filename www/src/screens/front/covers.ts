/** The pictures of the front door. scripts/covers.ts draws them once, at build time, so that the page needs no engine. */

import { decodeState, describeGame, type GameId, type Update } from "turnwright";
import { excerpt } from "../../board/excerpt.js";
import { campaignPage as galax } from "../../games/galax/campaign.js";
import { cover } from "../../games/galaxy2/cover.js";
import type { View } from "../../games/galaxy2/scene.js";
import { campaignPage as hive } from "../../games/hive/campaign.js";
import type { CampaignPage } from "../../games/page.js";
import { campaignPage as sectors } from "../../games/sectors/campaign.js";
import { addedStyles } from "../../ui/styles.js";

const BOARDS: Record<string, unknown> = { hive, galax, sectors };

/** `link` holds a played turn, and `hexes` are the corners of the part to show. */
export function coverOf(game: GameId, link: string, hexes: string[]): { drawing: unknown; styles: string[] } {
  const { view, report, next } = decodeState<Update>(link);
  if (game === "galaxy2") return { drawing: cover(next as View), styles: addedStyles() };
  const { map, styles = "" } = BOARDS[game] as CampaignPage<GameId>;
  const context = { language: next.language, description: describeGame(game) };
  const deeds = map?.deeds({ ...context, before: view, report, after: next }) ?? [];
  // A ship's every line of fire would hide the ships.
  const shots = new Map(deeds.filter(({ kind }) => kind === "aim").map((deed) => [deed.path[0], deed]));
  const fights = [...deeds.filter(({ kind }) => kind !== "badge" && kind !== "aim"), ...shots.values()].map((deed) => ({
    ...deed,
    count: undefined,
  }));
  return { drawing: map && excerpt(map.scene(next, context), hexes, fights), styles: [...addedStyles(), styles] };
}
