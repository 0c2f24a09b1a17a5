/** `<turnwright-game>`, as far as it is known without an engine. All of this is in turnwright.js, so it stays small. */

import type { Kind } from "../embedding/element.js";

export const gameElement: Kind = {
  tag: "turnwright-game",
  attributes: ["state", "src", "turn", "area", "caption"],
  fragment: (element) => element.getAttribute("state")?.split("#").pop() ?? "open",
};
