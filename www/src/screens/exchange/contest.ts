/** What an exchange of seals is about: a Galaxy II battle, or a turn. */

import { type Battle, checkStored, type GameId, resolveTurn, workBattle } from "turnwright";
import { attempt, remembered } from "../../engine/attempt.js";
import { type BattleTerms, kept, type Move, type Slot, type TurnTerms } from "../../store/kept.js";
import { comparePosition, hasGonePast, notePosition } from "../../store/seen.js";
import type { Values } from "../../ui/described.js";
import { exchangeWords } from "../../words/exchange.js";
import { type Editor, Editors, paperIn } from "../parts/editor.js";
import type { Host } from "../parts/host.js";
import { refusalIn } from "./protocol.js";

export type Side = "sealer" | "answerer";
export type Contest = BattleContest | TurnContest;

/** The attacker's plan stays sealed until the defender's is given. */
export class BattleContest {
  readonly game = "galaxy2";

  constructor(
    private readonly host: Host,
    public terms: BattleTerms,
  ) {}

  get names(): Record<Side, string> {
    return exchangeWords[this.host.words.language].battle.sides;
  }

  get houseRules(): Values {
    return this.terms.houseRules ?? {};
  }

  setTerms(part: Partial<BattleTerms>): void {
    this.terms = { ...this.terms, ...part };
    kept.attackTerms.set(this.terms);
    this.host.redraw();
  }

  /** One side's plan, as it reads against a token enemy. */
  read(side: Side, plan: string) {
    return attempt(() => (side === "sealer" ? this.battle(plan, "1").attacker : this.battle("1", plan).defender));
  }

  outcome(opening: Move, answer: Move) {
    return attempt(() => this.battle(opening.text, answer.text));
  }

  private battle(attacker: string, defender: string) {
    const { kind, houseRules } = this.terms;
    return workBattle({ game: this.game, kind, houseRules, attacker, defender } as Battle & { game: "galaxy2" }).battle;
  }
}

/** A turn of a two-player, open-board game. Both salts go into its dice. */
export class TurnContest {
  readonly game: GameId;
  readonly names: Record<Side, string>;
  /** A game that this browser has met goes on only from a position that it reached. */
  readonly altered: boolean;
  /** Whether this browser has played that turn. */
  readonly isPast: boolean;
  private readonly editorsIn = remembered(
    (slot: Slot<string>) => new Editors(this.host, () => paperIn(this.host, slot)),
  );

  constructor(
    private readonly host: Host,
    readonly terms: TurnTerms,
  ) {
    const { state, sealer } = terms;
    const isWhole = checkStored(state) === "game" && host.context(state.game).description.openBoard;
    const answerer = state.players.find(({ name }) => name !== sealer)?.name;
    if (!isWhole || state.players.length !== 2 || !answerer || !state.players.some(({ name }) => name === sealer)) {
      throw refusalIn(host.words.language, "invalid-state", "unfit", "exchange.terms");
    }
    this.game = state.game;
    this.names = { sealer, answerer };
    const seen = comparePosition(state);
    if (seen === "new") notePosition(state);
    this.isPast = hasGonePast(state);
    // Only the last few positions are kept, so an older one proves nothing by being unknown.
    this.altered = seen === "changed" || (seen === "unseen" && !this.isPast);
  }

  get houseRules(): object {
    return this.terms.state.houseRules;
  }

  editor(side: Side, slot: Slot<string>): Editor {
    return this.editorsIn(slot).of(this.terms.state, this.names[side]);
  }

  /** Only a turn in which this browser `tookPart` counts as a position that it reached. */
  readonly outcome = remembered((opening: Move, answer: Move, tookPart: boolean) => {
    const submissions = [
      { player: this.names.sealer, orders: opening.text },
      { player: this.names.answerer, orders: answer.text },
    ];
    const played = attempt(() =>
      resolveTurn(this.terms.state, submissions, { entropy: `${opening.salt} ${answer.salt}` }),
    );
    if (played.value && tookPart && !this.altered && !this.isPast) notePosition(played.value.state);
    return played;
  });
}
