/** Loads the wasm once, however many calculators ask. */

import { start } from "turnwright/engine";

let loading: Promise<void> | undefined;
let compiled: WebAssembly.Module | undefined;

/** Not streamed, so that the host's MIME type for the file does not matter. */
export async function fetchBytes(url: string | URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export function loadEngine(source: () => Promise<BufferSource>): Promise<void> {
  loading ??= (async () => {
    compiled = await WebAssembly.compile(await source());
    await start(compiled);
  })();
  return loading;
}

/** For workers, which then need no download of their own. */
export function compiledEngine(): WebAssembly.Module | undefined {
  return compiled;
}
