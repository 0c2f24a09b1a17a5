/** What turnwright.js hands over to. An older copy of that script may be the caller, so `load` keeps its shape. */

import type { GameId } from "turnwright";
import { useSource } from "../engine/load.js";
import type { Source } from "../engine/release.js";
import { loadWidget } from "../screens/calculator/widget.js";
import type { Mount } from "../screens/embedding/element.js";

// lit-html has just listed its version in a global, and a blog's globals are not ours to add to.
const host = globalThis as { litHtmlVersions?: string[] };
host.litHtmlVersions?.pop();
if (host.litHtmlVersions?.length === 0) delete host.litHtmlVersions;

export function load(element: HTMLElement, game: GameId, source: Source): Promise<Mount> {
  useSource(source);
  return loadWidget(element, game);
}
