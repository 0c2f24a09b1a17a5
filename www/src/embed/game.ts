/** What turnwright.js hands a `<turnwright-game>` over to. `load` has the shape of the calculator's in main.ts. */

import { useSource } from "../engine/load.js";
import type { Source } from "../engine/release.js";
import type { Mount } from "../screens/embedding/element.js";
import { loadStory } from "../screens/story/widget.js";
import { leaveNoGlobal } from "./globals.js";

leaveNoGlobal();

export function load(element: HTMLElement, _game: undefined, source: Source): Promise<Mount> {
  useSource(source);
  return loadStory(element);
}
