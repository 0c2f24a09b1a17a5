/** The engine's calls. Each is synchronous, takes and returns plain JSON values, and changes no argument. */

import { call } from "./engine.js";
import type { Organiser } from "./letters.js";
import type { Invitation } from "./sign-up.js";
import type * as T from "./types.js";

/** Works a battle with dice from a seed or with real ones. With neither, a seed is drawn and returned. */
export function workBattle<G extends T.GameId>(
  battle: T.Battle & { game: G },
  options?: T.LanguageOptions & { seed?: string; rolls?: number[] },
): T.BattleResult<G> {
  return call("workBattle", [battle, options]);
}

export function battleOdds(battle: T.Battle, options?: T.LanguageOptions): T.Odds {
  return call("battleOdds", [battle, options]);
}

/** `onProgress` hears how far the work has come, from 0 to 1. It must not call the engine. */
export function advise<G extends T.GameId>(
  question: T.Question & { game: G },
  options?: T.LanguageOptions & { onProgress?: (done: number) => void },
): T.Advice<G> {
  if (typeof options?.onProgress !== "function") return call("advise", [question, options]);
  return call("advise", [question, { ...options, onProgress: undefined }], options.onProgress);
}

export function newGame<G extends T.GameId>(setup: T.Setup & { game: G }): T.State<G> {
  return call("newGame", [setup]);
}

/** Faulty orders never throw: they come back as problems. */
export function validateOrders(
  state: T.State,
  player: string,
  text: string,
  options?: T.LanguageOptions,
): T.Validation {
  return call("validateOrders", [state, player, text, options]);
}

/** The orders that can be added to the draft `text`: for the hex, sector, ship, planet or force `at`, or for all. */
export function legalOrders(
  state: T.State,
  player: string,
  text: string,
  options?: T.LanguageOptions & { at?: string },
): T.Offer[] {
  return call("legalOrders", [state, player, text, options]);
}

/** What may be typed at the caret, best first. `offset` counts as a text box's `selectionStart` does. */
export function completeOrders(
  state: T.State,
  player: string,
  text: string,
  offset: number,
  options?: T.LanguageOptions,
): T.Completion[] {
  return call("completeOrders", [state, player, text, offset, options]);
}

/** What happened to a player, what can reach them, and what their draft `orders` leave idle. With `null`, all the news. */
export function briefing(
  value: T.Update | T.State,
  player: string | null,
  options?: T.LanguageOptions & { orders?: string },
): T.Briefing {
  return call("briefing", [value, player, options]);
}

/** Throws `roll-needed` when `rolls` run out. On a view of an open-board game it is a rehearsal. */
export function resolveTurn<S extends T.State>(
  state: S,
  submissions: T.Submission[],
  options?: T.TurnOptions,
): { state: S; report: T.Report } {
  return call("resolveTurn", [state, submissions, options]);
}

export function standings(state: T.State): T.Standings {
  return call("standings", [state]);
}

/** What a player, or with `null` the public, may know of a state or a report. */
export function viewFor<V extends T.State | T.Report>(value: V, player: string | null): V {
  return call("viewFor", [value, player]);
}

/** A bot's turn. `plain`, the default, stands in for a player who is away; `strong` plays to win. */
export function suggestOrders(
  state: T.State,
  player: string,
  options?: T.LanguageOptions & { seed?: string; level?: T.Level },
): string {
  return call("suggestOrders", [state, player, options]);
}

/** The strong bot's turn in parts, each with its reason. */
export function hint(state: T.State, player: string, options?: T.LanguageOptions & { seed?: string }): T.Idea[] {
  return call("hint", [state, player, options]);
}

/** The traps in the original rules that a new game walks into, each with the house rules that avoid it. */
export function setupWarnings(state: T.State, options?: T.LanguageOptions): T.SetupWarning[] {
  return call("setupWarnings", [state, options]);
}

/** Bots play the setup many times. `onProgress` hears how far they are, from 0 to 1. It must not call the engine. */
export function simulate(setup: T.Setup, options: T.Trial & { onProgress?: (done: number) => void }): T.Simulation {
  if (typeof options?.onProgress !== "function") return call("simulate", [setup, options]);
  return call("simulate", [setup, { ...options, onProgress: undefined }], options.onProgress);
}

/** The state after a GM's correction, a joining or a resignation. The next report publishes `reason`. */
export function amend<S extends T.State>(state: S, changes: T.Change<S["game"]>[], reason: string): S {
  return call("amend", [state, changes, reason]);
}

/** A report or a battle's result as a post, for a player or, without `audience`, for the public. */
export function renderReport(
  report: T.Report | T.BattleResult,
  options?: T.LanguageOptions & { format?: T.Markup; audience?: string | null; topics?: boolean },
): string {
  return call("renderReport", [report, options]);
}

/** The forums and chats that posts can be written for. */
export function listDestinations(): T.DestinationInfo[] {
  return call("listDestinations", []);
}

/** The messages to post, in order, none over the limit: a turn, the opening from a view, a call for players, or an organiser's latest. */
export function renderPosts(value: T.Update | T.State | Invitation | Organiser, options: T.PostOptions): string[] {
  return call("renderPosts", [value, options]);
}

/** One message to those whose orders have not come. */
export function renderReminder(view: T.State, options: T.ReminderOptions): string {
  return call("renderReminder", [view, options]);
}

/** A URL fragment, without its `#`, that holds the whole value. */
export function encodeState(value: object, options?: { format?: T.LinkFormat }): string {
  return call("encodeState", [value, options]);
}

/** The shortest fragment that holds the value. But for a battle's, it may be packed more tightly than `encodeState` can. */
export function shortestFragment(value: object): string {
  return call("shortestFragment", [value]);
}

/** The value in a link. Say which type you expect, or ask `checkStored`. */
export function decodeState<V = unknown>(text: string): V {
  return call("decodeState", [text]);
}

/** Refuses a stored value that would not open whole, and returns its type. */
export function checkStored(value: unknown): T.StoredType {
  return call("checkStored", [value]);
}

/** As much of a commitment or another hash as posts print. */
export function fingerprint(hash: string): string {
  return hash.slice(0, 16);
}

/** A salted hash to post now, and the opening to post later. */
export function seal(value: unknown): { seal: T.Seal; opening: T.Opening } {
  return call("seal", [value]);
}

/** The sealed value. Throws if the opening is not that seal's. */
export function openSeal<V = unknown>(seal: T.Seal, opening: T.Opening): V {
  return call("openSeal", [seal, opening]);
}

/** Replays a published turn of an open-board game from the public view before it. */
export function verifyTurn<S extends T.State>(
  publicView: S,
  proof: T.Report["proof"],
  options?: T.LanguageOptions,
): T.Verdict<S["game"]> {
  return call("verifyTurn", [publicView, proof, options]);
}

/** The games, or one game's tables, house rules, order forms and examples: under `houseRules`, if given. */
export function describeGame(id?: null, options?: T.LanguageOptions): T.About[];
export function describeGame<G extends T.GameId>(
  id: G,
  options?: T.LanguageOptions & { houseRules?: T.HouseRules<G> },
): T.Description<G>;
export function describeGame(id?: T.GameId | null, options?: T.LanguageOptions): unknown {
  return call("describeGame", [id, options]);
}

/** The orders under a line that names the game, the turn and the player. */
export function headOrders(state: T.State, player: string, text: string): string {
  return call("headOrders", [state, player, text]);
}

/** The messages in a pasted thread, each with its player or the reason why the GM must say whose it is. */
export function splitThread(state: T.State, text: string): T.ThreadMessage[] {
  return call("splitThread", [state, text]);
}

/** What the heading of a message says, if it has one. */
export function fileOrders(state: T.State, message: string): T.Filing | null {
  return call("fileOrders", [state, message]);
}
