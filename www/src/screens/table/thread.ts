/** How far the thread has brought a game in this browser. All of it is read from the store, which other tabs share. */

import { decodeState, readThread, type State, shortestFragment, type ThreadReading, type Update } from "turnwright";
import { remembered } from "../../engine/attempt.js";
import type { TableNotes, TableStore } from "../../store/table.js";
import { positionIn, updateIn } from "../seat/history.js";

/** What a paste came to. */
export type Pasted =
  { kind: "nothing" } | { kind: "lines"; count: number } | { kind: "played" | "replayed"; turn: number };

const countOf = (lines: string) => lines.split("\n").length;

export const hashOf = (view: State) => readThread(view, "").position;

export class Thread {
  /** It may have damaged lines, which are not kept but are still to be told of. */
  private lastPaste = "";
  private readonly decoded = remembered((fragment: string) => decodeState<State | Update>(fragment));
  private readonly read = remembered((view: State, lines: string, paste: string) => readThread(view, lines + paste));

  constructor(
    private readonly store: TableStore,
    /** Serves while the store has nothing. */
    private readonly first: TableNotes,
    private readonly hasStrangeLine: (reading: ThreadReading) => boolean,
  ) {}

  get notes(): TableNotes {
    return this.store.notes() ?? this.first;
  }

  get shown(): State | Update {
    return this.decoded(this.notes.shown);
  }

  get view(): State {
    return positionIn(this.shown);
  }

  get reading(): ThreadReading {
    return this.read(this.view, this.notes.lines, this.lastPaste);
  }

  note(changes: Partial<TableNotes>): void {
    this.store.note({ ...this.notes, ...changes });
  }

  /** Plays every turn that the text completes. Throws, changing nothing, if the engine refuses it. */
  paste(text: string): Pasted {
    const [before, { turn }] = [this.notes, this.view];
    const { notes: rechecked, isReplayed } = this.recheck(text);
    let notes = rechecked;
    let reading = readThread(positionIn(decodeState<State | Update>(notes.shown)), notes.lines + text);
    let played: number | undefined;
    while (reading.next) {
      played = reading.update?.report.turn ?? reading.next.turn;
      notes = this.after(reading, reading.next);
      reading = readThread(reading.next, reading.kept + text);
    }
    const count = countOf(reading.kept) - countOf(before.lines);
    this.store.note({ ...notes, lines: reading.kept, unannounced: notes.unannounced && !count });
    this.lastPaste = text;
    if (isReplayed) return { kind: "replayed", turn: turn - 1 };
    if (played) return { kind: "played", turn: played };
    return count > 0 ? { kind: "lines", count } : { kind: "nothing" };
  }

  forgetLines(): void {
    this.lastPaste = "";
    this.note({ lines: "" });
  }

  /** Goes on from a link's position, as it is given. */
  adopt(shown: State | Update): void {
    this.lastPaste = "";
    const lines = readThread(positionIn(shown), this.notes.lines).kept;
    this.store.note({ shown: shortestFragment(shown), lines });
  }

  private after(reading: ThreadReading, next: State): TableNotes {
    const { kept, seats, doubts, update } = reading;
    const last = { lines: kept, seats, doubts, hasStrangeLine: this.hasStrangeLine(reading) };
    return { shown: shortestFragment(update ?? next), lines: kept, last: update ? last : undefined };
  }

  /**
   * A vote may have crossed the last opening, so that the whole thread has the last turn otherwise than the part that
   * was read. The whole counts, until somebody has opened in this turn.
   */
  private recheck(text: string): { notes: TableNotes; isReplayed: boolean } {
    const { notes, view, reading: now } = this;
    const start = updateIn(this.shown)?.view;
    const again = start && notes.last && readThread(start, notes.last.lines + notes.lines + text);
    if (!again?.next) return { notes, isReplayed: false };
    const isReplayed = hashOf(again.next) !== now.position;
    if (isReplayed && readThread(view, notes.lines + text).hasOpenings) return { notes, isReplayed: false };
    const reread = this.after(again, again.next);
    return { notes: isReplayed ? reread : { ...notes, last: reread.last }, isReplayed };
  }
}
