/** What is in sight: the tab, and what the board shows. */

import type { Host } from "../parts/host.js";

export type Tab = "thread" | "news" | "map" | "text" | "more";

export class Stage {
  /** Whether the board plays the last turn back. */
  playback = false;
  /** Whether the last look before handing in has taken the text's place. */
  reviewing = false;
  /** The line that the reader asked about, and its places. */
  pointed: { line: string; places: string[] } | undefined;
  private readonly unfolded = new Set<string>();

  constructor(
    private readonly host: Host,
    public tab: Tab,
  ) {}

  open(tab: Tab): void {
    [this.tab, this.reviewing] = [tab, false];
    if (tab === "map" || tab === "text") this.playback = false;
    this.host.redraw();
  }

  /** Gives the board the screen, with what it shows. */
  enlarge(): void {
    [this.tab, this.reviewing] = ["map", false];
    this.host.redraw();
  }

  playBack(on: boolean): void {
    [this.playback, this.pointed] = [on, undefined];
    this.enlarge();
  }

  review(): void {
    [this.tab, this.playback, this.reviewing] = ["text", false, true];
    this.host.redraw();
  }

  isUnfolded(part: string): boolean {
    return this.unfolded.has(part);
  }

  unfold(part: string, open: boolean): void {
    if (open) this.unfolded.add(part);
    else this.unfolded.delete(part);
    this.host.redraw();
  }

  /** Shows a line's places. What is about to happen is shown on the position, and never on the playback. */
  point(line: string, places: string[], when: "past" | "ahead"): void {
    this.pointed = { line, places: [...places] };
    if (when === "ahead") this.playback = false;
    this.host.redraw();
  }
}
