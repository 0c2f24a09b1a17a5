/** The files of one version, and fetching all that a first answer needs at once. */

import type { EngineName } from "turnwright/engine";

/** An old turnwright.js reads a newer one of these from turnwright.json, so keys may only be added. */
export interface Release {
  /** The module that the loader hands over to. */
  entry: string;
  /** For each engine: its wasm, and the modules that its first screen imports. */
  needs: Partial<Record<string, { wasm: string; scripts?: string[] }>>;
  /** The files of `<turnwright-game>`. They share none with the calculator, whose download they would cut into more pieces. */
  game?: Release;
}

/** The bytes of a file, by its name. */
export type Source = (name: string) => Promise<Uint8Array<ArrayBuffer>>;

/** Keeps a download for all who ask, and forgets one that failed, so that it can be tried again. */
export function once<Key, T>(load: (key: Key) => Promise<T>): (key: Key) => Promise<T> {
  const loads = new Map<Key, Promise<T>>();
  return (key) => {
    const loading = loads.get(key) ?? load(key);
    loads.set(key, loading);
    loading.catch(() => loads.delete(key));
    return loading;
  };
}

/** Not streamed, so that the host's MIME type for a file does not matter. */
export function folderSource(folder: URL): Source {
  return once(async (name) => {
    const response = await fetch(new URL(name, folder));
    if (!response.ok) throw new Error(`${name} answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  });
}

/** Imports the entry, with the engine and the other modules on their way beside it. */
export async function fetchRelease<Entry>(release: Release, engine: EngineName | "none", folder: URL, source: Source) {
  const { wasm, scripts = [] } = release.needs[engine] ?? {};
  const load = (name: string) => import(new URL(name, folder).href);
  // The entry asks for the engine again, and hears then if it failed.
  if (wasm) source(wasm).catch(() => {});
  const [entry] = await Promise.all([release.entry, ...scripts].map(load));
  return entry as Entry;
}
