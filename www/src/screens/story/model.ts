/** A reader's way through an embedded game: the turn on show, playing on, and the panel beside the board. */

import { briefing, describeGame, type GameId, type Language, type Note } from "turnwright";
import { Playback } from "../../board/playback.js";
import type { Deed } from "../../board/playback-view.js";
import type { Scene } from "../../board/scene.js";
import { attempt, remembered } from "../../engine/attempt.js";
import type { Context } from "../../games/page.js";
import { campaignPage } from "../registry/campaigns.js";
import type { Page } from "./source.js";

export type Panel = "headlines" | "standings" | "report";

/** How long each turn stays while the game is played: its moves, and then its outcome. */
const TURN_MS = 4500;

export interface Drawing {
  before: Scene;
  after: Scene;
  deeds: Deed[];
}

/** An area as an author writes it: `A1 E3`, `a1-e3` or `A1 to E3`. */
export function hexesIn(area: string): string[] {
  return (area.toUpperCase().match(/[^\s,:–-]+/g) ?? []).filter((word) => !["TO", "AND", "ДО", "И"].includes(word));
}

/** On a map that is mostly empty: where things stand before and after the turn, with two hexes of room around. */
export function actionIn({ before, after }: Drawing): string[] {
  const { grid } = after;
  const occupied = [before, after].flatMap((scene) => scene.occupied ?? []).filter((hex) => grid.cell(hex));
  return occupied.flatMap((hex) => [grid.step(hex, -2, -2), grid.step(hex, 2, 2)]);
}

export class Story {
  readonly playback: Playback;
  index = 0;
  panel: Panel = "headlines";
  /** Until it is tapped, the board lets the wheel and the finger scroll the post. */
  isAwake = false;
  /** The line whose places the board shows. */
  pointed: Note | undefined;
  /** The battle whose working has taken the place of the headlines. */
  battle: Note | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  readonly context = remembered((page: Page, language: Language): Context<GameId> => {
    const { game, houseRules } = page.state;
    return { language, description: describeGame(game, { language, houseRules: houseRules as never }) };
  });

  readonly news = remembered((page: Page, language: Language) =>
    attempt(() => (page.update ? briefing(page.update(), null, { language }).news : [])),
  );

  /** Absent in a game without a map. */
  readonly drawing = remembered((page: Page, context: Context<GameId>): Drawing | undefined => {
    const { map } = campaignPage(page.state.game);
    if (!map) return undefined;
    const [after, update] = [map.scene(page.state, context), page.update?.()];
    if (!update) return { before: after, after, deeds: [] };
    const deeds = map.deeds({ ...context, before: update.view, report: update.report, after: page.state });
    return { before: map.scene(update.view, context), after, deeds };
  });

  constructor(
    readonly pages: Page[],
    private readonly changed: () => void,
  ) {
    this.playback = new Playback(changed);
  }

  get page(): Page {
    return this.pages[this.index] as Page;
  }

  get isLast(): boolean {
    return this.index === this.pages.length - 1;
  }

  get isPlaying(): boolean {
    return this.timer !== undefined;
  }

  goTo(index: number): void {
    this.stop();
    this.turnTo(index);
    this.playback.showMoment("after");
  }

  /** Shows the next turn's moves, and then what came of them. */
  step(): void {
    this.stop();
    if (this.isLast) return;
    this.turnTo(this.index + 1);
    this.playback.play("moves");
  }

  /** From the start, if the end is on show. */
  play(): void {
    this.turnTo(this.isLast ? 1 : this.index + 1);
    this.timer = this.isLast ? undefined : setTimeout(() => this.play(), TURN_MS);
    this.playback.play("moves");
  }

  pause(): void {
    this.stop();
    this.changed();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Whatever the reader looks into stays until they go on. */
  look(at: Partial<Pick<Story, "pointed" | "battle">>): void {
    Object.assign(this, at);
    this.pause();
  }

  show(panel: Panel): void {
    [this.panel, this.battle] = [panel, undefined];
    this.changed();
  }

  wake(isAwake: boolean): void {
    if (isAwake === this.isAwake) return;
    this.isAwake = isAwake;
    this.changed();
  }

  private turnTo(index: number): void {
    [this.index, this.pointed, this.battle] = [index, undefined, undefined];
    this.playback.board.selected = undefined;
  }
}
