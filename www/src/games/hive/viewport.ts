/** A window on the map: zoom, scrolling, and picking hexes by pointer or keyboard. */

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { segments } from "../../ui/fields.js";
import { ARROW_KEYS, reveal } from "../../ui/hexes.js";
import { type Board, board } from "./board.js";
import { hexAt, placeOf } from "./grid.js";
import type { Notation } from "./hexes.js";

type Zoom = "whole" | "near";

const ZOOMS: { id: Zoom; name: string }[] = [
  { id: "whole", name: "Whole map" },
  { id: "near", name: "Close up" },
];
const NOTATIONS: { id: Notation; name: string }[] = [
  { id: "letters", name: "Letters" },
  { id: "numbers", name: "Numbers" },
];

interface Handlers {
  pick(hex: string): void;
  /** The mouse was dragged onto a hex. */
  drag?(hex: string): void;
  cancel?(): void;
}

/** The reader's choice holds for every map of the visit. */
let notation: Notation = "letters";

const hexUnder = (event: Event) => (event.target as Element).closest("[data-hex]")?.getAttribute("data-hex");

export class Viewport {
  /** The hex that the keyboard is on, or that was picked last. */
  cursor: string | undefined;
  private zoom: Zoom = "whole";
  private frame: Element | undefined;
  private readonly attach = (frame?: Element) => {
    this.frame = frame;
  };

  constructor(private readonly redraw: () => void) {}

  /** Zooms in on a hex. */
  focus(hex: string): void {
    [this.cursor, this.zoom] = [hex, "near"];
    reveal(this.frame, this.cursor);
  }

  view(shown: Omit<Board, "notation">, handlers: Handlers) {
    const pick = (hex: string | null | undefined) => {
      if (!hex) return;
      this.cursor = hex;
      handlers.pick(hex);
      this.redraw();
    };
    const key = (event: KeyboardEvent) => {
      const [step, [column, row]] = [ARROW_KEYS[event.key], placeOf(this.cursor ?? "A1")];
      if (step) {
        this.cursor = hexAt(column + step[0], row + step[1], shown.tables);
        reveal(this.frame, this.cursor);
      } else if (event.key === "Enter" || event.key === " ") pick(this.cursor);
      else if (event.key === "Escape") handlers.cancel?.();
      else return;
      event.preventDefault();
      this.redraw();
    };
    const drag = (event: PointerEvent) => {
      const hex = event.pointerType === "mouse" && event.buttons === 1 && hexUnder(event);
      if (hex) handlers.drag?.(hex);
    };
    const rings: Board["rings"] = [...(shown.rings ?? [])];
    if (this.cursor) rings.push([this.cursor, "cursor"]);
    return html`<div class="row spread">
        ${segments("Zoom", this.zoom, ZOOMS, (zoom) => {
          this.zoom = zoom;
          reveal(this.frame, this.cursor);
          this.redraw();
        })}
        ${segments("Units as", notation, NOTATIONS, (chosen) => {
          notation = chosen;
          this.redraw();
        })}</div>
      <div class="hive-window hive-${this.zoom}" tabindex="0" role="application" ${ref(this.attach)}
        aria-label="Map. Arrow keys move over the hexes, and Enter picks one."
        @click=${(event: Event) => pick(hexUnder(event))} @keydown=${key} @pointermove=${drag}>
        ${board({ ...shown, notation, rings })}</div>`;
  }
}
