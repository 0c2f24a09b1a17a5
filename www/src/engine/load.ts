/** Loads each engine once, however many screens and calculators ask. */

import { BUILDS } from "built:engines";
import { type Binding, type EngineName, hasEngine, start } from "turnwright/engine";
import { once, type Source } from "./release.js";

/** The script that goes with an engine's wasm. */
export interface Build {
  binding: Binding;
  /** worker.ts, bundled with the same binding. */
  workerSource: string;
}

export interface Loaded {
  /** For workers, which then need no download of their own. */
  module: WebAssembly.Module;
  workerSource: string;
}

const loaded = new Map<EngineName, Loaded>();
let source: Source;

/** Each entry point says first where the site's files come from. */
export function useSource(given: Source): void {
  source = given;
}

export function siteFile(name: string): ReturnType<Source> {
  return source(name);
}

const load = once(async (name: EngineName) => {
  const build = BUILDS[name];
  const compiling = source(build.file).then((bytes) => WebAssembly.compile(bytes));
  const [{ binding, workerSource }, module] = await Promise.all([build.load(), compiling]);
  await start(name, binding, module);
  loaded.set(name, { module, workerSource });
});

/** `name` is a game, for its battles alone, or `full`. The full engine stands in for every other. */
export async function loadEngine(name: EngineName): Promise<void> {
  // The single HTML file holds no other.
  if (!hasEngine(name)) await load(name in BUILDS ? name : "full");
}

/** The site plays games, on the full engine. A post only shows them, and has an engine for each. */
export function loadCampaignEngine(game: EngineName): Promise<void> {
  return loadEngine("full" in BUILDS ? "full" : game);
}

export function loadedEngine(name: EngineName | undefined): Loaded | undefined {
  return name && loaded.get(name);
}
