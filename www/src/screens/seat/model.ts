/** A player's seat at one turn of one game. */

import { headOrders, type Player, type State, type Update } from "turnwright";
import { LINE_BREAK } from "../../board/rewrite.js";
import { showInAddress } from "../../store/address.js";
import { kept } from "../../store/kept.js";
import type { OpenedLink } from "../../store/opened.js";
import { withParameter } from "../../store/parameters.js";
import { readDeadline } from "../parts/deadline.js";
import { type Editor, Editors, paperIn } from "../parts/editor.js";
import type { Host } from "../parts/host.js";
import { Briefer } from "./briefer.js";
import { type Check, checkTurn } from "./check.js";
import { readingsOf } from "./differences.js";
import { History, positionIn, updateIn } from "./history.js";
import { Repeater } from "./repeat.js";
import { Sandbox } from "./sandbox.js";
import { Stage } from "./stage.js";

/** What a link says besides its value. */
export interface Asked {
  seat?: string;
  deadline?: string;
}

export class Seat {
  readonly state: State;
  readonly update: Update | undefined;
  readonly openBoard: boolean;
  readonly stage: Stage;
  readonly history: History;
  readonly briefer: Briefer;
  readonly repeater: Repeater;
  /** Who sits here. They may be out of the game. */
  player: Player | undefined;
  check: Check | undefined;
  /** The link's deadline, if it is not a time. */
  unreadDeadline: string | undefined;
  private readonly editors: Editors;
  private readonly loading: Promise<void>;
  private lastSandbox: Sandbox | undefined;
  private inSandbox: boolean;

  constructor(
    private readonly host: Host,
    private readonly opened: State | Update,
    asked: Asked,
  ) {
    this.state = positionIn(opened);
    this.update = updateIn(opened);
    this.openBoard = host.context(this.state.game).description.openBoard;
    this.editors = new Editors(host, (player) => paperIn(host, kept.orders(this.state, player)));
    this.briefer = new Briefer(host, opened);
    this.repeater = new Repeater(host, () => this.lastOrders);
    this.history = new History(opened, this.openBoard);
    this.takeSeat(asked.seat);
    if (asked.deadline) this.takeDeadline(asked.deadline);
    const draft = this.editor?.draft;
    this.inSandbox = draft !== undefined && Sandbox.isEntered(this.state, draft.player, draft.text);
    // Somebody who has begun their orders has read the news.
    this.stage = new Stage(host, draft?.text ? "map" : "news");
    this.loading = this.history.load().then(() => {
      if (this.history.doubts.length) this.stage.tab = "news";
      host.redraw();
    });
  }

  get canPickSeat(): boolean {
    return this.openBoard && !this.state.outcome;
  }

  /** Absent for whoever has no orders to give. */
  get editor(): Editor | undefined {
    const { player, state } = this;
    return player && !player.out && !state.outcome ? this.editors.of(state, player.name) : undefined;
  }

  get deadline(): string {
    return this.state.outcome ? "" : kept.deadline(this.state).get();
  }

  get handedIn(): "no" | "yes" | "changed" {
    const draft = this.editor?.draft;
    const copied = draft && kept.handedIn(this.state, draft.player).get();
    if (copied === undefined) return "no";
    return copied === draft?.text ? "yes" : "changed";
  }

  private get lastOrders(): string[] {
    const link = this.history.turns.find(({ turn }) => turn === this.state.turn);
    const update = this.update ?? (link && this.history.updateOf(link));
    return update && this.player ? readingsOf(update.report, this.player.name) : [];
  }

  /** The sandbox, while the player is in it. It starts afresh whenever the real draft has changed. */
  get sandbox(): Sandbox | undefined {
    const draft = this.editor?.draft;
    if (!this.inSandbox || !draft) return undefined;
    if (this.lastSandbox?.basis !== draft.text || this.lastSandbox.player !== draft.player) {
      this.lastSandbox = new Sandbox(this.host, this.state, draft.player, draft.text);
    }
    return this.lastSandbox;
  }

  /** The player's orders in the turn that led to a link: as its report has them, or else as they were drafted here. */
  ordersBefore(link: OpenedLink): string[] {
    if (!this.player) return [];
    const report = this.history.updateOf(link)?.report;
    if (report) return readingsOf(report, this.player.name);
    const { id, turn } = link;
    const drafted = kept.orders({ id, turn: turn - 1 }, this.player.name).get();
    return drafted.split(LINE_BREAK).filter((line) => line.trim());
  }

  sit(player: Player | undefined): void {
    this.player = player;
    kept.seat(this.state).set(player?.name ?? "");
    this.showAddress();
    this.stage.open("news");
  }

  noteDeadline(time: string): void {
    kept.deadline(this.state).set(time);
    this.unreadDeadline = undefined;
    this.showAddress();
    this.host.redraw();
  }

  showAddress(): void {
    const seat = this.openBoard ? this.player?.name : undefined;
    showInAddress(this.opened, withParameter("seat", seat) + withParameter("deadline", this.deadline));
  }

  /** Returns the message for the GM. */
  handIn({ draft: { player, text } }: Editor): string {
    kept.handedIn(this.state, player).set(text);
    return headOrders(this.state, player, text);
  }

  async checkGm(update: Update): Promise<void> {
    await this.loading;
    this.check = checkTurn(update, this.history, this.host.words.language);
    this.host.redraw();
  }

  useSandbox(inside: boolean): void {
    this.sandbox?.setEntered(false);
    this.inSandbox = inside;
    this.sandbox?.setEntered(true);
    this.stage.open("map");
  }

  /** Makes the sandbox's first orders the real draft, as a step that can be undone, and leaves it. */
  takeHome(sandbox: Sandbox): void {
    this.inSandbox = false;
    this.editor?.draft.set(sandbox.takeHome());
    this.stage.open("text");
  }

  /** A link's seat is kept only where there is none yet: a look at a friend's link must not cost a player their own. */
  private takeSeat(asked: string | undefined): void {
    const { players, viewer } = this.state;
    const named = (name?: string | null) => players.find((player) => player.name === name);
    if (!this.openBoard) {
      this.player = named(viewer);
      return;
    }
    const own = named(kept.seat(this.state).get());
    this.player = named(asked) ?? named(viewer) ?? own;
    if (this.player && !own) kept.seat(this.state).set(this.player.name);
  }

  private takeDeadline(time: string): void {
    const deadline = readDeadline(time);
    if (deadline) kept.deadline(this.state).set(deadline);
    else this.unreadDeadline = time;
  }
}
