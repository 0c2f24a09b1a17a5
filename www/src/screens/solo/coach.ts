/** A guided game's teacher for one turn. It judges by what the engine reads in the draft, never by its words. */

import type { Accepted, GameId, Language, Offer, Submission } from "turnwright";
import { Draft } from "../../board/draft.js";
import { attempt, remembered } from "../../engine/attempt.js";
import type { Chapter, Lesson, Task } from "../../games/solo.js";
import type { Host } from "../parts/host.js";
import type { Sitting } from "./sitting.js";

/** An order that would do a task now. */
export interface Way {
  order: string;
  places: string[];
  /** If other orders are in its way: those that can stay. */
  keeping?: string[];
}

export interface Step {
  task: Task<GameId>;
  state: "done" | "open" | "impossible";
  /** Only the first open step has one, as a later one may depend on it. */
  way?: Way;
}

export class Coach {
  private readonly chaptersIn = remembered((language: Language) => this.lesson.chapters(language));
  private readonly judged = remembered((tasks: Task<GameId>[], draft: Draft, _text: string) => judge(tasks, draft));

  constructor(
    private readonly host: Host,
    private readonly lesson: Lesson<GameId>,
    private readonly taught: number[],
    private readonly sitting: Sitting,
  ) {}

  get chapters(): Chapter<GameId>[] {
    return this.chaptersIn(this.host.words.language);
  }

  /** Counts from 1. */
  get number(): number {
    return this.taught.length + 1;
  }

  /** Absent once the lessons are over. */
  get chapter(): Chapter<GameId> | undefined {
    return this.chapters[this.taught.length];
  }

  /** Whether the last turn was spent on this chapter too. */
  get isRepeated(): boolean {
    const { turn } = this.sitting.state;
    return turn > 1 && !this.taught.includes(turn - 1);
  }

  get steps(): Step[] {
    const { chapter } = this;
    const draft = this.sitting.editor?.draft;
    return chapter && draft ? this.judged(chapter.tasks, draft, draft.text) : [];
  }

  get current(): Step | undefined {
    return this.steps.find(({ state }) => state === "open");
  }

  /** What cannot be done is not waited for, so a lesson has no dead end. */
  get isComplete(): boolean {
    return this.chapter !== undefined && this.current === undefined;
  }

  get rivalOrders(): Submission[] {
    const { state, player } = this.sitting;
    const orders = (this.isComplete && this.chapter?.rival) || "";
    return state.players.filter(({ name }) => name !== player).map(({ name }) => ({ player: name, orders }));
  }

  /** Opens the board on the place of the step at hand. */
  show(): void {
    const { stage } = this.sitting;
    const way = this.current?.way;
    if (way?.places.length) stage.point(way.order, way.places, "ahead");
    stage.open("map");
  }

  write({ order, keeping }: Way): void {
    const draft = this.sitting.editor?.draft;
    if (keeping) draft?.set(`${[...keeping, order].join("\n")}\n`);
    else draft?.add(order);
  }
}

function judge(tasks: Task<GameId>[], draft: Draft): Step[] {
  const useful = draft.orders.filter((order) => tasks.some((task) => does(order, task, draft)));
  const steps: Step[] = [];
  for (const task of tasks) {
    if (useful.some((order) => does(order, task, draft))) steps.push({ task, state: "done" });
    else if (steps.some(({ way }) => way)) steps.push({ task, state: "open" });
    else {
      const way = task.matters?.(draft.state) === false ? undefined : findWay(task, draft, useful);
      steps.push({ task, state: way ? "open" : "impossible", way });
    }
  }
  return steps;
}

/** Beside all of the draft if it can be, or else beside the orders that the lesson asked for. */
function findWay(task: Task<GameId>, draft: Draft, useful: Accepted[]): Way | undefined {
  const beside = (keeping: string[]) => {
    const paper = { read: () => keeping.join("\n"), write() {} };
    const way = wayIn(task, new Draft(draft.state, draft.player, draft.language, paper));
    return way && { ...way, keeping };
  };
  return wayIn(task, draft) ?? beside(useful.map(({ reading }) => reading));
}

function wayIn(task: Task<GameId>, draft: Draft): Way | undefined {
  const { example, places, wants } = task;
  const { orders, refusal } = draft.trial([example]);
  if (!refusal && orders.length) return { order: example, places };
  const fits = ({ group, markings }: Offer) =>
    typeof wants === "function" ? markings.some(wants) : group === wants.group;
  // The engine refuses a place that is gone, such as a planet that was renamed.
  const offersAt = (place?: string) => attempt(() => draft.offers(place)).value ?? [];
  const offer = [...places, undefined].flatMap(offersAt).find(fits);
  return offer && { order: offer.reading, places: [offer.at, offer.target].flatMap((place) => place ?? []) };
}

function does(order: Accepted, { wants }: Task<GameId>, draft: Draft): boolean {
  if (typeof wants === "function") return order.markings?.some(wants) ?? false;
  if (order.markings?.length) return false;
  const offers = draft.offers(undefined, [order]).filter(({ group }) => group === wants.group);
  const readsAlike = (line: string) => draft.trial([line], [order]).orders[0]?.reading === order.reading;
  return offers.some((offer) => offer.reading === order.reading || smallerThan(offer).some(readsAlike));
}

/** The offer with each smaller number that it allows. */
function smallerThan({ amount }: Offer): string[] {
  if (!amount) return [];
  const { before, after, least, most } = amount;
  return Array.from({ length: most - least }, (_, more) => `${before}${least + more}${after}`);
}
