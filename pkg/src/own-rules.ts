/** A GM's own rules, as the page and the command both handle them. */

import type { Values } from "./paths.js";
import type { GameId } from "./types.js";

/** House rules and tables under a name: what their link holds. */
export interface RuleSet {
  format: number;
  type: "rules";
  game: GameId;
  name: string;
  houseRules: Values;
}

const isObject = (value: unknown): value is Values => Object(value) === value && !Array.isArray(value);

/** The `houseRules` of the `change-rules` that turns one set into the other. */
export function rulesChange(before: Values, after: Values): Values {
  const change = (key: string): [string, unknown][] => {
    const [was, now] = [before[key], after[key]];
    if (isObject(was) && isObject(now)) {
      const inner = rulesChange(was, now);
      return Object.keys(inner).length ? [[key, inner]] : [];
    }
    const isSame = JSON.stringify(was) === JSON.stringify(now) || (was === null && now === undefined);
    return isSame ? [] : [[key, now ?? null]];
  };
  return Object.fromEntries(Object.keys({ ...before, ...after }).flatMap(change));
}
