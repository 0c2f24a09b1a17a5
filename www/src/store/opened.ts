/** The links that a player has opened: every version of every turn, and a list of their games. */

import type { DBSchema } from "idb";
import type { GameId } from "turnwright";
import { database } from "./database.js";

export interface OpenedLink {
  /** The game's, as `storedId` gives it. */
  id: string;
  /** The turn that the link asks orders for. */
  turn: number;
  /** Whose private link it is. Empty if it is everybody's. */
  holder: string;
  /** Whether it holds the turn before, too. */
  hasReport: boolean;
  fragment: string;
}

/** A game, by the latest of its links. */
export interface OpenedGame extends OpenedLink {
  game: GameId;
  title?: string | null;
  over: boolean;
  openedAt: number;
  withoutGm?: boolean;
}

interface Schema extends DBSchema {
  links: { key: number; value: OpenedLink; indexes: { game: string } };
  games: { key: [id: string, holder: string]; value: OpenedGame };
}

/** A database apart from the GM's saves, whose version a tab with an older page still expects. */
const withStore = database<Schema>("turnwright-player", (created) => {
  created.createObjectStore("links", { autoIncrement: true }).createIndex("game", "id");
  created.createObjectStore("games", { keyPath: ["id", "holder"] });
});

/** Keeps the link, and returns all of that game's in the order of their first opening. Throws if the store refuses. */
export function noteOpened(opened: OpenedGame): Promise<OpenedLink[]> {
  const { id, turn, holder, hasReport, fragment } = opened;
  return withStore(async (store) => {
    const transaction = store.transaction(["links", "games"], "readwrite");
    const [links, games] = [transaction.objectStore("links"), transaction.objectStore("games")];
    const write = async () => {
      const known = await links.index("game").getAll(id);
      if (!known.some((link) => link.fragment === fragment)) await links.add({ id, turn, holder, hasReport, fragment });
      const listed = await games.get([id, holder]);
      if (!listed || listed.turn <= turn) await games.put(opened);
      return links.index("game").getAll(id);
    };
    const [all] = await Promise.all([write(), transaction.done]);
    return all;
  });
}

/** The one opened last comes first. */
export async function openedGames(): Promise<OpenedGame[]> {
  const games = await withStore((store) => store.getAll("games")).catch(() => []);
  return games.sort((a, b) => b.openedAt - a.openedAt);
}

export function forgetOpened({ id, holder }: OpenedGame): Promise<void> {
  return withStore(async (store) => {
    const transaction = store.transaction(["links", "games"], "readwrite");
    await transaction.objectStore("games").delete([id, holder]);
    let cursor = await transaction.objectStore("links").index("game").openCursor(id);
    for (; cursor; cursor = await cursor.continue()) {
      if (cursor.value.holder === holder) await cursor.delete();
    }
    await transaction.done;
  });
}
