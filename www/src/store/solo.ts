/** Games played alone, or by several people at one screen. Listing them needs no engine. */

import type { DBSchema } from "idb";
import type { Campaign, GameId, Level } from "turnwright";
import { database } from "./database.js";

/** Who gives a player's orders: somebody at this screen, or a bot of that level. */
export type Control = "person" | Level;

export interface SoloGame {
  campaign: Campaign;
  /** One for each of the game's players. */
  controls: Control[];
  /** Whether it is a game's guided first one, in which the rival follows a script. */
  guided: boolean;
}

interface Listing {
  id: string;
  /** Counts the writes, so that one tab never overwrites another's turn. */
  revision: number;
  game: GameId;
  /** Absent where the game's own name serves. */
  title?: string | null;
  turn: number;
  over: boolean;
  guided: boolean;
  /** In milliseconds, as `Date.now()`. */
  playedAt: number;
}

export interface SoloListing extends Listing {
  /** What opens it, without the `#`. */
  fragment: string;
}

interface Schema extends DBSchema {
  listings: { key: string; value: Listing };
  games: { key: string; value: SoloGame };
}

/** A database of its own, so that the released ones keep their version. */
const withStore = database<Schema>("turnwright-solo", (created) => {
  created.createObjectStore("listings", { keyPath: "id" });
  created.createObjectStore("games");
});

export const soloFragment = (id: string) => `solo=${id}`;

/** The one played last comes first. Empty if the store cannot be read. */
export async function soloGames(): Promise<SoloListing[]> {
  const listings = await withStore((store) => store.getAll("listings")).catch(() => []);
  return listings
    .map((listing) => ({ ...listing, fragment: soloFragment(listing.id) }))
    .sort((a, b) => b.playedAt - a.playedAt);
}
