/** A game's public history, read a turn at a time and checked from first to last. */

import {
  type Audit,
  auditHistoryTurn,
  type History,
  type State,
  type TurnwrightError,
  type Update,
  updateFor,
} from "turnwright";
import { attempt } from "../../engine/attempt.js";
import { kept } from "../../store/kept.js";
import type { Host } from "../parts/host.js";
import { Briefer } from "../seat/briefer.js";
import { Stage } from "../seat/stage.js";

/** One stop on the way through a game: the start, or a turn with the position that it left. */
export interface Page {
  state: State;
  update: Update | undefined;
  briefer: Briefer;
}

export class Chronicle {
  readonly stage: Stage;
  /** How many turns lie behind the page on show. */
  played: number;
  page: Page;
  /** From the first turn on, as far as the check has come. */
  verdicts: Audit[] = [];
  checking = false;
  refusal: TurnwrightError | undefined;

  constructor(
    private readonly host: Host,
    readonly history: History,
  ) {
    this.stage = new Stage(host, "news");
    this.played = Math.min(kept.bookmark(history.start).get() ?? 0, this.length);
    this.page = this.open();
  }

  get length(): number {
    return this.history.turns.length;
  }

  get isChecked(): boolean {
    return this.length > 0 && this.verdicts.length === this.length;
  }

  goTo(played: number): void {
    this.played = Math.max(0, Math.min(played, this.length));
    this.page = this.open();
    this.stage.pointed = undefined;
    kept.bookmark(this.history.start).set(this.played);
    this.host.redraw();
  }

  /** The page is drawn between turns, so that a long game neither freezes it nor hides how far the check has come. */
  async check(): Promise<void> {
    [this.checking, this.refusal] = [true, undefined];
    while (!this.isChecked && !this.refusal) {
      this.host.redraw();
      await new Promise((next) => setTimeout(next));
      const { value, error } = attempt(() => auditHistoryTurn(this.history, this.verdicts.length));
      if (value) this.verdicts.push(value);
      this.refusal = error;
    }
    this.checking = false;
    this.host.redraw();
  }

  private open(): Page {
    const update = this.played ? updateFor(this.history, this.played - 1, null) : undefined;
    const state = update?.next ?? this.history.start;
    return { state, update, briefer: new Briefer(this.host, update ?? state) };
  }
}
