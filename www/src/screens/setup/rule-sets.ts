/** The sets of house rules and tables that this browser keeps under a name. */

import { checkStored, type GameId, type RuleSet, type TurnwrightError } from "turnwright";
import { attempt } from "../../engine/attempt.js";
import { kept } from "../../store/kept.js";
import type { Values } from "../../ui/described.js";
import { ownRulesWords } from "../../words/own-rules.js";
import type { App } from "../frame/app.js";
import { changesBetween } from "../parts/own-rules.js";

export class RuleSets {
  /** Of the set that is about to be saved. */
  name = "";
  refusal: TurnwrightError | undefined;

  constructor(
    private readonly app: App,
    private readonly game: GameId,
  ) {}

  /** Read afresh, as another tab may have saved one. */
  get all(): RuleSet[] {
    return kept.ruleSets(this.game).get() ?? [];
  }

  holds(set: RuleSet, houseRules: unknown): boolean {
    return !changesBetween(set.houseRules, houseRules, this.app.context(this.game, houseRules)).length;
  }

  rename(name: string): void {
    [this.name, this.refusal] = [name, undefined];
    this.app.redraw();
  }

  saveAsNamed(houseRules: Values): void {
    const set: RuleSet = { format: 1, type: "rules", game: this.game, name: this.name.trim(), houseRules };
    this.refusal = attempt(() => checkStored(set)).error;
    if (this.refusal) this.app.redraw();
    else this.save(set);
  }

  /** Asks before other rules of that name are lost. */
  save(set: RuleSet): void {
    const say = ownRulesWords[this.app.words.language].sets;
    const store = () => {
      const isKept = kept.ruleSets(this.game).set([set, ...this.without(set)]);
      this.rename("");
      if (isKept) this.app.announce(say.saved);
    };
    const rival = this.all.find(({ name }) => name === set.name);
    if (rival && !this.holds(rival, set.houseRules)) this.app.confirm(say.replaces(set.name), say.replace, store);
    else store();
  }

  delete(set: RuleSet): void {
    const say = ownRulesWords[this.app.words.language].sets;
    this.app.confirm(say.deletes(set.name), say.delete, () => {
      kept.ruleSets(this.game).set(this.without(set));
      this.app.redraw();
    });
  }

  private without(set: RuleSet): RuleSet[] {
    return this.all.filter(({ name }) => name !== set.name);
  }
}
