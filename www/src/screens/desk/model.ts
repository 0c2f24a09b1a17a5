/** The GM's desk: one saved game, its history, and which job is at hand. */

import {
  auditCampaign,
  type Campaign,
  discardAside,
  redoTurn,
  restoreAside,
  type SetAside,
  type TurnwrightError,
  undoTurn,
  viewFor,
} from "turnwright";
import { attempt } from "../../engine/attempt.js";
import { showInAddress } from "../../store/address.js";
import { kept } from "../../store/kept.js";
import { SavedGame } from "../../store/saved.js";
import { adopt } from "../parts/adopt.js";
import type { Audit } from "../parts/audit.js";
import { exportCampaign } from "../parts/export.js";
import type { Host } from "../parts/host.js";
import { RealDice } from "./real-dice.js";

export const STEPS = ["orders", "resolve", "publish"] as const;
export const TOOLS = ["standings", "correct", "file"] as const;
export type Step = (typeof STEPS)[number];
export type Tab = Step | (typeof TOOLS)[number];

export class Desk {
  readonly dice = new RealDice();
  tab: Tab;
  /** The step that a tool leads back to. */
  step: Step;
  /** Why something that was set aside could not be restored. */
  unrestored: { item: SetAside; error: TurnwrightError } | undefined;
  private audited: { turns: Campaign["turns"]; audit: Audit } | undefined;

  constructor(
    readonly host: Host,
    private readonly saved: SavedGame,
  ) {
    const { state } = saved.campaign;
    const left = STEPS.find((step) => kept.step(saved.id).get() === `${step} ${state.turn}`);
    this.step = state.outcome ? "publish" : (left ?? "orders");
    this.tab = this.step;
    const adopted = this.dice.adopt(saved.campaign);
    if (adopted !== saved.campaign) saved.update(adopted);
    this.showAddress();
  }

  get campaign(): Campaign {
    return this.saved.campaign;
  }

  /** Of the save. */
  get id(): string {
    return this.saved.id;
  }

  get status(): SavedGame["status"] {
    return this.saved.status;
  }

  /** What the last check found, for as long as the turns are the ones that it checked. */
  get audit(): Audit | undefined {
    return this.audited?.turns === this.campaign.turns ? this.audited.audit : undefined;
  }

  /** What was entered for this turn and no longer fits the game. */
  get unfit(): SetAside[] {
    const { aside = [], state } = this.campaign;
    return aside.filter(({ why, turn }) => why === "unfit" && turn === state.turn);
  }

  open(tab: Tab): void {
    this.update(this.campaign, tab);
  }

  update(changed: Campaign, wanted = this.tab): void {
    const tab = changed.state.outcome && (wanted === "orders" || wanted === "resolve") ? "publish" : wanted;
    this.dice.note(this.campaign);
    // Dealing plays the turn once a die, which is too slow for each keystroke in a player's orders.
    const campaign = tab === "orders" ? changed : this.dice.deal(changed);
    const moved = campaign.state !== this.campaign.state;
    if (campaign !== this.campaign) this.saved.update(campaign);
    if (moved) this.showAddress();
    this.tab = tab;
    this.step = STEPS.find((step) => step === tab) ?? this.step;
    this.unrestored = undefined;
    kept.step(this.saved.id).set(`${this.step} ${campaign.state.turn}`);
    this.host.redraw();
  }

  undo(): void {
    const undone = undoTurn(this.dice.deal(this.campaign));
    const { state, turns } = undone;
    if ((kept.copied(state).get()?.index ?? -1) >= turns.length) kept.withdrawn(state).set(true);
    this.update(undone, "orders");
  }

  redo(): void {
    kept.withdrawn(this.campaign.state).set(undefined);
    this.update(redoTurn(this.campaign), "publish");
  }

  restore(item: SetAside): void {
    const { value, error } = attempt(() => restoreAside(this.campaign, item));
    if (value) {
      const isRolls = "dice" in item.entry && item.entry.dice.rolls;
      this.update(isRolls ? this.dice.resume(value) : value);
    } else {
      this.unrestored = { item, error };
      this.host.redraw();
    }
  }

  discard(item: SetAside): void {
    this.update(discardAside(this.campaign, item));
  }

  export(): void {
    exportCampaign(this.id, this.dice.deal(this.campaign));
    this.host.redraw();
  }

  check(): void {
    this.audited = { turns: this.campaign.turns, audit: auditCampaign(this.campaign) };
    this.host.redraw();
  }

  /** One of the two ways out, when another tab has changed the game. */
  async keepAsCopy(): Promise<void> {
    await SavedGame.open(this.saved.id, this.host.redraw, true);
    adopt(this.host, this.campaign);
  }

  async loadStored(): Promise<void> {
    await SavedGame.open(this.saved.id, this.host.redraw, true);
    this.host.go(`save=${this.saved.id}`);
  }

  /** Browsers share the address in one tap, so it holds only what the public may know. */
  private showAddress(): void {
    showInAddress(viewFor(this.campaign.state, null), `&save=${this.saved.id}`);
  }
}
