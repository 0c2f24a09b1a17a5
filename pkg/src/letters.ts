/** Galaxy II without a referee. A call that changes a file returns a new one. */

import { call } from "./engine.js";
import type * as Returned from "./generated/shared.returned.js";
import type { Setup, State, Update } from "./types.js";

export type { Arrival, Awaited, Due, Flaw, GalaxyCheck } from "./generated/shared.returned.js";

type With<Base, Parts> = Omit<Base, keyof Parts> & Parts & { game: "galaxy2" };

/** What the link holds from which every player founds an empire. */
export type Galaxy = With<Returned.Galaxy, { type: "galaxy"; start: State<"galaxy2"> }>;
/** The organiser's file. It is as secret as the organiser's own dice. */
export type Organiser = With<Returned.Organiser, { type: "organiser"; galaxy: Galaxy }>;
/** One empire with its whole history. It is secret until the game is over. */
export type EmpireFile = With<Returned.EmpireFile, { type: "empire"; galaxy: Galaxy }>;
/** From one empire to another; with no `to`, a report; with no `from` either, the organiser's post. */
export type Letter = With<Returned.Letter, { type: "letter" }>;

export interface Founder {
  /** The empire's name on the galaxy's roster. */
  name: string;
  homeworld?: string;
  army?: string;
  fleet?: string;
}

export interface Outgoing extends Omit<Returned.Outgoing, "letter"> {
  letter: Letter;
}

export interface Outlook extends Omit<Returned.Outlook, "update" | "outgoing"> {
  update: Update;
  outgoing: Outgoing[];
}

export interface Roll extends Omit<Returned.Roll, "view" | "posts"> {
  view: State<"galaxy2">;
  posts: Letter[];
}

export interface Taken<File> extends Returned.Receipt {
  file: File;
}

/** Its `galaxy` is for the players. `organiser` names the organiser's own empire, if they play. */
export function newGalaxy(setup: Setup<"galaxy2">, options?: { organiser?: string }): Organiser {
  return call("newGalaxy", [setup, options]);
}

/** The organiser founds their own empire from their own file. Give `seed` only in tests. */
export function foundEmpire(galaxy: Galaxy | Organiser, founder: Founder, options?: { seed?: string }): EmpireFile {
  return call("foundEmpire", [galaxy, founder, options]);
}

/** Throws for a letter to another reader or of another galaxy, and for one that contradicts the file. */
export function takeLetter<File extends EmpireFile | Organiser>(file: File, letter: Letter): Taken<File> {
  return call("takeLetter", [file, letter]);
}

/** The position, the next thing to do, and the letters to send and those awaited. */
export function describeEmpire(empire: EmpireFile): Outlook {
  return call("describeEmpire", [empire]);
}

/** Answers every attack that waits: by the answers among `orders`, or else by standing orders, or else by default. */
export function answerAttacks(empire: EmpireFile, orders = ""): EmpireFile {
  return call("answerAttacks", [empire, orders]);
}

/** With `null` the day is missed, and owed. */
export function playDay(empire: EmpireFile, orders: string | null): EmpireFile {
  return call("playDay", [empire, orders]);
}

export function makeReport(empire: EmpireFile): EmpireFile {
  return call("makeReport", [empire]);
}

/** Notes that the letter to that empire, or with `null` to the organiser, has been sent off. */
export function markSent(empire: EmpireFile, to: string | null): EmpireFile {
  return call("markSent", [empire, to]);
}

/** Who has reported, and the posts so far. */
export function describeGalaxy(organiser: Organiser): Roll {
  return call("describeGalaxy", [organiser]);
}

/** Makes the post from the reports that have come. The empires in `strike` are put out of the game. */
export function publishWeek(organiser: Organiser, options?: { strike?: string[] }): Organiser {
  return call("publishWeek", [organiser, options]);
}

/** Plays every empire again from its founding, and looks every letter up at its writer's. */
export function checkGalaxy(files: EmpireFile[]): Returned.GalaxyCheck {
  return call("checkGalaxy", [files]);
}
