/** A whole game from a link or a file. Nothing is saved, and no save is touched, until the reader asks. */

import { auditCampaign, type Campaign, type State, viewFor } from "turnwright";
import { storedId } from "../../store/identity.js";
import { type Listing, SavedGame } from "../../store/saved.js";
import { adopt } from "../parts/adopt.js";
import type { Audit } from "../parts/audit.js";
import type { Host } from "../parts/host.js";

export class Import {
  readonly publicView: State;
  /** The copies of this game that are saved already. */
  namesakes: Listing[] = [];
  audit: Audit | undefined;

  constructor(
    private readonly host: Host,
    readonly campaign: Campaign,
  ) {
    this.publicView = viewFor(campaign.state, null);
    SavedGame.list().then(({ listings }) => {
      this.namesakes = listings.filter(({ gameId }) => gameId === storedId(campaign.state));
      host.redraw();
    });
  }

  check(): void {
    this.audit = auditCampaign(this.campaign);
    this.host.redraw();
  }

  save(): void {
    adopt(this.host, this.campaign);
  }
}
