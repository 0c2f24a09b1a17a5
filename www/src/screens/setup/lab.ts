/** Bots play the setup many times, a worker a core, under its own rules and under the standard ones. */

import { newGame, type Player, type Setup, type Simulation, type TurnwrightError } from "turnwright";
import { added, NO_GAMES, type Tally } from "turnwright/balance";
import { attempt } from "../../engine/attempt.js";
import { Job } from "../../engine/job.js";
import type { NewGame } from "./model.js";

/** Workers tell of their progress far more often than is worth drawing. */
const REDRAW_MS = 250;

export interface Series {
  rules: "own" | "standard";
  setup: Setup;
  tally: Tally;
}

/** The games of one press of the button. */
export class Run {
  refusal: TurnwrightError | undefined;
  private dealt = 0;
  /** Each job that is at work, and the series whose game it plays. */
  private readonly busy = new Map<Job<Simulation>, Series>();

  constructor(
    readonly series: Series[],
    readonly players: Player[],
    readonly trial: { games: number; turns: number; seed: string },
    private readonly changed: () => void,
  ) {}

  get running(): boolean {
    return this.busy.size > 0;
  }

  get total(): number {
    return this.trial.games * this.series.length;
  }

  get played(): number {
    return this.series.reduce((sum, { tally }) => sum + tally.games, 0);
  }

  get progress(): number {
    return [...this.busy.keys()].reduce((sum, job) => sum + job.progress, this.played) / this.total;
  }

  start(cores: number): void {
    for (let core = 0; core < cores; core++) {
      const job: Job<Simulation> = new Job(() => this.hear(job));
      this.deal(job);
    }
  }

  /** The games that were played to their end still count. */
  stop(): void {
    for (const job of this.busy.keys()) job.stop();
    this.busy.clear();
  }

  /** The series take turns, so that they can be compared at any moment. */
  private deal(job: Job<Simulation>): void {
    const series = this.series[this.dealt % this.series.length];
    if (!series || this.dealt === this.total) return;
    const first = Math.floor(this.dealt++ / this.series.length);
    this.busy.set(job, series);
    job.ask("simulate", series.setup, { ...this.trial, games: 1, first });
  }

  private hear(job: Job<Simulation>): void {
    const series = this.busy.get(job);
    if (job.error) {
      this.refusal = job.error;
      this.stop();
    } else if (series && job.value && !job.running) {
      series.tally = added(series.tally, job.value);
      this.busy.delete(job);
      this.deal(job);
    }
    this.changed();
  }
}

export class Lab {
  games = 100;
  turns = 80;
  run: Run | undefined;
  /** Whether the rules are a GM's own, and the standard ones refuse the setup. */
  lacksStandard = false;
  private tried = "";
  private redrawing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly game: NewGame,
    /** The games stop when the reader has left the screen. */
    private readonly isOnShow: () => boolean,
  ) {}

  get isOutdated(): boolean {
    return this.tried !== this.asked;
  }

  /** What the games depend on. */
  private get asked(): string {
    return JSON.stringify({ ...this.game.pinned, title: undefined, entropySource: undefined });
  }

  choose(part: { games?: number; turns?: number }): void {
    Object.assign(this, part);
    this.game.host.redraw();
  }

  start(): void {
    const { preview, pinned, draft } = this.game;
    if (!preview) return;
    const standard = { ...pinned, houseRules: undefined } as Setup;
    const usual = attempt(() => newGame(standard)).value?.houseRules;
    const isStandard = JSON.stringify(usual) === JSON.stringify(preview.houseRules);
    const own: Series = { rules: "own", setup: pinned as Setup, tally: NO_GAMES };
    const series: Series[] =
      usual && !isStandard ? [own, { rules: "standard", setup: standard, tally: NO_GAMES }] : [own];
    [this.tried, this.lacksStandard] = [this.asked, !usual];
    this.run?.stop();
    this.run = new Run(series, preview.players, { games: this.games, turns: this.turns, seed: draft.seed }, () =>
      this.hear(),
    );
    this.run.start(navigator.hardwareConcurrency || 1);
    this.game.host.redraw();
  }

  stop(): void {
    this.run?.stop();
    this.game.host.redraw();
  }

  private hear(): void {
    if (!this.isOnShow()) this.run?.stop();
    this.redrawing ??= setTimeout(() => {
      this.redrawing = undefined;
      this.game.host.redraw();
    }, REDRAW_MS);
  }
}
