/** The address of a game's rules, which carries its house rules. */

import type { Words } from "../words/language.js";
import { withParameter } from "./parameters.js";

/** A state, a report or a setup. */
export interface Ruled {
  game: string;
  houseRules?: unknown;
}

export function rulesAddress({ game, houseRules }: Ruled, { language }: Words): string {
  const own = Object.keys(houseRules ?? {}).length ? JSON.stringify(houseRules) : "";
  return `#rules=${game}${withParameter("houseRules", own)}${language === "bg" ? "&lang=bg" : ""}`;
}
