/** The empires that this browser plays by letter, and the galaxies that it organises. */

import type { EmpireFile, Galaxy, Organiser } from "turnwright";
import { type Save, type Shelved, shelf } from "./shelf.js";

export interface Filed<File = EmpireFile | Organiser> {
  file: File;
  /** The day that is played or reported next. */
  turn: number;
  over: boolean;
}

interface Described {
  game: "galaxy2";
  galaxy: string;
  title?: string | null;
  /** Absent for the organiser's file. */
  player?: string;
  turn: number;
  over: boolean;
}

export interface FileListing extends Described, Shelved {
  fragment: string;
}

export type FileSave<File = EmpireFile | Organiser> = Save<Described & Shelved, Filed<File>>;

export const letterFiles = shelf("turnwright-letters", ({ file, turn, over }: Filed): Described => {
  const player = file.type === "empire" ? file.player : undefined;
  return { game: "galaxy2", galaxy: file.galaxy.id, title: file.galaxy.start.title, player, turn, over };
});

/** A browser holds one file for each empire of a galaxy, and without `player` one for its organiser. */
export function fileId({ id, start }: Galaxy, player?: string): string {
  return player === undefined ? id : `${id}-${start.players.findIndex(({ name }) => name === player) + 1}`;
}

export const fileFragment = (id: string) => `letters=${id}`;

export async function filesOf(galaxy?: string): Promise<FileListing[]> {
  const all = (await letterFiles.list()).filter((listing) => !galaxy || listing.galaxy === galaxy);
  return all.map((listing) => ({ ...listing, fragment: fileFragment(listing.id) }));
}
