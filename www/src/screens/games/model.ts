/** The games that this browser plays and those that it runs. */

import { describeGame, type GameId, type TurnwrightError } from "turnwright";
import { kept } from "../../store/kept.js";
import { type FileListing, filesOf, letterFiles } from "../../store/letters.js";
import { forgetOpened, type OpenedGame, openedGames } from "../../store/opened.js";
import { type Listing, SavedGame } from "../../store/saved.js";
import { removeSolo, type SoloListing, soloGames } from "../../store/solo.js";
import { tableStore } from "../../store/table.js";
import { exportCampaign } from "../parts/export.js";
import type { Host } from "../parts/host.js";
import { type Draft, loadDraft } from "../setup/draft.js";

export interface PlayedGame extends OpenedGame {
  /** Empty for somebody who only watches. */
  seat: string;
  deadline: string;
  /** Whether the orders, as they now stand, were copied for the GM. */
  handedIn: boolean;
}

function withSeat(game: OpenedGame): PlayedGame {
  const seat = game.holder || kept.seat(game).get();
  const handedIn = kept.handedIn(game, seat).get() === kept.orders(game, seat).get();
  return { ...game, seat, deadline: game.over ? "" : kept.deadline(game).get(), handedIn };
}

export interface RunGame extends Listing {
  /** Which of the saves of this game it is, from the oldest, and how many there are. */
  copy: number;
  copies: number;
  deadline: string;
}

function amongCopies(listing: Listing, _: number, all: Listing[]): RunGame {
  const { gameId: id, turn, over } = listing;
  const byAge = (a: Listing, b: Listing) => (a.createdAt ?? 0) - (b.createdAt ?? 0) || a.id.localeCompare(b.id);
  const copies = all.filter(({ gameId }) => gameId === id).sort(byAge);
  const deadline = over ? "" : kept.deadline({ id, turn }).get();
  return { ...listing, copy: copies.indexOf(listing) + 1, copies: copies.length, deadline };
}

export class Games {
  played: PlayedGame[] = [];
  run: RunGame[] = [];
  solo: SoloListing[] = [];
  byLetter: FileListing[] = [];
  /** The games whose sign-up is open. */
  drafts: Draft[] = [];
  refusal: TurnwrightError | undefined;
  /** Whether the store could not be read. */
  blocked = false;

  constructor(private readonly host: Host) {}

  async load(): Promise<void> {
    const [{ listings, blocked }, opened] = await Promise.all([SavedGame.list(), openedGames()]);
    [this.run, this.blocked, this.played] = [listings.map(amongCopies), blocked, opened.map(withSeat)];
    [this.solo, this.byLetter] = await Promise.all([soloGames(), filesOf()]);
    this.drafts = describeGame()
      .flatMap(({ id }) => loadDraft(id as GameId) ?? [])
      .filter(({ signUp }) => signUp.open);
  }

  async forget(game: PlayedGame): Promise<void> {
    const { id, seat, holder } = game;
    for (let turn = 1; turn <= game.turn; turn++) {
      kept.orders({ id, turn }, seat).set("");
      kept.handedIn({ id, turn }, seat).set(undefined);
    }
    if (!holder) kept.seat(game).set("");
    tableStore(id).forget();
    await forgetOpened(game);
    await this.load();
    this.host.redraw();
  }

  async export({ id }: Listing): Promise<void> {
    const saved = await SavedGame.open(id, this.host.redraw);
    if (saved?.value) exportCampaign(id, saved.value.campaign);
    this.refusal = saved?.error;
    await this.load();
    this.host.redraw();
  }

  async deleteFile({ id }: FileListing): Promise<void> {
    await letterFiles.remove(id);
    await this.load();
    this.host.redraw();
  }

  async deleteSolo(game: SoloListing): Promise<void> {
    await removeSolo(game);
    await this.load();
    this.host.redraw();
  }

  async delete({ id }: Listing): Promise<void> {
    await SavedGame.remove(id);
    await this.load();
    this.host.redraw();
  }
}
