/** `<turnwright-battle>`, as far as its attributes can be read without an engine. */

import { DEFAULT_GAME, guessGame, isGame } from "../../engine/games.js";
import type { Kind } from "../embedding/element.js";

/** A change to one of these makes a new calculator. */
export const BATTLE_ATTRIBUTES = [
  "game",
  "attacker",
  "defender",
  "state",
  "seed",
  "attacker-name",
  "defender-name",
  "attacker-color",
  "defender-color",
];

export type Layout = "whole" | "compact" | "card";

export function layoutOf(element: HTMLElement): Layout {
  const layout = element.getAttribute("layout");
  return layout === "compact" || layout === "card" ? layout : "whole";
}

export const battleElement: Kind = {
  tag: "turnwright-battle",
  attributes: [...BATTLE_ATTRIBUTES, "readonly", "layout"],

  async guess(element) {
    const named = element.getAttribute("game");
    return (await guessGame(element.getAttribute("state") ?? "")) ?? (isGame(named) ? named : DEFAULT_GAME);
  },

  fragment(element) {
    const [game, attacker, defender, state] = BATTLE_ATTRIBUTES.map((name) => element.getAttribute(name));
    const written = `state=${encodeURIComponent(JSON.stringify({ game: game ?? DEFAULT_GAME, attacker, defender }))}`;
    return state?.split("#").pop() ?? (attacker && defender ? written : "");
  },
};
