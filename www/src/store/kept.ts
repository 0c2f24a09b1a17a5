/** Each small thing that the screens keep, under its key. The keys are a stored format. */

import type { Destination, Entrant, GameId, RuleSet, State, Submission, ThreadMessage, TurnOptions } from "turnwright";
import type { Values } from "../ui/described.js";
import { recall, recallValue, remember } from "./drafts.js";
import { storedId } from "./identity.js";

export interface Slot<T> {
  get(): T;
  /** Returns whether the browser kept it. Empty text, or no value, forgets it. */
  set(value: T): boolean;
}

function text(key: string): Slot<string> {
  return { get: () => recall(key) ?? "", set: (value) => remember(key, value) };
}

function value<T>(key: string): Slot<T | undefined> {
  return { get: () => recallValue<T>(key), set: (value) => remember(key, JSON.stringify(value) ?? "") };
}

/** A game itself, or what a list has of it, whose `id` is the stored one already. */
type Game = State | { id: string };
type Turn = Game & { turn: number };

const idOf = (game: Game) => ("world" in game ? storedId(game) : game.id);
const turnOf = (game: Turn) => `${idOf(game)} ${game.turn}`;

/** A plan or a turn's orders, with its author's share of the dice. */
export interface Move {
  text: string;
  salt: string;
}

/** What both sides know before a Galaxy II battle without a GM. */
export interface BattleTerms {
  kind: "army" | "fleet";
  houseRules: Values;
}

/** What both players know before a turn that they play by links. */
export interface TurnTerms {
  /** The whole game: both players hold it, so its own secret hides nothing. */
  state: State;
  sealer: string;
}

/** A pasted message that did not file itself. */
export interface Unfiled extends ThreadMessage {
  id: number;
  pastedIn: number;
  /** Only one that waits asks for an answer. */
  fate: "waiting" | "passed" | "filed";
  /** The players whose orders came before it. */
  after: string[];
}

export interface Die {
  /** What the engine asked it for. */
  purpose: string;
  sides: number;
  roll: number;
}

/** A turn's real dice: those in force, in their order, and those that the turn does not ask for at present. */
export interface DiceTray {
  used: Die[];
  spare: Die[];
}

/** Where and how a game is published. Without a `limit`, the destination's own holds. */
export interface Posting {
  destination: Destination;
  limit?: number;
  form?: "full" | "short";
}

/** All that it takes to play a sandbox again. */
export interface SandboxNotes {
  /** The real draft, as it was copied. */
  basis: string;
  bots: boolean;
  turns: { submissions: Submission[]; entropy: string }[];
  /** Orders by turn and player. */
  texts: Record<string, string>;
  /** Whether the player is in it. */
  entered: boolean;
}

/** The turn ahead, in a game at this screen. */
export interface SoloTurn {
  /** Each person's orders so far. */
  drafts: Submission[];
  /** Those who have ended it, and wait for the others. */
  ended: string[];
}

export const kept = {
  seat: (game: Game) => text(`seat ${idOf(game)}`),
  orders: (game: Turn, player: string) => text(`orders ${turnOf(game)} ${player}`),
  /** The orders as they were when the player last copied them for the GM. */
  handedIn: (game: Turn, player: string) => value<string>(`handed in ${turnOf(game)} ${player}`),
  /** As an ISO time. */
  deadline: (game: Turn) => text(`deadline ${turnOf(game)}`),
  /** How many turns of a public history its reader has gone through. */
  bookmark: (game: Game) => value<number>(`bookmark ${idOf(game)}`),
  /** What the player expects of a rival. */
  guess: (game: Turn, rival: string) => text(`guess ${turnOf(game)} ${rival}`),
  /** One a seat: that of a later turn takes its place. */
  sandbox: (game: Game, player: string) => value<SandboxNotes & { turn: number }>(`sandbox ${idOf(game)} ${player}`),

  soloTurn: (save: string, turn: number) => value<SoloTurn>(`solo ${save} ${turn}`),
  /** The players last chosen for a game at this screen. */
  opponents: <T>(game: GameId) => value<T>(`opponents ${game}`),

  setup: <T>(game: GameId) => value<T>(`setup ${game}`),
  /** All of a new game that is not in its setup: who signed up, and the invitation's terms. */
  signUp: <T>(game: GameId) => value<T>(`sign-up ${game}`),
  /** A GM's own rules for that game, the newest first. */
  ruleSets: (game: GameId) => value<RuleSet[]>(`rule sets ${game}`),
  /** What a player answers to the invitation with that id. */
  entry: (invitation: string) => value<Entrant>(`entry ${invitation}`),
  /** A message that the GM has pasted and not yet filed. */
  message: (game: Game) => text(`message ${idOf(game)}`),
  unfiled: (game: Game) => value<Unfiled[]>(`unfiled ${idOf(game)}`),
  /** The step of the desk at which the GM left a save, and the turn. */
  step: (save: string) => text(`step ${save}`),
  diceTray: (game: Turn) => value<DiceTray>(`dice tray ${turnOf(game)}`),
  posting: (game: Game) => value<Posting>(`posting ${idOf(game)}`),
  /** On the turn before `turn`, or else on the position at `turn`. */
  commentary: (game: Turn, on: "turn" | "position") => text(`commentary ${turnOf(game)} ${on}`),
  /** The messages that the GM has copied of the post at `index` among the campaign's turns. */
  copied: (game: Game) => value<{ index: number; messages: string[] }>(`copied ${idOf(game)}`),
  /** Whether that turn was undone after its post had been copied, so that its next post replaces one. */
  withdrawn: (game: Turn) => value<true>(`withdrawn ${turnOf(game)}`),
  /** Only read: the campaign holds its own. */
  dice: (game: Turn) => value<TurnOptions>(`dice ${turnOf(game)}`),
  /** When a save was last exported, and the turn that it was at. */
  exported: (save: string) => value<{ at: number; turn: number }>(`exported ${save}`),

  attackPlan: text("attack plan"),
  attackTerms: value<BattleTerms>("attack terms"),
  /** Only read: each game has a slot of its own. */
  lastUnsealedTurn: value<TurnTerms>("unsealed turn"),
  unsealedTurn: (game: Game) => value<TurnTerms>(`unsealed turn ${idOf(game)}`),
  /** The hash of the first seal that this browser made or answered in that turn. */
  exchanged: (game: Turn) => text(`exchanged ${turnOf(game)}`),
  answer: (seal: string) => text(`answer ${seal}`),
  /** What this browser has sent in the exchange with that seal. */
  sent: (seal: string) => value<{ opening?: Move; answer?: Move }>(`exchange ${seal}`),
};
