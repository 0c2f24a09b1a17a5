/** A player at their own empire, in a game by letter. */

import {
  type Accepted,
  answerAttacks,
  describeEmpire,
  type EmpireFile,
  makeReport,
  markSent,
  type Outgoing,
  type Outlook,
  playDay,
  type State,
} from "turnwright";
import { remembered } from "../../engine/attempt.js";
import { kept } from "../../store/kept.js";
import { type Editor, Editors, paperIn } from "../parts/editor.js";
import type { Host } from "../parts/host.js";
import { Briefer } from "../seat/briefer.js";
import { readingsOf } from "../seat/differences.js";
import { Repeater } from "../seat/repeat.js";
import { Stage } from "../seat/stage.js";
import { Inbox } from "./inbox.js";
import { type Delivery, handInReport, type Keeper } from "./keeper.js";

const isAnswer = ({ markings }: Accepted) =>
  markings?.some((marking) => "group" in marking && ["defend", "withdraw"].includes(marking.group));

export class Empire {
  readonly stage: Stage;
  readonly inbox: Inbox;
  readonly repeater: Repeater;
  /** While a change is being stored. */
  busy = false;
  private readonly editors: Editors;
  private readonly outlookOf = remembered(describeEmpire);
  private readonly brieferOf = remembered(({ update }: Outlook) => new Briefer(this.host, update));

  constructor(
    private readonly host: Host,
    readonly keeper: Keeper<EmpireFile>,
    deliveries: Delivery[],
  ) {
    this.inbox = new Inbox(keeper, host.redraw, deliveries);
    this.editors = new Editors(host, () => paperIn(host, this.orders));
    this.repeater = new Repeater(host, () => readingsOf(this.outlook.update.report, this.player));
    const hasMail = deliveries.length || this.unsent.length || ["post", "report"].includes(this.outlook.due);
    // Somebody who has begun their orders has read the news.
    this.stage = new Stage(host, hasMail ? "thread" : this.orders.get() ? "map" : "news");
  }

  get player(): string {
    return this.keeper.file.player;
  }

  get outlook(): Outlook {
    return this.outlookOf(this.keeper.file);
  }

  get state(): State {
    return this.outlook.update.next;
  }

  get briefer(): Briefer {
    return this.brieferOf(this.outlook);
  }

  /** What is written to an attacker goes with the answer. */
  get unsent(): Outgoing[] {
    const { players, world } = this.state as State<"galaxy2">;
    const attackers = world.attacks?.map(({ attacker }) => players[attacker]?.name) ?? [];
    return this.outlook.outgoing.filter(({ sent, to }) => !sent && !(to && attackers.includes(to)));
  }

  /** Absent for one who has no more orders to give. */
  get editor(): Editor | undefined {
    const { state, player, outlook } = this;
    const isIn = state.players.some(({ name, out }) => name === player && !out);
    return isIn && outlook.due !== "nothing" ? this.editors.of(state, player) : undefined;
  }

  private get orders() {
    return kept.orders({ id: this.keeper.id, turn: this.state.turn }, this.player);
  }

  /** The answers leave the draft, whose other orders are still to be played. */
  async answer({ draft }: Editor): Promise<void> {
    const answers = draft.orders.filter(isAnswer);
    await this.act(
      (file) => answerAttacks(file, draft.text),
      () => draft.remove(...answers),
    );
  }

  /** With `null` the day is missed. */
  async play(text: string | null): Promise<void> {
    const { orders } = this;
    await this.act(
      (file) => playDay(file, text),
      () => orders.set(""),
    );
    if (!this.keeper.refusal) this.stage.open("news");
  }

  report(): Promise<void> {
    return this.act(makeReport, () => handInReport(this.keeper));
  }

  async markSent({ to }: Outgoing): Promise<void> {
    await this.keeper.change((file) => markSent(file, to));
    this.host.redraw();
  }

  private async act(change: (file: EmpireFile) => EmpireFile, then: () => unknown): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    if (await this.keeper.change(change)) await then();
    [this.busy, this.inbox.deliveries] = [false, []];
    this.stage.open("thread");
  }
}
