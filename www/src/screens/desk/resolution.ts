/** Resolving the turn, with the game's dice or with real ones. */

import { type Campaign, chooseDice, playTurn, resolveTurn, type TurnOptions, type TurnwrightError } from "turnwright";
import { attempt, remembered } from "../../engine/attempt.js";
import { kept } from "../../store/kept.js";
import type { Desk } from "./model.js";

export class Resolution {
  private refused: { campaign: Campaign; error: TurnwrightError } | undefined;
  /** The campaign as the last keystroke in the draw's box left it. */
  private typed: Campaign | undefined;
  private readonly tried = remembered(({ state, inbox, options }: Campaign) =>
    attempt(() => resolveTurn(state, inbox, options?.rolls ? options : {})),
  );

  constructor(readonly desk: Desk) {}

  get options(): TurnOptions {
    return this.desk.campaign.options ?? {};
  }

  get refusal(): TurnwrightError | undefined {
    return this.refused?.campaign === this.desk.campaign ? this.refused.error : undefined;
  }

  /** What the engine says to the real dice so far: the next that it needs, or what is wrong with the last. */
  get diceRefusal(): TurnwrightError | undefined {
    return this.options.rolls ? this.tried(this.desk.campaign).error : undefined;
  }

  get ordersHash(): string | undefined {
    return this.tried(this.desk.campaign).value?.report.proof?.ordersHash;
  }

  get hasItsDice(): boolean {
    const { rolls, entropy } = this.options;
    if (rolls) return !this.diceRefusal;
    return !this.desk.campaign.state.entropySource || Boolean(entropy);
  }

  useRealDice(real: boolean): void {
    const { campaign, dice } = this.desk;
    if (real !== Boolean(this.options.rolls)) this.desk.update(real ? dice.resume(campaign) : chooseDice(campaign, {}));
  }

  enterRolls(rolls: number[]): void {
    this.desk.update(this.desk.dice.enter(this.desk.campaign, rolls));
  }

  enterDraw(drawn: string): void {
    const { campaign } = this.desk;
    this.typed = chooseDice(campaign, drawn ? { entropy: drawn } : {}, { revise: campaign === this.typed });
    this.desk.update(this.typed);
  }

  resolve(): void {
    const { campaign } = this.desk;
    const { value, error } = attempt(() => playTurn(campaign));
    if (value) {
      kept.copied(campaign.state).set(undefined);
      this.desk.update(value, "publish");
    } else {
      this.refused = { campaign, error };
      this.desk.host.redraw();
    }
  }
}
