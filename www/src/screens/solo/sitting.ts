/** One person at one turn. It holds only what they may know. */

import { type Campaign, type State, type Update, updateFor, viewFor } from "turnwright";
import { type Editor, Editors, paperIn } from "../parts/editor.js";
import type { Host } from "../parts/host.js";
import { Briefer } from "../seat/briefer.js";
import { readingsOf } from "../seat/differences.js";
import { Repeater } from "../seat/repeat.js";
import { Stage } from "../seat/stage.js";
import { Hint } from "./hint.js";

export class Sitting {
  readonly state: State;
  readonly update: Update | undefined;
  readonly stage: Stage;
  readonly briefer: Briefer;
  readonly repeater: Repeater;
  readonly hint: Hint;
  private readonly editors: Editors;
  private lastAside: "hint" | "review" = "review";

  constructor(
    host: Host,
    campaign: Campaign,
    readonly player: string,
    orders: { get(): string; set(text: string): void },
  ) {
    const played = campaign.turns.length;
    this.update = played ? updateFor(campaign, played - 1, player) : undefined;
    this.state = this.update?.next ?? viewFor(campaign.state, player);
    // Somebody who has begun their orders has read the news.
    this.stage = new Stage(host, orders.get() ? "map" : "news");
    this.briefer = new Briefer(host, this.update ?? this.state);
    this.repeater = new Repeater(host, () => (this.update ? readingsOf(this.update.report, player) : []));
    this.hint = new Hint(host);
    this.editors = new Editors(host, () => paperIn(host, orders));
  }

  /** Absent for one who has no orders to give. */
  get editor(): Editor | undefined {
    const { state, player } = this;
    const isIn = !state.outcome && state.players.some(({ name, out }) => name === player && !out);
    return isIn ? this.editors.of(state, player) : undefined;
  }

  /** What has taken the text's place, if anything has. */
  get aside(): "hint" | "review" | undefined {
    return this.stage.reviewing ? this.lastAside : undefined;
  }

  openAside(aside: "hint" | "review"): void {
    this.lastAside = aside;
    this.stage.review();
  }
}
