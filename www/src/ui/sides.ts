/** The two sides of a battle, and the names and colours that they may be given. */

import { calculatorWords } from "../words/calculator.js";
import type { Words } from "../words/language.js";

export const ROLES = ["attacker", "defender"] as const;
export type Role = (typeof ROLES)[number];

export interface Banner {
  name?: string;
  color?: string;
}
export type Banners = Partial<Record<Role, Banner>>;

/** So that no side is told by its colour alone. */
export const MARKS = { attacker: "▲", defender: "▼" };

/** What fits half a picture. */
const LONGEST_LABEL = 16;

export function sideName({ sides, language }: Words & { sides?: Banners }, role: Role): string {
  return sides?.[role]?.name?.trim() || calculatorWords[language].roles[role];
}

export function sideLabel(context: Words & { sides?: Banners }, role: Role): string {
  const letters = [...sideName(context, role)];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : letters.join("");
}

/** Gives all inside `box` the sides' colours, made as dark or as light as text needs on the theme's paper. */
export function paintSides(box: HTMLElement, sides: Banners | undefined): void {
  for (const role of ROLES) {
    const color = sides?.[role]?.color ?? "";
    const shade = (lightness: string) => `oklch(from ${color} ${lightness} min(c, 0.17) h / 1)`;
    // The mix is for exported pictures, which need sRGB.
    const value = `color-mix(in srgb, light-dark(${shade("min(l, 0.48)")}, ${shade("max(l, 0.76)")}), black 0%)`;
    const isColor = CSS.supports("color", color) && CSS.supports("color", value);
    box.style.setProperty(`--turnwright-${role}`, isColor ? value : "");
  }
}
