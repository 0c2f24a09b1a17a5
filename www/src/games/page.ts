/**
 * What a game gives the page: its forms and its pictures. The frame does all that games share, and the engine
 * decides all that is legal.
 *
 * A game has two entries, so that a blog's reader downloads only the first: `GAME/battle.ts`, listed in
 * `screens/registry/battles.ts`, and `GAME/campaign.ts`, listed beside it. The class names in `ui/base.css` are for all;
 * a game's own start with its id.
 */

import type {
  Battle,
  BattleResult,
  CheckedBattle,
  Description,
  Entrant,
  GameId,
  Odds,
  Report,
  Setup,
  State,
  TurnwrightError,
} from "turnwright";
import type { Draft } from "../board/draft.js";
import type { Deed } from "../board/playback-view.js";
import type { Scene } from "../board/scene.js";
import type { Banners, Role } from "../ui/sides.js";
import type { Words } from "../words/language.js";

export type { Role };

export interface Context<G extends GameId> extends Words {
  /** `describeGame`, in the reader's language. */
  description: Description<G>;
}

export interface FormContext<G extends GameId> extends Context<G> {
  /** What the form last made, so it may be one that the engine refuses. Keys at their default may be absent. */
  battle: CheckedBattle<G>;
  change(battle: CheckedBattle<G>): void;
}

export interface PictureContext<G extends GameId> extends Context<G> {
  /** The last battle that the engine accepted. */
  battle: CheckedBattle<G>;
  /** In a game with dice, absent until they are rolled. */
  result: BattleResult<G> | undefined;
  sides?: Banners;
}

/** A figure by which two battles are compared. */
export interface Measure {
  name: string;
  value: number;
  isChance?: boolean;
}

/** A game's part of the calculator. The frame adds the verdict, each side's text box, house rules, dice and working. */
export interface BattlePage<G extends GameId> {
  styles?: string;
  /** The choice of the kind of battle. Its `battle` has all that was entered under any kind, for it to pick from. */
  kind?(context: FormContext<G>): unknown;
  /** Inputs for one side. They go into a wrapping row (`.fields`). */
  side(context: FormContext<G>, role: Role): unknown;
  /** One `<svg>` with a `viewBox`, `role="img"` and an `aria-label`, readable at 280 pixels wide. */
  picture(context: PictureContext<G>): unknown;
  /** Replaces the sentence on who wins how often. */
  verdict?(odds: Odds, context: PictureContext<G>): string;
  /** Replaces who wins how often and with what, the chief figure first. A game without dice has no `odds`. */
  measures?(odds: Odds | undefined, context: PictureContext<G>): Measure[];
  /** The keys of a side that stay where they are when the sides are swapped. Without it, they cannot be. */
  ofPlace?(battle: CheckedBattle<G>): string[];
  /** A fault in the form that the battle made from it cannot show to the engine. */
  refusal?(battle: Battle<G>, words: Words): TurnwrightError | undefined;
  /** Replaces the two charts of survivors. */
  charts?(odds: Odds, context: PictureContext<G>): unknown;
}

/**
 * A part of a screen with a memory of its own, such as the hex that was clicked. The outer function runs once a
 * screen; the inner one draws. Call `redraw` after changing the memory.
 */
export type Panel<C> = (redraw: () => void) => (context: C) => unknown;

export interface PositionContext<G extends GameId> extends Context<G> {
  /** A view, or at the GM's desk the whole game. */
  state: State<G>;
  /** Whose orders are being written, if anybody's. */
  player: string | null;
  /** That player's orders. Absent where the position is only looked at. */
  draft?: Draft;
  /** Hexes, sectors or planets to point out, the chief one first. The board goes there whenever this is a new array. */
  show?: string[];
}

export interface ReplayContext<G extends GameId> extends Context<G> {
  before: State<G>;
  report: Report;
  after: State<G>;
  /** Whose moves are shown at first. Without it, everybody's. */
  player?: string | null;
  /** As in a position. */
  show?: string[];
}

export interface SetupContext<G extends GameId> extends Context<G> {
  /** The argument of `newGame` so far, without a seed. The frame edits its players and the fields of the guide. */
  setup: Setup<G>;
  change(setup: Setup<G>): void;
  /** The last game that the setup made, on a throwaway seed. */
  preview: State<G> | undefined;
  /** Draws another throwaway seed. Call it after `change`, with which it is undone. */
  reroll(): void;
  /** Whether the player with that number chose for themselves. */
  hasSignedUp(player: number): boolean;
}

export interface StartContext<G extends GameId> extends Context<G> {
  /** The setup, without its players. */
  terms: Partial<Setup<G>>;
  /** The game with this player in it, on a throwaway seed. */
  preview: State<G>;
  player: Entrant;
  change(player: Entrant): void;
}

export interface AdviceContext<G extends GameId> extends Context<G> {
  /** The last battle that the calculator's engine accepted. */
  battle: CheckedBattle<G>;
  /** Puts a battle into the calculator. */
  change(battle: Battle<G>): void;
}

export interface ToolContext<G extends GameId> extends Context<G> {
  /** What the link held, if the tool was opened by one. */
  opened: unknown;
  /** Keeps `value` in the address bar. */
  keep(value: object): void;
  /** Asks before work is lost. `yes` is the name of the button that agrees. */
  confirm(question: string, yes: string, then: () => void): void;
}

/** A game's map, apart from any board that shows it. */
export interface GameMap<G extends GameId> {
  scene(state: State<G>, context: Context<G>): Scene;
  deeds(context: ReplayContext<G>): Deed[];
}

/** A game's part of the site. */
export interface CampaignPage<G extends GameId> {
  styles?: string;
  /** The board or the position. A board fills a box that has a height, and in any other takes most of a screen's. */
  position: Panel<PositionContext<G>>;
  /** A resolved turn, shown above its report. Without it, the position after the turn is shown. */
  replay?: Panel<ReplayContext<G>>;
  map?: GameMap<G>;
  /** The game's own part of the setup: its map or its fleets. */
  setup?: Panel<SetupContext<G>>;
  /** Where one who signs up chooses a start. Without it, they get the fields of the guide. */
  start?: Panel<StartContext<G>>;
  /** The setup with what the preview generated written into it, as the real game gets a seed of its own. */
  pin?(setup: Setup<G>, preview: State<G>): Setup<G>;
  /** Shown under the site's calculator. Ask through a `Job`. */
  advice?: Panel<AdviceContext<G>>;
  /** A screen of the game's own, such as a fleet builder. */
  tool?: { name(words: Words): string; opens(value: unknown): boolean; panel: Panel<ToolContext<G>> };
}
