/** What one player makes at one position: seals, an opening, votes, and their leaving. */

import {
  goOnWithout,
  type Language,
  leaveGame,
  openTurn,
  type State,
  sealTurn,
  type ThreadReading,
  TurnwrightError,
} from "turnwright";
import { lineName, type Made, type TableStore } from "../../store/table.js";
import { tableWords } from "../../words/table.js";
import { sealIn } from "./step.js";

const isTexts = (list: unknown) => Array.isArray(list) && list.every((each) => typeof each === "string");

export function isMade(value: unknown): value is Made {
  const { seals, opening, lines, copied } = Object(value);
  const isSeal = (each: Made["seals"][number]) => isTexts([each?.seal, each?.secret?.seal, each?.secret?.orders]);
  return (
    Array.isArray(seals) && seals.every(isSeal) && !!lines && [opening, copied, Object.values(lines)].every(isTexts)
  );
}

export class Hand {
  constructor(
    private readonly store: TableStore,
    private readonly view: State,
    private readonly reading: ThreadReading,
    readonly player: string,
    private readonly language: Language,
  ) {}

  get made(): Made {
    return this.store.made(this.reading.position, this.player);
  }

  /** The readings under the seal that counts, or that is about to. */
  get sealedOrders(): string[] | undefined {
    const { made, reading, player } = this;
    const sealed = (this.maySeal ? undefined : sealIn(reading, player, made)) ?? made.seals.at(-1);
    return sealed?.secret.orders.split("\n").filter(Boolean);
  }

  get maySeal(): boolean {
    return !this.reading.hasOpenings && !this.made.opening.length;
  }

  /** It replaces the earlier ones, also those that the thread does not show yet. */
  seal(orders: string): string {
    const { seals } = this.made;
    const thread = [this.reading.kept, ...seals.map(({ seal }) => seal)].join("\n");
    const sealed = sealTurn(this.view, this.player, orders, { thread });
    this.keep({ seals: [...seals, sealed] });
    return sealed.seal;
  }

  /** Made once. A second one, after other seals, would let in a seal that was made in sight of these orders. */
  opening(): string[] {
    const { made, reading, player } = this;
    const sealed = sealIn(reading, player, made);
    if (!made.opening.length && sealed) this.keep({ opening: openTurn(this.view, sealed.secret, reading.kept) });
    return this.made.opening;
  }

  vote(absent: string, forGood: boolean): string {
    const line = goOnWithout(this.view, this.player, absent, { forGood });
    this.keep({ lines: { ...this.made.lines, [lineName(forGood ? "remove" : "skip", absent)]: line } });
    return line;
  }

  leave(): string {
    const line = leaveGame(this.view, this.player);
    this.keep({ lines: { ...this.made.lines, [lineName("leave", this.player)]: line } });
    return line;
  }

  /** For one who has not posted their leaving after all. */
  stay(): void {
    const { [lineName("leave", this.player)]: _, ...lines } = this.made.lines;
    this.keep({ lines });
  }

  noteCopied(message: string): void {
    this.keep({ copied: [...new Set([...this.made.copied, message])] });
  }

  /** Adds what another browser made. Nothing that this one made is lost. */
  merge(other: Made): void {
    const { seals, opening, lines, copied } = this.made;
    const fresh = other.seals.filter(({ seal }) => seals.every((own) => own.seal !== seal));
    this.keep({
      seals: [...seals, ...fresh],
      opening: opening.length ? opening : other.opening,
      lines: { ...other.lines, ...lines },
      copied: [...copied, ...other.copied],
    });
  }

  /** A seal whose secret would be gone after a reload must not be handed out. */
  private keep(changes: Partial<Made>): void {
    const { store, reading, player, view, made, language } = this;
    if (store.keep(reading.position, player, view.turn, { ...made, ...changes })) return;
    store.keep(reading.position, player, view.turn, made);
    throw new TurnwrightError({
      code: "store-blocked",
      path: "",
      language,
      message: tableWords[language].storeBlocked,
    });
  }
}
