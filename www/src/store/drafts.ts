/** Small things kept in the browser: half-written orders, the language, the openings of seals. */

const PREFIX = "turnwright:";

/** What the store refused, so that it lasts at least as long as the tab. */
const unsaved = new Map<string, string>();

export function recall(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function recallValue<T>(key: string): T | undefined {
  try {
    return JSON.parse(recall(key) ?? "");
  } catch {
    return undefined;
  }
}

export function keptKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/** Whether something that was to be kept will not survive a reload. */
export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** Returns whether the browser kept it. Empty text forgets the key. */
export function remember(key: string, text: string): boolean {
  try {
    if (text) localStorage.setItem(PREFIX + key, text);
    else localStorage.removeItem(PREFIX + key);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}
