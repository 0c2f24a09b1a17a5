/** A game without a GM, as one browser follows it. */

import { type State, shortestFragment, TurnwrightError, type Update } from "turnwright";
import { attempt, remembered } from "../../engine/attempt.js";
import { linkTo, showInAddress } from "../../store/address.js";
import { storedId } from "../../store/identity.js";
import { kept } from "../../store/kept.js";
import { noteOpened, type OpenedLink } from "../../store/opened.js";
import { sideIn, withSide } from "../../store/side.js";
import { type Made, type TableStore, tableStore } from "../../store/table.js";
import { tableWords } from "../../words/table.js";
import type { Editor } from "../parts/editor.js";
import type { Host } from "../parts/host.js";
import { positionIn } from "../seat/history.js";
import type { Tab } from "../seat/stage.js";
import { Hand, isMade } from "./hand.js";
import { Sitting } from "./sitting.js";
import { hasStrangeLine, type Step, stepOf } from "./step.js";
import { hashOf, type Pasted, Thread } from "./thread.js";

/** What a private link carries besides the position. */
interface Side {
  player: string;
  made: Made;
  draft: string;
  lines: string;
}

export class Table {
  readonly thread: Thread;
  /** Whether the link tells of a turn that has been played since. It is then shown, and nothing can be done in it. */
  readonly isPast: boolean;
  /** The side in the link, until the reader has taken it. */
  side: Side | undefined;
  pasted: Pasted | undefined;
  refusal: TurnwrightError | undefined;
  /** The links of the turns that this browser has seen, the latest first. */
  pastTurns: OpenedLink[] = [];
  private readonly store: TableStore;
  private readonly linkedHash: string;
  private readonly sittingAt = remembered(
    (shown: State | Update, player: string | undefined) => new Sitting(this.host, shown, player, this.firstTab),
  );

  constructor(
    readonly host: Host,
    private readonly linked: State | Update,
    link: string,
  ) {
    const view = positionIn(linked);
    this.store = tableStore(storedId(view));
    this.thread = new Thread(this.store, { shown: shortestFragment(linked), lines: "" }, (reading) => {
      const { player } = this;
      return !!player && hasStrangeLine(reading, player, this.store.made(reading.position, player));
    });
    this.thread.note({});
    this.linkedHash = hashOf(view);
    this.refusal = attempt(() => this.readSide(link)).error;
    // One who only watches has nothing to lose by taking a link's word.
    if (!this.player && view.turn > this.thread.view.turn) this.thread.adopt(linked);
    const own = this.thread.view;
    this.isPast = !this.side && this.differs && (view.turn < own.turn || (view.turn === own.turn && !!own.outcome));
    if (!this.isPast) this.settle();
  }

  get player(): string | undefined {
    const name = kept.seat(positionIn(this.linked)).get();
    return positionIn(this.linked).players.find((player) => player.name === name)?.name;
  }

  get sitting(): Sitting {
    return this.sittingAt(this.isPast ? this.linked : this.thread.shown, this.player);
  }

  /** Absent for whoever is not in the coming turn. */
  get hand(): Hand | undefined {
    const { view, reading } = this.thread;
    const { player } = this;
    if (!player || this.isPast || view.outcome || !reading.seats.some((seat) => seat.player === player))
      return undefined;
    return new Hand(this.store, view, reading, player, this.host.words.language);
  }

  get step(): Step {
    const { hand, thread } = this;
    if (thread.view.outcome) return { kind: "over" };
    if (thread.notes.unannounced) return { kind: "announce" };
    if (!hand) return { kind: this.player ? "watch" : "pickSeat" };
    if (this.sitting.revising && hand.maySeal) return { kind: "write" };
    return stepOf(thread.reading, hand.player, hand.made);
  }

  /** Absent once the orders are sealed. */
  get editor(): Editor | undefined {
    const { hand } = this;
    return hand && this.step.kind === "write" ? this.sitting.editorOf(hand.player) : undefined;
  }

  get hasStrangeLine(): boolean {
    const { hand } = this;
    return !!hand && hasStrangeLine(this.thread.reading, hand.player, hand.made);
  }

  /** The link's position, if this browser has not come to it: a later one, or another one of the same turn. */
  get unreached(): State | undefined {
    const view = positionIn(this.linked);
    return !this.isPast && this.differs && view.turn >= this.thread.view.turn && !this.thread.view.outcome
      ? view
      : undefined;
  }

  /** Holds the player's secret. */
  get privateLink(): string | undefined {
    const { hand, thread } = this;
    if (!hand) return undefined;
    const { player, made } = hand;
    const side: Side = { player, made, draft: kept.orders(thread.view, player).get(), lines: thread.notes.lines };
    return linkTo(thread.shown, withSide(side));
  }

  sit(player: string | undefined): void {
    kept.seat(this.thread.view).set(player ?? "");
    this.host.redraw();
  }

  paste(text: string): void {
    this.pasted = undefined;
    this.act(() => {
      this.pasted = this.thread.paste(text);
    });
  }

  forgetLines(): void {
    this.pasted = undefined;
    this.act(() => this.thread.forgetLines());
  }

  takeLink(): void {
    this.act(() => this.thread.adopt(this.linked));
  }

  takeSide({ player, made, draft, lines }: Side): void {
    this.act(() => {
      const view = positionIn(this.linked);
      kept.seat(view).set(player);
      if (this.unreached) this.thread.adopt(this.linked);
      if (!this.differs) {
        this.hand?.merge(made);
        if (!kept.orders(view, player).get()) kept.orders(view, player).set(draft);
        this.thread.paste(lines);
      }
      this.side = undefined;
    });
  }

  revise(revising: boolean): void {
    this.sitting.revising = revising;
    this.sitting.stage.open(revising ? "text" : "thread");
  }

  /** Returns the line to post. Nothing if another tab has sealed meanwhile, which the screen then shows. */
  seal(): string | undefined {
    const { editor, hand, sitting } = this;
    const line = this.act(() => editor && hand?.seal(editor.draft.text));
    if (line) sitting.revising = false;
    sitting.stage.open("thread");
    return line;
  }

  /** Does something that may be refused, and shows what came of it. */
  act<T>(deed: () => T): T | undefined {
    const { value, error } = attempt(deed);
    this.refusal = error;
    this.settle();
    this.host.redraw();
    return value;
  }

  private get differs(): boolean {
    return this.linkedHash !== this.thread.reading.position;
  }

  /** The news of a turn that has just been played, or else where the next thing is done. */
  private get firstTab(): Tab {
    const { hand, thread } = this;
    if (this.isPast || this.pasted?.kind === "replayed") return "news";
    if (this.side || this.unreached || this.refusal || thread.notes.unannounced) return "thread";
    if (hand && stepOf(thread.reading, hand.player, hand.made).kind !== "write") return "thread";
    if (hand && kept.orders(thread.view, hand.player).get()) return "map";
    if ("next" in thread.shown && (this.player || this.pasted)) return "news";
    return hand ? "map" : "thread";
  }

  private readSide(link: string): void {
    const carried = sideIn(link);
    if (!carried) return;
    if (carried.error) throw carried.error;
    const { player, made, draft, lines } = Object(carried.value);
    const isSeated = positionIn(this.linked).players.some(({ name }) => name === player);
    if (isSeated && isMade(made) && typeof draft === "string" && typeof lines === "string") {
      this.side = { player, made, draft, lines };
      return;
    }
    const { language } = this.host.words;
    throw new TurnwrightError({ code: "link-damaged", path: "", language, message: tableWords[language].side.damaged });
  }

  /** Lists the game, and has the address hold it. A link that is still to be decided on stays there. */
  private settle(): void {
    const { shown, view, notes } = this.thread;
    if (!this.side && !this.unreached) showInAddress(shown);
    const { game, title, turn, outcome } = view;
    const link = { id: storedId(view), turn, holder: "", hasReport: "next" in shown, fragment: notes.shown };
    const listed = noteOpened({ ...link, game, title, over: !!outcome, openedAt: Date.now(), withoutGm: true });
    listed.then(
      (links) => {
        const byTurn = new Map(links.filter(({ hasReport }) => hasReport).map((each) => [each.turn, each]));
        this.pastTurns = [...byTurn.values()].sort((a, b) => b.turn - a.turn);
        this.host.redraw();
      },
      // The address still opens the game.
      () => {},
    );
  }
}
