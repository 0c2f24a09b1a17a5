/** The frame around a board. On a phone a whole map's hexes are too small to read, so it can zoom in and scroll. */

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { flagField } from "../../ui/fields.js";

/** In pixels: a hex narrower than this is too small for a thumb. */
const SMALLEST_HEX = 26;

export function viewport(redraw: () => void) {
  let frame: Element | undefined;
  let zoomed = false;
  let focus: string | undefined;
  const keep = (element?: Element) => {
    frame = element;
  };
  const hexBox = (hex: string) => frame?.querySelector(`[data-hex="${hex}"]`)?.getBoundingClientRect();

  function centreOnFocus(): void {
    const [hex, box] = [focus && hexBox(focus), frame?.getBoundingClientRect()];
    if (hex && box) frame?.scrollBy(hex.x + (hex.width - box.width) / 2 - box.x, hex.y - box.y - box.height / 2);
  }

  function zoom(on: boolean): void {
    zoomed = on;
    redraw();
    requestAnimationFrame(centreOnFocus);
  }

  return {
    /** Brings a hex into view, at a size that can be tapped. */
    show(hex: string): void {
      focus = hex;
      zoom(zoomed || (hexBox(hex)?.width ?? SMALLEST_HEX) < SMALLEST_HEX);
    },
    toggle: () => flagField("Zoom in", zoomed, zoom),
    around: (board: unknown) =>
      html`<div class="galax-frame ${zoomed ? "galax-zoomed" : ""}" role="group" aria-label="Map" tabindex="0" ${ref(keep)}>${board}</div>`,
  };
}
