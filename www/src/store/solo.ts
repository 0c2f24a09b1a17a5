/** Games played alone, or by several people at one screen. Listing them needs no engine. */

import type { DBSchema } from "idb";
import type { Campaign, GameId, Level, Setup } from "turnwright";
import { database } from "./database.js";
import { kept } from "./kept.js";

/** Who gives a player's orders: somebody at this screen, or a bot of that level. */
export type Control = "person" | Level;

export interface SoloGame {
  campaign: Campaign;
  /** One for each of the game's players. */
  controls: Control[];
  /** What it was made from, for another like it. */
  setup: Setup;
  /** Only in a guided game, whose rival follows a script: the turns that completed a chapter. */
  taught?: number[];
}

/** The people who still have orders to give in this game. */
export function peopleIn({ campaign: { state }, controls }: SoloGame): string[] {
  const people = state.players.filter(({ out }, seat) => !out && controls[seat] === "person");
  return state.outcome ? [] : people.map(({ name }) => name);
}

interface Listing {
  id: string;
  /** Counts the writes, so that one tab never overwrites another's turn. */
  revision: number;
  game: GameId;
  /** Absent where the game's own name serves. */
  title?: string | null;
  turn: number;
  /** Whether it has ended, or only bots are left in it. */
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

/** Games that the store refused. They last as long as the tab. */
const unkept = new Map<string, SoloSave>();

export const soloFragment = (id: string) => `solo=${id}`;

/** The one played last comes first. Empty if the store cannot be read. */
export async function soloGames(): Promise<SoloListing[]> {
  const stored = await withStore((store) => store.getAll("listings")).catch(() => []);
  const held = [...unkept.values()].map(({ listing }) => listing);
  return [...held, ...stored.filter(({ id }) => !unkept.has(id))]
    .map((listing) => ({ ...listing, fragment: soloFragment(listing.id) }))
    .sort((a, b) => b.playedAt - a.playedAt);
}

export interface SoloSave {
  listing: Listing;
  game: SoloGame;
  /** False if the store refused it. */
  isKept: boolean;
}

/** Nothing if this browser has no such game. */
export async function readSolo(id: string): Promise<SoloSave | undefined> {
  const [listing, game] = await withStore((store) => {
    const transaction = store.transaction(["listings", "games"]);
    return Promise.all([transaction.objectStore("listings").get(id), transaction.objectStore("games").get(id)]);
  }).catch(() => []);
  return unkept.get(id) ?? (listing && game && { listing, game, isKept: true });
}

function listingOf(solo: SoloGame, id: string, revision: number): Listing {
  const { game, title, turn } = solo.campaign.state;
  return { id, revision, game, title, turn, over: !peopleIn(solo).length, guided: !!solo.taught, playedAt: Date.now() };
}

/** Returns false, writing nothing, if another tab has changed the save. One that is gone is written anew. */
function put(listing: Listing, game: SoloGame): Promise<boolean> {
  return withStore(async (store) => {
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
}

/** Saves `game` in the place of `earlier`. Nothing if another tab has gone on with that meanwhile. */
export async function writeSolo(
  game: SoloGame,
  earlier: Pick<Listing, "id" | "revision">,
): Promise<SoloSave | undefined> {
  const listing = listingOf(game, earlier.id, earlier.revision + 1);
  const isWritten = await put(listing, game).catch(() => undefined);
  if (isWritten === undefined) {
    unkept.set(listing.id, { listing, game, isKept: false });
    return unkept.get(listing.id);
  }
  unkept.delete(listing.id);
  return isWritten ? { listing, game, isKept: true } : undefined;
}

/** Saves a new game, and returns the fragment that opens it. */
export async function addSolo(game: SoloGame): Promise<string> {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("");
  // Asks the browser not to clear the store when it runs short of room.
  navigator.storage?.persist?.();
  await writeSolo(game, { id, revision: 0 });
  return soloFragment(id);
}

export async function removeSolo({ id, turn }: Listing): Promise<void> {
  unkept.delete(id);
  kept.soloTurn(id, turn).set(undefined);
  // A blocked store holds nothing to erase.
  await withStore(async (store) => {
    const transaction = store.transaction(["listings", "games"], "readwrite");
    const erasing = [transaction.objectStore("listings").delete(id), transaction.objectStore("games").delete(id)];
    await Promise.all([...erasing, transaction.done]);
  }).catch(() => {});
}
