/** What a game gives the page of its rules, beside its text. */

import type { GameId, ProblemCode, Topic } from "turnwright";
import type { Context } from "./page.js";

/** Where in the rules each thing is explained: a heading's id, or `ruling-7`. */
export interface Signposts {
  /** By place. A code that is not here is about the wording, and leads to the chapters on orders. */
  problems: Record<string, ProblemCode[]>;
  topics: Record<string, Topic[]>;
}

/** By the id that the game's page in docs/ uses. Each is a position that the engine makes, and orders that it reads. */
export type Diagrams<G extends GameId> = Record<string, (context: Context<G>) => unknown>;
