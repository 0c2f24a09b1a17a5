/** Buttons that show a drawing in place of their name. */

import { html } from "lit-html";
import { addStyles } from "../ui/styles.js";
import styles from "./glyphs.css";

addStyles(styles);

const GLYPHS = {
  plus: "M4 10H16M10 4V16",
  minus: "M4 10H16",
  whole: "M3 7.5V3H7.5M12.5 3H17V7.5M17 12.5V17H12.5M7.5 17H3V12.5",
  legend: "M3.5 5h.5M8 5H17M3.5 10h.5M8 10H17M3.5 15h.5M8 15H17",
  close: "M5 5 15 15M15 5 5 15",
  back: "M12.5 4 6.5 10 12.5 16",
  onward: "M7.5 4 13.5 10 7.5 16",
  play: "M6 4 16 10 6 16Z",
};

export function glyphButton(glyph: keyof typeof GLYPHS, name: string, press: () => void) {
  return html`<button type="button" class="board-glyph" aria-label=${name} title=${name} @click=${press}>
    <svg viewBox="0 0 20 20" aria-hidden="true"><path d=${GLYPHS[glyph]}></path></svg></button>`;
}
