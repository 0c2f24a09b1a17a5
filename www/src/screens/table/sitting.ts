/** One reader at one position: what is in sight, their briefing and their draft. */

import type { State, Update } from "turnwright";
import { kept } from "../../store/kept.js";
import { type Editor, Editors, paperIn } from "../parts/editor.js";
import type { Host } from "../parts/host.js";
import { Briefer } from "../seat/briefer.js";
import { readingsOf } from "../seat/differences.js";
import { positionIn, updateIn } from "../seat/history.js";
import { Repeater } from "../seat/repeat.js";
import { Stage, type Tab } from "../seat/stage.js";

export class Sitting {
  readonly state: State;
  readonly update: Update | undefined;
  readonly stage: Stage;
  readonly briefer: Briefer;
  readonly repeater: Repeater;
  /** Whether the player has sealed, and has asked for their draft back. */
  revising = false;
  private readonly editors: Editors;

  constructor(
    host: Host,
    readonly shown: State | Update,
    readonly player: string | undefined,
    tab: Tab,
  ) {
    this.state = positionIn(shown);
    this.update = updateIn(shown);
    this.stage = new Stage(host, tab);
    this.briefer = new Briefer(host, shown);
    this.repeater = new Repeater(host, () => (this.update && player ? readingsOf(this.update.report, player) : []));
    this.editors = new Editors(host, (name) => paperIn(host, kept.orders(this.state, name)));
  }

  editorOf(player: string): Editor {
    return this.editors.of(this.state, player);
  }
}
