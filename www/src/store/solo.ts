/** Games played alone, or by several people at one screen. Listing them needs no engine. */

import type { Campaign, GameId, Level, Setup } from "turnwright";
import { kept } from "./kept.js";
import { type Save, type Shelved, shelf } from "./shelf.js";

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

interface Described {
  game: GameId;
  /** Absent where the game's own name serves. */
  title?: string | null;
  turn: number;
  /** Whether it has ended, or only bots are left in it. */
  over: boolean;
  guided: boolean;
  /** Whether several people play it. */
  shared: boolean;
}

export interface SoloListing extends Described, Shelved {
  /** What opens it, without the `#`. */
  fragment: string;
}

export type SoloSave = Save<Described & Shelved, SoloGame>;

const solos = shelf("turnwright-solo", (solo: SoloGame): Described => {
  const { game, title, turn } = solo.campaign.state;
  const shared = solo.controls.filter((control) => control === "person").length > 1;
  return { game, title, turn, over: !peopleIn(solo).length, guided: !!solo.taught, shared };
});

export const { read: readSolo, write: writeSolo } = solos;

export const soloFragment = (id: string) => `solo=${id}`;

export async function soloGames(): Promise<SoloListing[]> {
  return (await solos.list()).map((listing) => ({ ...listing, fragment: soloFragment(listing.id) }));
}

/** Saves a new game, and returns the fragment that opens it. */
export async function addSolo(game: SoloGame): Promise<string> {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("");
  await writeSolo(game, { id, revision: 0 });
  return soloFragment(id);
}

export function removeSolo({ id, turn }: SoloListing): Promise<void> {
  kept.soloTurn(id, turn).set(undefined);
  return solos.remove(id);
}
