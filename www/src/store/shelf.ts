/** Games in a database of their own, each with a short listing. Listing them needs no engine. */

import type { DBSchema } from "idb";
import { database } from "./database.js";

export interface Shelved {
  id: string;
  /** Counts the writes, so that one tab never overwrites another's turn. */
  revision: number;
  /** In milliseconds, as `Date.now()`. */
  playedAt: number;
}

export interface Save<Listing, Game> {
  listing: Listing;
  game: Game;
  /** False if the store refused it. */
  isKept: boolean;
}

interface Schema extends DBSchema {
  listings: { key: string; value: Shelved };
  games: { key: string; value: unknown };
}

/** `describe` makes the rest of a game's listing. */
export function shelf<Game, Own>(name: string, describe: (game: Game) => Own) {
  type Listing = Own & Shelved;
  const withStore = database<Schema>(name, (created) => {
    created.createObjectStore("listings", { keyPath: "id" });
    created.createObjectStore("games");
  });
  /** Games that the store refused. They last as long as the tab. */
  const unkept = new Map<string, Save<Listing, Game>>();

  /** Returns false, writing nothing, if another tab has changed the save. One that is gone is written anew. */
  const put = (listing: Listing, game: Game) =>
    withStore(async (store) => {
      const transaction = store.transaction(["listings", "games"], "readwrite");
      const write = async () => {
        const stored = await transaction.objectStore("listings").get(listing.id);
        if (stored && stored.revision >= listing.revision) return false;
        await transaction.objectStore("games").put(game, listing.id);
        await transaction.objectStore("listings").put(listing);
        return true;
      };
      const [isWritten] = await Promise.all([write(), transaction.done]);
      return isWritten;
    });

  return {
    /** The one played last comes first. Empty if the store cannot be read. */
    async list(): Promise<Listing[]> {
      const stored = (await withStore((store) => store.getAll("listings")).catch(() => [])) as Listing[];
      const held = [...unkept.values()].map(({ listing }) => listing);
      return [...held, ...stored.filter(({ id }) => !unkept.has(id))].sort((a, b) => b.playedAt - a.playedAt);
    },

    /** Nothing if this browser has no such game. */
    async read(id: string): Promise<Save<Listing, Game> | undefined> {
      const [listing, game] = await withStore((store) => {
        const transaction = store.transaction(["listings", "games"]);
        return Promise.all([transaction.objectStore("listings").get(id), transaction.objectStore("games").get(id)]);
      }).catch(() => []);
      return unkept.get(id) ?? (listing && { listing: listing as Listing, game: game as Game, isKept: true });
    },

    /** Saves `game` in the place of `earlier`. Nothing if another tab has gone on with that meanwhile. */
    async write(game: Game, earlier: Pick<Shelved, "id" | "revision">): Promise<Save<Listing, Game> | undefined> {
      // Asks the browser not to clear the store when it runs short of room.
      if (!earlier.revision) navigator.storage?.persist?.();
      const listing = { ...describe(game), id: earlier.id, revision: earlier.revision + 1, playedAt: Date.now() };
      const isWritten = await put(listing, game).catch(() => undefined);
      if (isWritten === undefined) {
        unkept.set(listing.id, { listing, game, isKept: false });
        return unkept.get(listing.id);
      }
      unkept.delete(listing.id);
      return isWritten ? { listing, game, isKept: true } : undefined;
    },

    async remove(id: string): Promise<void> {
      unkept.delete(id);
      // A blocked store holds nothing to erase.
      await withStore(async (store) => {
        const transaction = store.transaction(["listings", "games"], "readwrite");
        const erasing = [transaction.objectStore("listings").delete(id), transaction.objectStore("games").delete(id)];
        await Promise.all([...erasing, transaction.done]);
      }).catch(() => {});
    },
  };
}
