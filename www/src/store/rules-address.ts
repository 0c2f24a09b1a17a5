/** The address of a game's rules, which carries its house rules. */

import { type Ruled, rulesFragment } from "turnwright/addresses";
import type { Words } from "../words/language.js";

export { type Ruled, rulesFragment };

export function rulesAddress(ruled: Ruled, { language }: Words): string {
  return `#${rulesFragment(ruled)}${language === "bg" ? "&lang=bg" : ""}`;
}
