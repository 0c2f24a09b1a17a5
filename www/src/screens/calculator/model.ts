/** What a calculator knows: the battle as it was given, and what the engine made of it. */

import {
  type Battle,
  type BattleResult,
  type CheckedBattle,
  type Description,
  describeGame,
  type GameId,
  type Language,
  type Odds,
  type TurnwrightError,
  workBattle,
} from "turnwright";
import { engineFor } from "turnwright/engine";
import { attempt, remembered } from "../../engine/attempt.js";
import { Job } from "../../engine/job.js";
import type { PictureContext } from "../../games/page.js";
import type { Sum } from "../../store/sum.js";
import type { Values } from "../../ui/described.js";
import { type Banner, ROLES, type Role } from "../../ui/sides.js";
import { battlePage } from "../registry/battles.js";
import { allEntered, type KindChange } from "./kinds.js";

/** A battle that the engine accepted, with all that is known of it. */
export interface Answer extends PictureContext<GameId> {
  sum: Sum;
  /** In a game with dice. While new ones are being worked out, these are the last battle's. */
  odds: Odds | undefined;
}

export class Calculator {
  /** Under the battle's own tables. */
  description: Description | undefined;
  /** What the form shows. */
  form: CheckedBattle | undefined;
  /** Why the battle is refused. */
  error: TurnwrightError | undefined;
  /** What the engine says to the real dice so far. */
  diceRefusal: TurnwrightError | undefined;
  /** What each change is compared with. */
  pinned: Answer | undefined;
  /** What was last typed for each side. It stays in its box when the form takes over. */
  typed: Partial<Record<Role, string>> = {};
  /** Set by the element that shows this calculator. */
  draw = () => {};
  readonly odds = new Job<Odds>(() => this.tell());
  private accepted: Pick<Answer, "sum" | "battle" | "result" | "description"> | undefined;
  private kindChange: KindChange | undefined;
  private readonly describe = remembered((language: Language, tables: unknown, _engine: unknown) => {
    const houseRules = tables ? ({ tables } as never) : undefined;
    return attempt(() => describeGame(this.sum.battle.game ?? "", { language, houseRules })).value;
  });

  constructor(
    public sum: Sum,
    public language: Language,
    private readonly changed = () => {},
  ) {
    this.work();
  }

  /** The last battle that the engine accepted. */
  get answer(): Answer | undefined {
    const { accepted, language, odds, sum } = this;
    return accepted && { ...accepted, language, sides: sum.sides, odds: odds.value };
  }

  /** Whether all that is shown answers the battle as it now stands. */
  get settled(): boolean {
    return !this.error && !this.odds.running;
  }

  get houseRules(): Values {
    return Object(this.sum.battle.houseRules);
  }

  /** The form, with all that changes of kind have set aside. */
  get entered(): CheckedBattle | undefined {
    return this.form && allEntered(this.form, this.kindChange);
  }

  setLanguage(language: Language): void {
    if (language === this.language) return;
    this.language = language;
    this.rework();
  }

  /** Asks the engine again. The full one describes more of a game than its calculator's does. */
  rework(): void {
    this.set({ ...this.sum });
  }

  setForm(form: CheckedBattle): void {
    const battle = this.keepingTexts(form as Battle);
    this.form = form;
    this.edit(battle);
  }

  /** Takes a battle from advice. */
  setBattle(battle: Battle): void {
    this.edit(this.keepingTexts(battle));
  }

  /** `made` is what the game made of `entered` for another kind of battle. */
  setKind(made: CheckedBattle): void {
    const { entered } = this;
    this.kindChange = entered && { entered, made };
    this.setForm(made);
  }

  setText(role: Role, text: string): void {
    this.typed[role] = text;
    const battle = { ...this.sum.battle, [role]: text.trim() ? text : (this.form?.[role] ?? text) } as Battle;
    // Text can imply another kind of battle than the one chosen before.
    const { kind: _, ...anyKind } = battle as Battle & { kind?: unknown };
    this.edit(this.read(battle) || !this.read(anyKind as Battle) ? battle : (anyKind as Battle));
  }

  setHouseRules(houseRules: Values): void {
    this.edit(this.sum.battle, Object.keys(houseRules).length ? houseRules : null);
  }

  setBanner(role: Role, banner: Banner): void {
    const { sides } = this.sum;
    this.set({ ...this.sum, sides: { ...sides, [role]: { ...sides?.[role], ...banner } } });
  }

  /** The forces change places, and their names with them. What belongs to the place, such as a fortress, stays. */
  swap(): void {
    const { form, sum, typed } = this;
    if (!form) return;
    const ofPlace = battlePage(form.game).ofPlace?.(form) ?? [];
    const staying = (role: Role) => Object.fromEntries(ofPlace.map((key) => [key, Object(form[role])[key]]));
    const isPlain = ROLES.every((role) => !Object.values(staying(role)).some(Boolean));
    const side = (role: Role, from: Role) => (isPlain ? sum.battle[from] : { ...form[from], ...staying(role) });
    this.typed = { attacker: typed.defender, defender: typed.attacker };
    this.kindChange = undefined;
    this.sum = { ...sum, sides: { attacker: sum.sides?.defender, defender: sum.sides?.attacker } };
    const { kind } = Object(form);
    this.edit({
      ...sum.battle,
      kind,
      attacker: side("attacker", "defender"),
      defender: side("defender", "attacker"),
    } as Battle);
  }

  pin(answer: Answer | undefined): void {
    this.pinned = answer;
    this.tell();
  }

  /** The pinned battle and this one change places. */
  returnToPinned(): void {
    const { pinned } = this;
    if (!pinned) return;
    this.pinned = this.answer;
    this.kindChange = undefined;
    this.set(pinned.sum);
  }

  roll(): void {
    const { value } = attempt(() => workBattle(this.sum.battle));
    if (value) this.set({ ...this.sum, seed: value.seed ?? undefined, rolls: undefined });
  }

  setRolls(rolls: number[] | undefined): void {
    this.set({ ...this.sum, seed: undefined, rolls });
  }

  /** A side that the edit did not touch stays as it was given: a text, even a faulty one, is not overwritten. */
  private keepingTexts(battle: Battle): Battle {
    const side = (role: Role) =>
      [this.form, this.accepted?.battle].some((shown) => shown?.[role] === battle[role])
        ? this.sum.battle[role]
        : battle[role];
    return { ...battle, attacker: side("attacker"), defender: side("defender") } as Battle;
  }

  /** Seeded dice stay, so that a change can be tried against the same luck. Real ones belong to the old battle. */
  private edit(battle: Battle, houseRules: unknown = this.sum.battle.houseRules): void {
    const { sum } = this;
    this.set({ ...sum, battle: { ...battle, houseRules: houseRules ?? undefined } as Battle, rolls: sum.rolls && [] });
  }

  private set(sum: Sum): void {
    this.sum = sum;
    this.work();
    this.tell();
  }

  private tell(): void {
    this.draw();
    this.changed();
  }

  private read(battle: object): CheckedBattle | undefined {
    return attempt(() => workBattle(battle as Battle, { seed: "" })).value?.battle;
  }

  private work(): void {
    const { language, sum } = this;
    const { battle, seed, rolls } = sum;
    const engine = engineFor([battle]);
    const description =
      this.describe(language, this.houseRules.tables, engine) ?? this.describe(language, undefined, engine);
    const { value, error } = attempt(() => workBattle(battle, { seed: seed ?? "", language }));
    this.description = description;
    this.error = (this.form && battlePage(this.form.game).refusal?.(battle, { language })) ?? error;
    if (this.error || !value || !description) {
      this.odds.stop();
      this.readTexts();
      return;
    }
    this.form = this.keepingForm(value.battle);
    const real = rolls && attempt(() => workBattle(battle, { rolls, language }));
    this.diceRefusal = real?.error;
    const result: BattleResult | undefined = real
      ? real.value
      : !description.rollsDice || seed !== undefined
        ? value
        : undefined;
    this.accepted = { sum, battle: value.battle, result, description };
    if (description.rollsDice) this.odds.ask("battleOdds", value.battle);
  }

  /** A side that the form made stays the form's own, which may hold more than the engine gives back. */
  private keepingForm(checked: CheckedBattle): CheckedBattle {
    const side = (role: Role) => (this.form?.[role] === this.sum.battle[role] ? this.form?.[role] : checked[role]);
    return { ...checked, attacker: side("attacker"), defender: side("defender") } as CheckedBattle;
  }

  /** One side's fault does not keep the other's text out of the form. */
  private readTexts(): void {
    for (const role of ROLES) {
      const text = this.sum.battle[role];
      const side = typeof text === "string" && this.read({ ...this.accepted?.battle, [role]: text })?.[role];
      if (side && this.form) this.form = { ...this.form, [role]: side };
    }
  }
}
