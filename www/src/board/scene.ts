/** What a game hands the board to draw. */

import type { Point } from "../ui/hexes.js";
import type { Grid } from "./grid.js";
import type { Livery } from "./palette.js";
import type { Icons, Sign } from "./signs.js";
import type { Territory } from "./territories.js";

export interface Legend {
  /** The picture's heading. */
  title: string;
  players: { livery: Livery; note: string }[];
  /** Each symbol is drawn around its origin, at most 40 wide and 24 high. */
  symbols: { symbol: unknown; name: string }[];
  notes: string[];
}

/** A position. Keep it for as long as the position lasts: only a new one is drawn again. */
export interface Scene {
  grid: Grid;
  /** A class that sets `--board-backdrop`. */
  theme: string;
  /** The map with all that stands on it. Parts of class `board-far` show from afar, and `board-close` from nearer. */
  ground: unknown;
  /** What the overview shows besides the territories. */
  terrain?: unknown;
  territories: Territory[];
  legend: Legend;
  icons: Icons;
  liveryOf(player: number): Livery;
  /** The hexes of a player's own forces, the chief one first. */
  forcesOf(player: number): string[];
  /** On a map that is mostly empty, the hexes that have something in them. */
  occupied?: string[];
  /** What is in a hex, without its name. */
  describe(hex: string): string;
}

/** Something smaller than a hex that can be tapped. */
export interface Hotspot {
  at: Point;
  press(): void;
}

/** What changes from tap to tap. */
export interface Overlay {
  signs?: Sign[];
  /** Whether the signs say whose they are. */
  liveried?: boolean;
  /** Hexes that the selected force can reach. */
  lit?: { hex: string; hostile: boolean }[];
  /** Any other drawing, above the ground and below the signs. */
  drawing?: unknown;
  hotspots?: Hotspot[];
}
