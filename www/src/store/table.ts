/** What the browser keeps of a game that is played in a thread. The keys are a stored format. */

import type { SealSecret, ThreadDoubt, ThreadSeat } from "turnwright";
import { recallValue, remember } from "./drafts.js";

export interface TableNotes {
  /** The fragment of the last turn, or before the first of the position. */
  shown: string;
  /** The thread's lines so far, as `readThread` keeps them. */
  lines: string;
  /** How the last turn ended in the thread, if this browser read that. */
  last?: { lines: string; seats: ThreadSeat[]; doubts: ThreadDoubt[]; hasStrangeLine: boolean };
  /** Whether the game was set up here, and nothing has been copied to tell the others. */
  unannounced?: boolean;
}

/** All that a player has made at one position. */
export interface Made {
  /** The latest last. An earlier one is needed if somebody opened before its replacement was posted. */
  seals: { seal: string; secret: SealSecret }[];
  opening: string[];
  /** Their votes and their leaving, by `lineName`. */
  lines: Record<string, string>;
  /** The seal and the parts of the opening that they have copied. */
  copied: string[];
}

export const NOTHING_MADE: Made = { seals: [], opening: [], lines: {}, copied: [] };

export const lineName = (kind: "skip" | "remove" | "leave", player: string) => `${kind} ${player}`;

/** By the position's hash and the player. */
type AllMade = Record<string, Made & { turn: number }>;

/** `id` is the game's, as `storedId` gives it. */
export function tableStore(id: string) {
  const [notesKey, madeKey] = [`table ${id}`, `table side ${id}`];
  const allMade = () => recallValue<AllMade>(madeKey) ?? {};
  return {
    notes: () => recallValue<TableNotes>(notesKey),
    note: (notes: TableNotes) => remember(notesKey, JSON.stringify(notes)),
    made: (position: string, player: string): Made => allMade()[`${position} ${player}`] ?? NOTHING_MADE,
    /** Returns whether the browser kept it. What was made before the last turn is dropped. */
    keep(position: string, player: string, turn: number, made: Made): boolean {
      const recent = Object.entries(allMade()).filter(([, each]) => each.turn >= turn - 1);
      const all = { ...Object.fromEntries(recent), [`${position} ${player}`]: { ...made, turn } };
      return remember(madeKey, JSON.stringify(all));
    },
    forget(): void {
      remember(notesKey, "");
      remember(madeKey, "");
    },
  };
}

export type TableStore = ReturnType<typeof tableStore>;
