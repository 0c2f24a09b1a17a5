/** A correction, a joining or a resignation, as the GM fills it in. */

import {
  amendCampaign,
  type Campaign,
  type Change,
  type ChangeForm,
  type Field,
  type State,
  type Submission,
  standings,
  type TurnwrightError,
  validateOrders,
} from "turnwright";
import { rulesChange } from "turnwright/own-rules";
import { attempt } from "../../engine/attempt.js";
import type { Values } from "../../ui/described.js";
import { changeForms, drawForm } from "../parts/change-forms.js";
import type { Desk } from "./model.js";

export class Correction {
  values: Values = {};
  reason = "";
  refusal: TurnwrightError | undefined;
  private op: string | undefined;
  /** The GM's edit of the house rules, and the rules that it began from. */
  private edited: { from: string; rules: Values } | undefined;

  constructor(readonly desk: Desk) {}

  get form(): ChangeForm {
    const { game, houseRules } = this.desk.campaign.state;
    const context = this.desk.host.context(game, houseRules);
    const forms = changeForms(context);
    return forms.find(({ op }) => op === this.op) ?? forms[0] ?? drawForm(context);
  }

  /** The player whom it is about, if one is chosen. */
  get player(): string | null {
    return this.desk.campaign.state.players.find(({ name }) => name === this.values.player)?.name ?? null;
  }

  get isOfRules(): boolean {
    return this.form.op === "change-rules";
  }

  /** The present house rules, as the GM has edited them. An edit of rules that have changed since is void. */
  get rules(): Values {
    const { houseRules } = this.desk.campaign.state;
    return this.edited?.from === JSON.stringify(houseRules) ? this.edited.rules : Object(houseRules);
  }

  setRules(rules: Values): void {
    this.edited = { from: JSON.stringify(this.desk.campaign.state.houseRules), rules };
    this.fill({});
  }

  /** The chosen player's figures, if the form is about their whole stock and not about one place or force. */
  get present(): Record<string, number> {
    const isOfPlace = this.form.fields.some(({ kind }) => kind === "text");
    return (this.player !== null && !isOfPlace && standings(this.desk.campaign.state)[this.player]) || {};
  }

  choose(op: string): void {
    this.op = op;
    this.fill({});
  }

  fill(values: Values, reason = this.reason): void {
    [this.values, this.reason, this.refusal] = [values, reason, undefined];
    this.desk.host.redraw();
  }

  /** The field that the refusal is about. */
  get faulty(): Field | undefined {
    const key = this.refusal?.path.replace(/^changes\[0\]\.|\[\d+\]$/g, "");
    return this.form.fields.find(({ id }) => id === key);
  }

  /** The campaign as it would be, if the engine takes the change. */
  attempt(): Campaign | undefined {
    const { op, fields } = this.form;
    // A box that was never ticked still says "no".
    const unticked = fields.filter(({ kind, optional }) => kind === "flag" && !optional).map(({ id }) => [id, false]);
    const values = this.isOfRules
      ? { houseRules: rulesChange(Object(this.desk.campaign.state.houseRules), this.rules) }
      : this.values;
    const change = { op, ...Object.fromEntries(unticked), ...values } as Change;
    const { value, error } = attempt(() => amendCampaign(this.desk.campaign, [change], this.reason));
    this.refusal = error;
    this.desk.host.redraw();
    return value;
  }

  /** Those whom that campaign has put out of the game. */
  leaving({ state }: Campaign): string[] {
    const before = this.desk.campaign.state.players;
    return state.players.filter(({ out }, index) => out && !before[index]?.out).map(({ name }) => name);
  }

  /** Those whose orders, as they are filed, were sound and would not be. */
  upset({ state, inbox }: Campaign): string[] {
    const isSound = (under: State, { player, orders }: Submission) =>
      attempt(() => validateOrders(under, player, orders).ok).value;
    const broken = inbox.filter((each) => isSound(this.desk.campaign.state, each) && isSound(state, each) === false);
    return [...new Set(broken.map(({ player }) => player))];
  }

  apply(corrected: Campaign): void {
    [this.values, this.reason, this.edited] = [{}, "", undefined];
    this.desk.update(corrected);
  }
}
