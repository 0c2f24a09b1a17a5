/** The API's types, by game. Their parts are generated from the Rust types. */

import type { Games } from "./generated/games.js";
import type * as Returned from "./generated/shared.returned.js";
import type { Level } from "./generated/shared.taken.js";

export type {
  About,
  Accepted,
  AsideCause,
  Audit,
  AuditVerdict,
  Briefing,
  Budget,
  Chance,
  ChangeForm,
  Completion,
  Destination,
  DestinationInfo,
  DiceKind,
  Entered,
  ErrorCode,
  Field,
  Filing,
  Guide,
  HouseRule,
  Idea,
  Language,
  Mark,
  Marking,
  Note,
  Odds,
  Offer,
  Opening,
  PassedOver,
  Player,
  Problem,
  ProblemCode,
  Proof,
  ProofProblem,
  Report,
  Seal,
  SetAside,
  SetupWarning,
  Simulation,
  StoredType,
  TableNumber,
  ThreadMessage,
  Validation,
} from "./generated/shared.returned.js";
export type {
  Level,
  LinkFormat,
  Markup,
  PostForm,
  PostOptions,
  ReminderOptions,
  Submission,
  TurnOptions,
} from "./generated/shared.taken.js";

export type GameId = keyof Games;

type Part<G extends GameId, Name extends keyof Games[GameId]> = G extends GameId ? Games[G][Name] : never;

type OfGame<G extends GameId, Name extends keyof Games[GameId]> = G extends GameId
  ? Part<G, Name> & { game: G }
  : never;

/** What `workBattle` and `battleOdds` take. Either side may be text. */
export type Battle<G extends GameId = GameId> = Part<G, "Battle">;
export type HouseRules<G extends GameId = GameId> = Part<G, "HouseRules">;
/** A battle as the engine gives it back: both sides are objects. */
export type CheckedBattle<G extends GameId = GameId> = G extends GameId
  ? Games[G]["BattleResult"]["battle"] & { game: G }
  : never;
export type BattleResult<G extends GameId = GameId> = G extends GameId
  ? OfGame<G, "BattleResult"> & { battle: { game: G } }
  : never;
/** What `describeGame` gives. The battles-only engine leaves out the campaign's part. */
export type Description<G extends GameId = GameId> = Part<G, "Description">;
export type Setup<G extends GameId = GameId> = Part<G, "Setup">;
/** A whole game, or a view of one. The inside of `world` is not API. */
export type State<G extends GameId = GameId> = OfGame<G, "State">;
/** One of a report's events. They are not API. */
export type GameEvent<G extends GameId = GameId> = Part<G, "Event">;
export type Change<G extends GameId = GameId> = Part<G, "Change">;
export type Question<G extends GameId = GameId> = Part<G, "Question">;
export type Advice<G extends GameId = GameId> = Part<G, "Advice">;

/** The rule that a line of a report or a briefing comes under. */
export type Topic = NonNullable<Returned.Note["topic"]>;

export type Standings = Record<string, Record<string, number>>;

/** Which games `simulate` plays. Each depends only on `seed` and on its number, so a run can be shared out by `first`. */
export interface Trial {
  games: number;
  /** A game that is not over after so many is unfinished. */
  turns: number;
  /** Else the setup's; else one is drawn, and returned. */
  seed?: string;
  /** `strong` unless given. */
  level?: Level;
  /** The number of the first game; 0 unless given. */
  first?: number;
}

export interface LanguageOptions {
  language?: Returned.Language;
}

export interface Verdict<G extends GameId = GameId> {
  ok: boolean;
  /** Why the turn does not hold. */
  problems: Returned.ProofProblem[];
  /** What weakens it, though it holds. */
  warnings: Returned.ProofProblem[];
  /** The public view that the replay reached, if it could be replayed. */
  state: State<G> | null;
  report: Returned.Report | null;
  dice: Returned.DiceKind;
}

type With<Base, Parts> = Omit<Base, keyof Parts> & Parts;

/** A published turn: the view before it, its report, and the view after it. */
export type Update = With<Returned.Update, { game: GameId; view: State; report: Returned.Report; next: State }>;
export type PlayedTurn = With<Returned.PlayedTurn, { report: Returned.Report; state: State }>;
export type UndoneTurn = With<Returned.UndoneTurn, { turn: PlayedTurn; state: State }>;
/** A whole game with its history: the file that the page and the command both keep. */
export type Campaign = With<
  Returned.Campaign,
  { game: GameId; start: State; turns: PlayedTurn[]; state: State; undone: UndoneTurn[] }
>;
export type PublishedTurn = { report: Returned.Report; state: State };
/** Every turn of a campaign as the public saw it. */
export type History = With<Returned.History, { game: GameId; start: State; turns: PublishedTurn[] }>;
/** A correction that no turn has published yet. `index` is its place in the state's `amendments`. */
export type PendingCorrection = Returned.Correction & { index: number };
