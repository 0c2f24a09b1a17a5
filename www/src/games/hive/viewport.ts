/** A window on the map: zoom, scrolling, and picking hexes by pointer or keyboard. */

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { segments } from "../../ui/fields.js";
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
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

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
    this.reveal();
  }

  private reveal(): void {
    requestAnimationFrame(() => {
      const hex = this.frame?.querySelector(`[data-hex="${this.cursor}"]`)?.getBoundingClientRect();
      const frame = this.frame?.getBoundingClientRect();
      if (hex && frame)
        this.frame?.scrollBy(
          hex.x - frame.x - (frame.width - hex.width) / 2,
          hex.y - frame.y - (frame.height - hex.height) / 2,
        );
    });
  }

  view(shown: Omit<Board, "notation">, handlers: Handlers) {
    const pick = (hex: string | null | undefined) => {
      if (!hex) return;
      this.cursor = hex;
      handlers.pick(hex);
      this.redraw();
    };
    const key = (event: KeyboardEvent) => {
      const [step, [column, row]] = [STEPS[event.key], placeOf(this.cursor ?? "A1")];
      if (step) {
        this.cursor = hexAt(column + step[0], row + step[1], shown.tables);
        this.reveal();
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
          this.reveal();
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
