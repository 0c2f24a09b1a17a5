/** What a `<turnwright-game>` is asked to show, read from its link or its file. Nothing secret gets past this. */

import { checkFile, type GameId, type History, type State, stateBefore, type Update, updateFor } from "turnwright";
import { refusal } from "turnwright/error";
import { isGame } from "../../engine/games.js";
import type { Words } from "../../words/language.js";
import { storyWords } from "../../words/story.js";

export type Told = State | Update | History;

/** One stop on the way through a game. */
export interface Page {
  /** The turn that was played, or before any, one less than the position's. */
  turn: number;
  /** The position that it leaves. */
  state: State;
  /** Absent for a position by itself. Worked out when it is first shown, as a history may be long. */
  update?: () => Update;
}

const isHistory = (told: Told): told is History => "turns" in told;
const isUpdate = (told: Told): told is Update => "next" in told;

function partsOf(told: Told): { type: string; viewer?: string | null }[] {
  if (isHistory(told)) return [told.start, ...told.turns.flatMap(({ state, report }) => [state, report])];
  return isUpdate(told) ? [told.view, told.report, told.next] : [told];
}

function refuse(code: Parameters<typeof refusal>[0], message: string, { language }: Words): never {
  // It is in the reader's language already, and is not to be put in other words.
  throw Object.assign(refusal(code, message), language === "en" ? {} : { language });
}

/** As far as can be told before that game's engine is there. */
export function gameShown(value: unknown, words: Words): GameId {
  const say = storyWords[words.language].refusals;
  const { type, game } = Object(value);
  if (type === "game" || type === "campaign") refuse("wrong-stored-type", say.wholeGame, words);
  if (!["view", "update", "history"].includes(type) || !isGame(game)) refuse("wrong-stored-type", say.noGame, words);
  return game;
}

export function publicOnly(value: unknown, words: Words): Told {
  const say = storyWords[words.language].refusals;
  gameShown(value, words);
  checkFile(value);
  const parts = partsOf(value as Told);
  if (parts.some((part) => part.type === "game")) refuse("wrong-stored-type", say.wholeGame, words);
  if (parts.some(({ viewer }) => viewer != null)) refuse("wrong-stored-type", say.privateView, words);
  return value as Told;
}

/** The text of the element's link, or else of its file. */
export async function textOf(element: HTMLElement, words: Words): Promise<string> {
  const say = storyWords[words.language].refusals;
  const [state, src] = [element.getAttribute("state"), element.getAttribute("src")];
  if (state !== null) return state;
  if (!src) refuse("missing-key", say.nothing, words);
  const response = await fetch(src).catch(() => refuse("no-such-file", say.unreachable(src), words));
  if (!response.ok) refuse("no-such-file", say.answered(src, response.status), words);
  return response.text().catch(() => refuse("no-such-file", say.unreachable(src), words));
}

function lazily<T>(work: () => T): () => T {
  let result: T | undefined;
  return () => {
    result ??= work();
    return result;
  };
}

export function pagesOf(told: Told): Page[] {
  const position = (state: State): Page => ({ turn: state.turn - 1, state });
  if (isUpdate(told)) return [{ turn: told.report.turn, state: told.next, update: () => told }];
  if (!isHistory(told)) return [position(told)];
  const played = told.turns.map(({ report, state }, index) => ({
    turn: report.turn,
    state,
    update: lazily(() => updateFor(told, index, null)),
  }));
  return [position(stateBefore(told, 0)), ...played];
}
