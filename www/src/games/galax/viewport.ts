/** The frame around a board. On a phone a whole map's hexes are too small to read, so it can zoom in and scroll. */

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { flagField } from "../../ui/fields.js";
import { hexBox, reveal } from "../../ui/hexes.js";

/** In pixels: a hex narrower than this is too small for a thumb. */
const SMALLEST_HEX = 26;

export function viewport(redraw: () => void) {
  let frame: Element | undefined;
  let zoomed = false;
  let focus: string | undefined;
  const keep = (element?: Element) => {
    frame = element;
  };

  function zoom(on: boolean): void {
    zoomed = on;
    redraw();
    reveal(frame, focus);
  }

  return {
    /** Brings a hex into view, at a size that can be tapped. */
    show(hex: string): void {
      focus = hex;
      zoom(zoomed || (hexBox(frame, hex)?.width ?? SMALLEST_HEX) < SMALLEST_HEX);
    },
    toggle: () => flagField("Zoom in", zoomed, zoom),
    around: (board: unknown) =>
      html`<div class="galax-frame ${zoomed ? "galax-zoomed" : ""}" role="group" aria-label="Map" tabindex="0" ${ref(keep)}>${board}</div>`,
  };
}
