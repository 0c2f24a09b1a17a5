/** The wasm instances, and the way into them. The package has one; a page may start with a game's battles alone. */

import { refusal, TurnwrightError } from "./error.js";
import type * as Full from "./generated/full/turnwright.js";
import type { Refusal } from "./generated/shared.returned.js";
import { plainJson } from "./json.js";
import type { GameId } from "./types.js";

/** `full` makes every call. A game's engine makes those of that game's calculator or post, and `links` only reads links. */
export type EngineName = "full" | "links" | GameId;
/** The module that wasm-bindgen writes for an engine. */
export type Binding = typeof Full;
export type CallName = Exclude<keyof Binding, "default" | "initSync" | "report_panics">;
type Wasm = BufferSource | WebAssembly.Module;

const engines = new Map<EngineName, { binding: Binding; memory: WebAssembly.Memory }>();

/** Whether that engine's calls can be made. */
export function hasEngine(name: EngineName): boolean {
  return engines.has("full") || engines.has(name);
}

export function startNow(name: EngineName, binding: Binding, module: Wasm): void {
  engines.set(name, { binding, memory: binding.initSync({ module }).memory });
}

/** Browsers allow only a small module to be started at once on the main thread. */
export async function start(name: EngineName, binding: Binding, module: Wasm): Promise<void> {
  engines.set(name, { binding, memory: (await binding.default({ module_or_path: module })).memory });
}

/** The full engine; else that of the game which the first argument is or has; else any, as for reading a link. */
export function engineFor([subject]: unknown[]): EngineName | undefined {
  const game = typeof subject === "string" ? subject : Object(subject).game;
  return ["full", game, ...engines.keys()].find((name) => engines.has(name));
}

/** The size of the engine's memory, which only ever grows. */
export function memoryBytes(): number {
  return engines.get("full")?.memory.buffer.byteLength ?? 0;
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function call<T>(name: CallName, args: unknown[], progress?: (done: number) => void): T {
  const engine = engineFor(args);
  const exported = (engine && engines.get(engine)?.binding[name]) as ((...args: unknown[]) => T) | undefined;
  if (!exported) throw refusal("not-loaded", "The engine is not loaded: call `await init()` first.");
  try {
    return exported(...args.map(plainJson), progress);
  } catch (thrown) {
    throw thrown instanceof Error && thrown.name === "Refusal" ? new TurnwrightError(thrown.cause as Refusal) : thrown;
  }
}
