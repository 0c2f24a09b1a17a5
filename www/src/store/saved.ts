/** Games saved in the browser. Each save counts its revisions, so that one tab never overwrites another's. */

import type { DBSchema, IDBPDatabase } from "idb";
import { type Campaign, type GameId, openCampaign } from "turnwright";
import { type Attempt, attempt } from "../engine/attempt.js";
import { database } from "./database.js";
import { storedId } from "./identity.js";

/** The small part of a save, which is written on every keystroke. */
export interface Listing {
  id: string;
  revision: number;
  game: GameId;
  /** The stored id of the game itself: copies of it share this. */
  gameId: string;
  title?: string | null;
  turn: number;
  players: string[];
  /** These three are absent until a save of release 0.1.0 is written again. */
  colors?: string[];
  over?: boolean;
  createdAt?: number;
  savedAt: number;
  inbox: Campaign["inbox"];
}

interface Schema extends DBSchema {
  listings: { key: string; value: Listing };
  campaigns: { key: string; value: Campaign };
}

const withStore = database<Schema>("turnwright", (created) => {
  created.createObjectStore("listings", { keyPath: "id" });
  created.createObjectStore("campaigns");
});

/** Games whose latest change is not in the store. They last as long as the tab. */
const unsaved = new Map<string, SavedGame>();

addEventListener("beforeunload", (event) => {
  if ([...unsaved.values()].some(({ status }) => status !== "saving")) event.preventDefault();
});

export class SavedGame {
  status: "saved" | "saving" | "failed" | "conflict" = "saved";
  private written: Campaign | undefined;
  private writing = false;

  private constructor(
    readonly id: string,
    public campaign: Campaign,
    private revision: number,
    private readonly createdAt: number | undefined,
    private readonly changed: () => void,
  ) {}

  static create(campaign: Campaign, changed: () => void): SavedGame {
    const saved = new SavedGame(crypto.getRandomValues(new Uint32Array(2)).join(""), campaign, 0, Date.now(), changed);
    // Asks the browser not to clear the store when it runs short of room.
    navigator.storage?.persist?.();
    saved.update(campaign);
    return saved;
  }

  /** Nothing if this browser has no such save. With `stored`, what this tab could not save is given up. */
  static async open(id: string, changed: () => void, stored = false): Promise<Attempt<SavedGame> | undefined> {
    if (stored) unsaved.delete(id);
    const held = unsaved.get(id);
    if (held) return { value: held };
    const read = async (store: IDBPDatabase<Schema>) => {
      const transaction = store.transaction(["listings", "campaigns"]);
      return Promise.all([transaction.objectStore("listings").get(id), transaction.objectStore("campaigns").get(id)]);
    };
    const [listing, campaign] = await withStore(read).catch(() => []);
    if (!listing || !campaign) return undefined;
    return attempt(() => {
      const saved = new SavedGame(
        id,
        openCampaign({ ...campaign, inbox: listing.inbox }),
        listing.revision,
        listing.createdAt,
        changed,
      );
      saved.written = saved.campaign;
      return saved;
    });
  }

  /** The latest first. `blocked` says that the store could not be read. */
  static async list(): Promise<{ listings: Listing[]; blocked: boolean }> {
    const stored = await withStore((store) => store.getAll("listings")).catch(() => undefined);
    const held = [...unsaved.values()].map((saved) => saved.listing());
    const listings = [...held, ...(stored ?? []).filter(({ id }) => !unsaved.has(id))];
    return { listings: listings.sort((a, b) => b.savedAt - a.savedAt), blocked: !stored };
  }

  static async remove(id: string): Promise<void> {
    unsaved.delete(id);
    const erase = async (store: IDBPDatabase<Schema>) => {
      const transaction = store.transaction(["listings", "campaigns"], "readwrite");
      await Promise.all([
        transaction.objectStore("listings").delete(id),
        transaction.objectStore("campaigns").delete(id),
        transaction.done,
      ]);
    };
    // A blocked store holds nothing to erase.
    await withStore(erase).catch(() => {});
  }

  update(campaign: Campaign): void {
    this.campaign = campaign;
    unsaved.set(this.id, this);
    if (this.status === "saved") this.status = "saving";
    if (this.status !== "conflict") this.flush();
  }

  private listing(): Listing {
    const { state, inbox } = this.campaign;
    const { game, title, turn } = state;
    return {
      id: this.id,
      revision: this.revision + 1,
      game,
      gameId: storedId(state),
      title,
      turn,
      players: state.players.map(({ name }) => name),
      colors: state.players.map(({ color }) => color),
      over: !!state.outcome,
      createdAt: this.createdAt,
      savedAt: Date.now(),
      inbox,
    };
  }

  private async flush(): Promise<void> {
    if (this.writing) return;
    this.writing = true;
    try {
      while (this.written !== this.campaign && (await withStore((store) => this.write(store))));
      this.status = this.written === this.campaign ? "saved" : "conflict";
    } catch {
      this.status = "failed";
    }
    if (this.status === "saved") unsaved.delete(this.id);
    this.writing = false;
    this.changed();
  }

  /** Returns false, writing nothing, if another tab has changed the save. One that is gone is written anew. */
  private async write(store: IDBPDatabase<Schema>): Promise<boolean> {
    const transaction = store.transaction(["listings", "campaigns"], "readwrite");
    const done = transaction.done.then(
      () => true,
      () => false,
    );
    const stored = await transaction.objectStore("listings").get(this.id);
    if (stored && stored.revision !== this.revision) return false;
    const [campaign, listing] = [this.campaign, this.listing()];
    const onlyOrders = (["state", "undone", "options", "aside"] as const).every(
      (key) => this.written?.[key] === campaign[key],
    );
    if (!onlyOrders || !stored) await transaction.objectStore("campaigns").put(campaign, this.id);
    await transaction.objectStore("listings").put(listing);
    if (!(await done)) throw transaction.error;
    [this.written, this.revision] = [campaign, listing.revision];
    return true;
  }
}
