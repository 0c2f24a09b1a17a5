/** A game at this screen: whose turn it is to write, and what comes of ending it. */

import { type GameId, playTurn, type State, type Submission, type TurnwrightError, undoTurn } from "turnwright";
import { type Attempt, attempt } from "../../engine/attempt.js";
import type { SoloPage } from "../../games/solo.js";
import { kept, type SoloTurn } from "../../store/kept.js";
import { peopleIn, readSolo, type SoloGame, type SoloSave, writeSolo } from "../../store/solo.js";
import type { Host } from "../parts/host.js";
import { Bots } from "./bots.js";
import { Coach } from "./coach.js";
import { Sitting } from "./sitting.js";

export class Match {
  /** Absent while the screen is being handed over. */
  sitting: Sitting | undefined;
  /** Only in a guided game that goes on. */
  coach: Coach | undefined;
  showsSummary: boolean;
  /** The figure of the standings that the chart shows. */
  charted: string;
  /** Whether a turn is being resolved or taken back. */
  busy = false;
  refusal: TurnwrightError | undefined;
  /** Whether another tab had gone on with the game, so that the last thing asked for here was not done. */
  wasOvertaken = false;
  private bots: Bots | undefined;
  /** One who had ended the turn, and wants the screen back. */
  private returning: string | undefined;

  constructor(
    private readonly host: Host,
    readonly page: SoloPage<GameId>,
    public save: SoloSave,
  ) {
    this.showsSummary = this.isOver;
    this.charted = page.charted;
    this.beginTurn();
  }

  get game(): SoloGame {
    return this.save.game;
  }

  /** The whole game, with its secrets. What is shown comes from the sitting. */
  get state(): State {
    return this.game.campaign.state;
  }

  get isOver(): boolean {
    return !peopleIn(this.game).length;
  }

  /** All who are no bots, whether or not they are still in the game. */
  get people(): string[] {
    return this.state.players.filter((_, seat) => this.game.controls[seat] === "person").map(({ name }) => name);
  }

  get isShared(): boolean {
    return peopleIn(this.game).length > 1;
  }

  /** Who gets the screen next. Once the game is over, it is shown as its winner sees it, if that is a person. */
  get next(): string {
    const { people, state } = this;
    const waiting = peopleIn(this.game).find((person) => !this.hasEnded(person));
    return this.returning ?? waiting ?? people.find((person) => person === state.outcome?.winner) ?? people[0] ?? "";
  }

  /** The turn that can be taken back, if one has been played. */
  get lastTurn(): number | undefined {
    return this.game.campaign.turns.length ? this.state.turn - 1 : undefined;
  }

  hasEnded(person: string): boolean {
    return this.notes.ended.includes(person);
  }

  /** Gives the screen to the next person. */
  sit(): void {
    this.seatNext();
    this.host.redraw();
  }

  reopen(person: string): void {
    this.returning = person;
    this.note({ ended: this.notes.ended.filter((other) => other !== person) });
    this.host.redraw();
  }

  showSummary(shown: boolean): void {
    this.showsSummary = shown;
    this.host.redraw();
  }

  chart(figure: string): void {
    this.charted = figure;
    this.host.redraw();
  }

  /** Resolves the turn, or hands the screen over if somebody has still to play. */
  async endTurn(): Promise<void> {
    const player = this.sitting?.player;
    if (player === undefined) return;
    if (peopleIn(this.game).every((person) => person === player || this.hasEnded(person))) {
      await this.change(() => this.resolved());
      return;
    }
    this.note({ ended: [...this.notes.ended, player] });
    this.sitting = undefined;
    this.host.redraw();
  }

  /** Everybody gets that turn's orders back, to change them. */
  takeBack(): Promise<void> {
    const { game, people } = this;
    const drafts = game.campaign.turns.at(-1)?.submissions.filter(({ player }) => people.includes(player));
    const earlier = () => {
      const campaign = { ...undoTurn(game.campaign), inbox: [], undone: [] };
      return { ...game, campaign, taught: game.taught?.filter((turn) => turn < campaign.state.turn) };
    };
    return this.change(async () => attempt(earlier), drafts);
  }

  private async resolved(): Promise<Attempt<SoloGame>> {
    const { game, coach, state } = this;
    const rivals = coach ? { value: coach.rivalOrders } : await this.thinking().orders;
    if (rivals.error) return rivals;
    const written = peopleIn(game).map((player) => ({ player, orders: this.draftOf(player) }));
    const inbox = inTurn([...written, ...rivals.value], state);
    const taught = game.taught && coach?.isComplete ? [...game.taught, state.turn] : game.taught;
    return attempt(() => ({ ...game, campaign: playTurn({ ...game.campaign, inbox }), taught }));
  }

  /** The next position is saved before it is shown, so that a reload never loses a turn that was seen. */
  private async change(next: () => Promise<Attempt<SoloGame>>, drafts: Submission[] = []): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.host.redraw();
    const { value: game, error } = await next();
    this.refusal = error;
    this.bots?.dismiss();
    this.bots = undefined;
    if (game) await this.adopt(game, drafts);
    else this.sitting?.stage.open("news");
    this.busy = false;
    this.host.redraw();
  }

  private async adopt(game: SoloGame, drafts: Submission[]): Promise<void> {
    const { listing } = this.save;
    const written = await writeSolo(game, listing);
    this.wasOvertaken = !written;
    this.save = written ?? (await readSolo(listing.id)) ?? this.save;
    if (written) {
      kept.soloTurn(listing.id, listing.turn).set(undefined);
      if (drafts.length) this.note({ drafts, ended: [] });
    }
    this.showsSummary = false;
    this.beginTurn();
  }

  private beginTurn(): void {
    this.sitting = this.coach = this.returning = undefined;
    if (!this.isShared) this.seatNext();
    if (!this.isOver && !this.game.taught) this.thinking();
  }

  private thinking(): Bots {
    this.bots ??= new Bots(this.game);
    return this.bots;
  }

  private seatNext(): void {
    const { host, game, next: player } = this;
    const slot = { get: () => this.draftOf(player), set: (orders: string) => this.keepDraft({ player, orders }) };
    this.returning = undefined;
    this.sitting = new Sitting(host, game.campaign, player, slot);
    if (this.wasOvertaken) this.sitting.stage.tab = "news";
    const { editor } = this.sitting;
    this.coach = game.taught && editor && new Coach(host, this.page.lesson, game.taught, this.sitting);
  }

  private get notes(): SoloTurn {
    return kept.soloTurn(this.save.listing.id, this.state.turn).get() ?? { drafts: [], ended: [] };
  }

  private note(changes: Partial<SoloTurn>): void {
    kept.soloTurn(this.save.listing.id, this.state.turn).set({ ...this.notes, ...changes });
  }

  private draftOf(person: string): string {
    return this.notes.drafts.find(({ player }) => player === person)?.orders ?? "";
  }

  private keepDraft(draft: Submission): void {
    this.note({ drafts: [...this.notes.drafts.filter(({ player }) => player !== draft.player), draft] });
  }
}

/** In Galaxy II it helps to hand in first, so that place goes round the table. */
function inTurn(submissions: Submission[], { players, turn }: State): Submission[] {
  const seatOf = ({ player }: Submission) => players.findIndex(({ name }) => name === player);
  const seated = submissions.toSorted((a, b) => seatOf(a) - seatOf(b));
  const first = (turn - 1) % seated.length;
  return [...seated.slice(first), ...seated.slice(0, first)];
}
