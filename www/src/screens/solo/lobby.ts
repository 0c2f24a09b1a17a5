/** The choice of who plays a new game at this screen. It is kept for the next one. */

import type { GameId, Language, TurnwrightError } from "turnwright";
import { attempt } from "../../engine/attempt.js";
import type { SoloPage } from "../../games/solo.js";
import { kept } from "../../store/kept.js";
import { addSolo } from "../../store/solo.js";
import { setupWords } from "../../words/setup.js";
import type { Host } from "../parts/host.js";
import { type Chair, languageFor, quickGame, usualChairs } from "./start.js";

/** A larger table is set up as a GM's is. */
const MOST_CHAIRS = 6;

export class Lobby {
  chairs: Chair[];
  refusal: TurnwrightError | undefined;

  constructor(
    private readonly host: Host,
    private readonly game: GameId,
    private readonly page: SoloPage<GameId>,
  ) {
    this.chairs = kept.opponents<Chair[]>(game).get() ?? usualChairs(page, this.language);
  }

  get canAdd(): boolean {
    return this.chairs.length < Math.min(MOST_CHAIRS, this.host.context(this.game).description.maxPlayers);
  }

  get canRemove(): boolean {
    return this.chairs.length > 2;
  }

  add(): void {
    const isFree = (name: string) => this.chairs.every((chair) => chair.name !== name);
    this.set([...this.chairs, { name: setupWords[this.language].names.find(isFree) ?? "", control: "strong" }]);
  }

  change(seat: number, chair: Chair): void {
    this.set(this.chairs.with(seat, chair));
  }

  remove(seat: number): void {
    this.set(this.chairs.toSpliced(seat, 1));
  }

  async start(): Promise<void> {
    const { value, error } = attempt(() => quickGame(this.game, this.page, this.chairs, this.language));
    this.refusal = error;
    if (value) this.host.go(await addSolo(value));
    else this.host.redraw();
  }

  private get language(): Language {
    return languageFor(this.host.context(this.game).description, this.host.words.language);
  }

  private set(chairs: Chair[]): void {
    [this.chairs, this.refusal] = [chairs, undefined];
    kept.opponents(this.game).set(chairs);
    this.host.redraw();
  }
}
