/** What a game gives to playing alone: `GAME/solo.ts`, listed in `screens/registry/solos.ts`. */

import type { Change, GameId, Language, Marking, Setup, State } from "turnwright";

/** An order that a lesson asks for. Any order that the engine reads as doing the job will do. */
export interface Task<G extends GameId> {
  /** What to do and how, in two sentences at most. */
  text: string;
  /** One order that does it. */
  example: string;
  /** Where to look, the chief place first. If the example is not legal any more, the offers there are searched. */
  places: string[];
  /** A test of an order's markings. For an order that has none, the `group` of its offers. */
  wants: ((marking: Marking) => boolean) | { group: string };
  /** Whether there is still a point in it, where the order would be legal without one. */
  matters?(state: State<G>): boolean;
}

/** A turn of a lesson. It comes again until its tasks have been ordered, and until then the rival waits. */
export interface Chapter<G extends GameId> {
  title: string;
  story: string;
  tasks: Task<G>[];
  rival: string;
}

export interface Lesson<G extends GameId> {
  /** The learner is the first player, and the rival the second. */
  setup(learner: string, rival: string): Setup<G>;
  /** From the setup's start to the lesson's. */
  changes(learner: string, rival: string): Change<G>[];
  chapters(language: Language): Chapter<G>[];
}

export interface SoloPage<G extends GameId> {
  /** How many play unless the player chooses. */
  usualPlayers: number;
  /** A setup for that many, without its players, that makes a game of one sitting. */
  terms(players: number): Partial<Setup<G>>;
  /** The figure of the standings that the chart opens on. */
  charted: string;
  lesson: Lesson<G>;
}

/** For a task: forces that go that way, to one of `places` if any are given. */
export function travels(way: "move" | "attack", ...places: string[]): (marking: Marking) => boolean {
  return (marking) =>
    marking.kind === "travel" && marking.way === way && (!places.length || places.includes(marking.path.at(-1) ?? ""));
}

/** For a task: a marking of that kind. */
export function marks(kind: Marking["kind"]): (marking: Marking) => boolean {
  return (marking) => marking.kind === kind;
}
