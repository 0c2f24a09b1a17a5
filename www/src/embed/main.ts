/** What turnwright.js hands over to. An older copy of that script may be the caller, so `load` keeps its shape. */

import type { GameId } from "turnwright";
import { useSource } from "../engine/load.js";
import type { Source } from "../engine/release.js";
import { loadWidget } from "../screens/calculator/widget.js";
import type { Mount } from "../screens/embedding/element.js";
import { leaveNoGlobal } from "./globals.js";

leaveNoGlobal();

export function load(element: HTMLElement, game: GameId | undefined, source: Source): Promise<Mount> {
  useSource(source);
  return loadWidget(element, game);
}
