/** What a board remembers: the hex that is selected, and where it looks. */

import type { Point } from "../ui/hexes.js";

/** The point of the map in the middle of the window, and the pixels to a unit of the map. */
export interface Outlook extends Point {
  scale: number;
}

/** Where the board should look next. */
export type Wish =
  | { to: "whole" }
  | { to: "zoom"; by: number }
  | { to: "point"; at: Point }
  /** Fills the stage with them. */
  | { to: "fit"; hexes: string[] }
  /** `centre` puts them in the middle; `reveal` moves only as far as is needed to see them. */
  | { to: "centre" | "reveal"; hexes: string[] };

export class Board {
  selected: string | undefined;
  /** The hex that the keyboard is on. */
  cursor: string | undefined;
  /** Hexes that the host pointed out. */
  shown: string[] = [];
  legendOpen = false;
  /** Kept up by the camera, so that a board that is drawn anew looks where it did. */
  outlook: Outlook | undefined;
  private wish: Wish | undefined;
  private asked: string[] | undefined;

  constructor(readonly redraw: () => void) {}

  /** The camera calls this after each drawing. */
  takeWish(): Wish | undefined {
    const { wish } = this;
    this.wish = undefined;
    return wish;
  }

  look(wish: Wish): void {
    this.wish = wish;
    this.redraw();
  }

  /** Starts on these hexes, or with none on the whole map. It may be called while drawing. */
  openOn(hexes: string[]): void {
    this.selected = undefined;
    this.cursor = hexes[0];
    this.wish = hexes.length ? { to: "centre", hexes } : { to: "whole" };
  }

  /** Shows just the part of the map that these hexes span, or with none the whole. It may be called while drawing. */
  fit(hexes: string[]): void {
    this.wish = hexes.length ? { to: "fit", hexes } : { to: "whole" };
  }

  /** Goes to the host's hexes if they are a new array, and says whether they were. It may be called while drawing. */
  follow(hexes: string[] | undefined): boolean {
    if (hexes === this.asked) return false;
    this.asked = hexes;
    this.shown = hexes ?? [];
    if (this.shown.length) this.openOn(this.shown);
    return this.shown.length > 0;
  }

  /** `near` are other hexes to keep in sight. */
  select(hex: string | undefined, near: string[] = []): void {
    this.selected = hex;
    this.cursor = hex ?? this.cursor;
    this.legendOpen = false;
    this.shown = [];
    if (hex) this.wish = { to: "reveal", hexes: [hex, ...near] };
    this.redraw();
  }

  moveCursor(hex: string): void {
    this.cursor = hex;
    this.look({ to: "reveal", hexes: [hex] });
  }

  showLegend(open: boolean): void {
    this.legendOpen = open;
    this.redraw();
  }
}
