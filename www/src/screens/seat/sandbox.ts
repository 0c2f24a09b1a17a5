/** Playing ahead on throwaway dice, from a copy of the player's draft. */

import { resolveTurn, type State, suggestOrders, type TurnwrightError, type Update } from "turnwright";
import { attempt } from "../../engine/attempt.js";
import { kept, type SandboxNotes } from "../../store/kept.js";
import { type Editor, Editors, paperIn } from "../parts/editor.js";
import type { Host } from "../parts/host.js";
import { Briefer } from "./briefer.js";
import { Stage } from "./stage.js";

/** Orders can be changed only for the turn ahead, so no result outlives the orders that led to it. */
export class Sandbox {
  readonly stage: Stage;
  refusal: TurnwrightError | undefined;
  private readonly played: { update: Update; briefer: Briefer }[] = [];
  private readonly firstBriefer: Briefer;
  private readonly notes: SandboxNotes;
  private readonly editors: Editors;
  private chosen: string;

  /** Goes on from where the player left off, unless `basis`, the real draft, has changed since. */
  constructor(
    private readonly host: Host,
    readonly start: State,
    readonly player: string,
    basis: string,
  ) {
    this.stage = new Stage(host, "news");
    this.firstBriefer = new Briefer(host, start);
    this.editors = new Editors(host, (writer) => paperIn(host, this.slot(this.state.turn, writer)));
    this.chosen = player;
    const texts = { [textKey(start.turn, player)]: basis };
    this.notes = notesOf(start, player, basis) ?? { basis, bots: true, turns: [], texts, entered: false };
    for (const turn of this.notes.turns.splice(0)) if (!this.refusal) this.resolve(turn);
  }

  static isEntered(start: State, player: string, basis: string): boolean {
    return notesOf(start, player, basis)?.entered ?? false;
  }

  get basis(): string {
    return this.notes.basis;
  }

  /** Whether bots play for the rivals who have no guess. If not, those do nothing. */
  get bots(): boolean {
    return this.notes.bots;
  }

  get update(): Update | undefined {
    return this.played.at(-1)?.update;
  }

  get state(): State {
    return this.update?.next ?? this.start;
  }

  get briefer(): Briefer {
    return this.played.at(-1)?.briefer ?? this.firstBriefer;
  }

  get playing(): string[] {
    return this.state.players.filter(({ out }) => !out).map(({ name }) => name);
  }

  /** Whose orders the board and the text are for. */
  get writer(): string | undefined {
    if (this.state.outcome) return undefined;
    return this.playing.includes(this.chosen) ? this.chosen : this.playing[0];
  }

  get editor(): Editor | undefined {
    return this.writer === undefined ? undefined : this.editors.of(this.state, this.writer);
  }

  /** The player's orders for the real turn. */
  get firstOrders(): string {
    return this.slot(this.start.turn, this.player).get();
  }

  ordersOf(player: string): string {
    return this.slot(this.state.turn, player).get();
  }

  writeFor(player: string): void {
    this.chosen = player;
    this.host.redraw();
  }

  setBots(bots: boolean): void {
    this.keep({ bots });
    this.host.redraw();
  }

  setEntered(entered: boolean): void {
    this.keep({ entered });
  }

  /** The first turn's orders, which become the real draft. */
  takeHome(): string {
    this.keep({ basis: this.firstOrders, entered: false });
    return this.basis;
  }

  letBotWrite(): void {
    const draft = this.editor?.draft;
    draft?.set(this.botOrders(draft.player));
  }

  play(): void {
    const submissions = this.playing.map((player) => {
      const orders = this.ordersOf(player);
      const isBot = this.bots && player !== this.player && !orders.trim();
      return { player, orders: isBot ? this.botOrders(player) : orders };
    });
    this.resolve({ submissions, entropy: String(Math.random()) });
    this.moved();
  }

  stepBack(): void {
    this.played.pop();
    this.notes.turns.pop();
    this.refusal = undefined;
    this.moved();
  }

  private resolve(turn: SandboxNotes["turns"][number]): void {
    const view = this.state;
    const { value, error } = attempt(() => resolveTurn(view, turn.submissions, { entropy: turn.entropy }));
    this.refusal = error;
    if (!value) return;
    const { report, state: next } = value;
    const update: Update = { format: view.format, type: "update", game: view.game, view, report, next };
    this.played.push({ update, briefer: new Briefer(this.host, update) });
    this.notes.turns.push(turn);
  }

  private keep(changes: Partial<SandboxNotes> = {}): void {
    Object.assign(this.notes, changes);
    kept.sandbox(this.start, this.player).set({ ...this.notes, turn: this.start.turn });
  }

  private moved(): void {
    this.keep();
    this.chosen = this.player;
    [this.stage.playback, this.stage.pointed] = [false, undefined];
    this.stage.open("news");
  }

  private botOrders(player: string): string {
    return suggestOrders(this.state, player, { seed: String(Math.random()), language: this.host.words.language });
  }

  /** Guesses at the real turn outlast a change to the real draft. The rest does not. */
  private slot(turn: number, player: string): { get(): string; set(text: string): unknown } {
    if (turn === this.start.turn && player !== this.player) return kept.guess(this.start, player);
    const key = textKey(turn, player);
    return {
      get: () => this.notes.texts[key] ?? "",
      set: (text) => this.keep({ texts: { ...this.notes.texts, [key]: text } }),
    };
  }
}

function textKey(turn: number, player: string): string {
  return `${turn} ${player}`;
}

function notesOf(start: State, player: string, basis: string): SandboxNotes | undefined {
  const notes = kept.sandbox(start, player).get();
  return notes?.turn === start.turn && notes.basis === basis ? notes : undefined;
}
