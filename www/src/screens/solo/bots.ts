/** The bots' orders for one turn. They think in a worker while the people do, so that ending a turn seldom waits. */

import type { Submission } from "turnwright";
import type { Attempt } from "../../engine/attempt.js";
import { inWorker } from "../../engine/job.js";
import type { SoloGame } from "../../store/solo.js";

export class Bots {
  readonly orders: Promise<Attempt<Submission[]>>;
  private dismissed = false;

  constructor(game: SoloGame) {
    this.orders = this.think(game);
  }

  /** Those that have not begun never will. */
  dismiss(): void {
    this.dismissed = true;
  }

  private async think({ campaign: { state }, controls }: SoloGame): Promise<Attempt<Submission[]>> {
    // A turn that was taken back is thought anew, or the player would know every order in it.
    const seed = String(Math.random());
    const submissions: Submission[] = [];
    for (const [seat, { name, out }] of state.players.entries()) {
      const level = controls[seat];
      if (out || level === "person" || this.dismissed) continue;
      const { value, error } = await inWorker<string>("suggestOrders", state, name, { seed, level });
      if (error) return { error };
      submissions.push({ player: name, orders: value });
    }
    return { value: submissions };
  }
}
