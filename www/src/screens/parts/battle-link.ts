import type { Battle, Note, Player } from "turnwright";
import { fragmentFor } from "../../store/address.js";
import { withParameter } from "../../store/parameters.js";
import { storedSum } from "../../store/sum.js";
import type { Role } from "../../ui/sides.js";
import type { Words } from "../../words/language.js";

/** A game's battle in the calculator. It opens in a tab of its own, so the link carries the game's language. */
export function battleAddress(
  { battle, sides, players, rolls }: Pick<Note, "battle" | "sides" | "players" | "rolls">,
  { language }: Words,
  roster: Player[] = [],
): string {
  const banner = (role: Role) => {
    const player = roster[players?.[role] ?? -1];
    return { name: sides?.[role] ?? player?.name, color: player?.color };
  };
  const banners = { attacker: banner("attacker"), defender: banner("defender") };
  const value = storedSum({ battle: battle as Battle, sides: banners, rolls: rolls ?? undefined });
  return `#${fragmentFor(value, withParameter("lang", language === "en" ? "" : language))}`;
}
