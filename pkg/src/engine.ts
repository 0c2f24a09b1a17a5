/** The one wasm instance, and the way into it. */

import { refusal, TurnwrightError } from "./error.js";
import instantiate, { call as callWasm, initSync } from "./generated/full/turnwright.js";
import { toJson } from "./json.js";

let memory: WebAssembly.Memory | undefined;

export function isStarted(): boolean {
  return memory !== undefined;
}

export function startNow(module: BufferSource | WebAssembly.Module): void {
  memory = initSync({ module }).memory;
}

/** Browsers allow only a small module to be started at once on the main thread. */
export async function start(module: BufferSource | WebAssembly.Module): Promise<void> {
  memory = (await instantiate({ module_or_path: module })).memory;
}

/** The size of the engine's memory, which only ever grows. */
export function memoryBytes(): number {
  return memory?.buffer.byteLength ?? 0;
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

const DRAWS_CHANCE = new Set(["workBattle", "newGame", "seal"]);

export function call<T>(name: string, args: unknown[], progress: (done: number) => void = () => {}): T {
  if (!memory) throw refusal("not-loaded", "The engine is not loaded: call `await init()` first.");
  const lines = args.map(toJson).join("\n");
  const random = DRAWS_CHANCE.has(name) ? crypto.getRandomValues(new Uint32Array(8)).join() : "";
  try {
    return JSON.parse(callWasm(name, lines, random, { progress }));
  } catch (thrown) {
    throw typeof thrown === "string" ? new TurnwrightError(JSON.parse(thrown)) : thrown;
  }
}
