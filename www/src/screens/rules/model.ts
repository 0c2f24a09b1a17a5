/** A game's rules as one address asks for them: the place, the search, and a GM's own rules. */

import {
  type Description,
  describeGame,
  type GameId,
  type HouseRules,
  type Language,
  type TableNumber,
  TurnwrightError,
} from "turnwright";
import { type Attempt, attempt, remembered } from "../../engine/attempt.js";
import type { Books, Chapter } from "../../engine/book.js";
import type { Diagrams } from "../../games/rules.js";
import { parameter, withParameter } from "../../store/parameters.js";
import { changedRules, type Values } from "../../ui/described.js";
import { rulesWords } from "../../words/rules.js";
import type { Host } from "../parts/host.js";
import { differs } from "../parts/tables.js";
import { loadDiagrams, SIGNPOSTS } from "../registry/rules.js";
import { chapterWith, placeOfProblem, placeOfTopic } from "./places.js";
import { indexOf, type Passage, patternsOf, search } from "./search.js";

/** The chapter that the engine writes. */
export const NUMBERS = "numbers";

export interface Departures {
  chosen: Values;
  rules: { name: string }[];
  numbers: TableNumber[];
}

function placeAskedFor(game: GameId, fragment: string): string | undefined {
  const [problem, topic] = [parameter(fragment, "problem"), parameter(fragment, "topic")];
  if (problem) return placeOfProblem(SIGNPOSTS[game], problem);
  return topic ? placeOfTopic(SIGNPOSTS[game], topic) : parameter(fragment, "at");
}

function readHouseRules(written: string): HouseRules {
  try {
    return JSON.parse(written);
  } catch {
    throw new TurnwrightError({
      code: "link-damaged",
      message: "The house rules in this link are damaged or cut short.",
      path: "",
    });
  }
}

export class Rulebook {
  readonly place: string | undefined;
  /** As the address writes them. */
  readonly houseRules: string | undefined;
  query: string;
  /** They need the full engine, which the text does not wait for. */
  diagrams: Diagrams<GameId> | "loading" | "unreachable" = "loading";
  private readonly carried: string;
  private readonly indexed = remembered(indexOf);
  private readonly chaptersIn = remembered((language: Language): Chapter[] => [
    ...(this.books[language] ?? this.books.en),
    { id: NUMBERS, title: rulesWords[language].numbers, sections: [], parts: [] },
  ]);
  private readonly describedIn = remembered((language: Language) =>
    attempt(() => describeGame(this.game, { language, houseRules: readHouseRules(this.houseRules ?? "{}") })),
  );

  constructor(
    private readonly host: Host,
    readonly game: GameId,
    private readonly books: Books,
    fragment: string,
  ) {
    this.place = placeAskedFor(game, fragment);
    this.query = parameter(fragment, "find") ?? "";
    this.houseRules = parameter(fragment, "houseRules");
    this.carried = withParameter("houseRules", this.houseRules) + withParameter("lang", parameter(fragment, "lang"));
  }

  async load(): Promise<void> {
    this.diagrams = await loadDiagrams(this.game).catch(() => "unreachable" as const);
    this.host.redraw();
  }

  /** That of the text, which is English where there is no translation. */
  get language(): Language {
    const { language } = this.host.words;
    return this.books[language] ? language : "en";
  }

  get chapters(): Chapter[] {
    return this.chaptersIn(this.host.words.language);
  }

  get chapter(): Chapter {
    return chapterWith(this.chapters, this.place ?? "") ?? (this.chapters[0] as Chapter);
  }

  /** The game under the address's house rules, once the engine is there. */
  get described(): Attempt<Description> | undefined {
    return typeof this.diagrams === "string" ? undefined : this.describedIn(this.host.words.language);
  }

  /** What the address's house rules change, once the engine is there. Absent if that is nothing. */
  get own(): Departures | undefined {
    const description = this.described?.value;
    if (!description || !this.houseRules) return undefined;
    const chosen = readHouseRules(this.houseRules) as Values;
    const [rules, numbers] = [changedRules(description.houseRules, chosen), description.numbers.filter(differs)];
    return rules.length || numbers.length ? { chosen, rules, numbers } : undefined;
  }

  /** Absent while nothing is searched for. */
  get found(): Passage[] | undefined {
    const patterns = patternsOf(this.query);
    return patterns.length ? search(this.indexed(this.chapters), patterns) : undefined;
  }

  /** The address of a place in these same rules. */
  addressOf(place: string | undefined): string {
    return `#rules=${this.game}${this.carried}${withParameter("at", place)}`;
  }

  /** The address keeps the query, so that Back leads from a passage to the list again. */
  find(query: string): void {
    this.query = query;
    history.replaceState(null, "", this.addressOf(this.place) + withParameter("find", query));
    this.host.redraw();
  }
}
