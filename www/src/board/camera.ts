/**
 * Drag, pinch and wheel. While the board moves, only transforms change, and the browser slides what it has painted.
 * When a zoom ends, the map takes its new size and is painted sharp.
 */

import { type Selection, select } from "d3-selection";
import "d3-transition";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import type { Point } from "../ui/hexes.js";
import { type Box, fitting, framing, RULER, SCALES, wholeMap } from "./framing.js";
import { type Grid, modulo } from "./grid.js";
import type { Board, Outlook, Wish } from "./model.js";

const GLIDE_MS = 220;
/** In pixels: a mouse that moves less has clicked. */
const CLICK_SLOP = 6;
/** A painted map that is stretched further than this is painted anew at once. */
const MOST_STRETCH = 2.5;

/** Rounding alone changes a scale by less. */
const NO_ZOOM = 1e-6;

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

export class Camera {
  /** Whether a drag of the mouse is the host's, as for painting. */
  yieldsMouse = false;
  private readonly behaviour = zoom<HTMLElement, unknown>();
  private readonly stage: Selection<HTMLElement, unknown, null, undefined>;
  private readonly parts: Record<"window" | "world" | "columns" | "rows" | "gaze", HTMLElement>;
  private size: Point = { x: 0, y: 0 };
  private paintedScale = 0;
  /** What the board was asked to show, until the reader moves it. A stage of another size shows it afresh. */
  private opening: Wish | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly board: Board,
    private readonly grid: Grid,
  ) {
    const part = (name: string) => element.parentElement?.querySelector(`.board-${name}`) as HTMLElement;
    this.parts = {
      window: part("window"),
      world: part("world"),
      columns: part("columns"),
      rows: part("rows"),
      gaze: part("gaze"),
    };
    this.opening = board.outlook ? undefined : { to: "whole" };
    this.behaviour
      .clickDistance(CLICK_SLOP)
      .touchable(true)
      .filter((event: MouseEvent) => !event.button && !(this.yieldsMouse && event.type === "mousedown"))
      .extent(() => [
        [0, 0],
        [this.size.x, this.size.y],
      ])
      .constrain((transform) => this.transformOf(this.bounded(this.outlookOf(transform))))
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent) this.opening = undefined;
        this.place(this.outlookOf(transform));
      })
      .on("end", () => this.settle());
    this.stage = select(element).call(this.behaviour).on("dblclick.zoom", null);
    new ResizeObserver(() => this.update()).observe(element);
  }

  /** Follows the stage's size and the board's wish. */
  update(): void {
    const size = { x: this.element.clientWidth, y: this.element.clientHeight };
    if (!size.x || !size.y) return;
    const [isFirst, isResized] = [!this.size.x, size.x !== this.size.x || size.y !== this.size.y];
    if (isResized) {
      this.size = size;
      this.paintedScale = 0;
      this.behaviour.scaleExtent([this.whole.scale, Math.max(SCALES.most, this.whole.scale)]);
      this.go(this.opening ? this.granted(this.opening) : this.outlook, false);
    }
    const wish = this.board.takeWish();
    if (!wish) return;
    this.opening = ["centre", "whole", "fit"].includes(wish.to) ? wish : undefined;
    this.go(this.granted(wish), !isFirst);
  }

  /** The point of the map under a pointer. */
  pointAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.parts.world.getBoundingClientRect();
    const scale = width / this.grid.size.x;
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  private get whole(): Outlook {
    return wholeMap(this.grid, this.size);
  }

  private get outlook(): Outlook {
    return this.board.outlook ?? this.whole;
  }

  private granted(wish: Wish): Outlook {
    const { grid, outlook, size } = this;
    switch (wish.to) {
      case "whole":
        return this.whole;
      case "fit":
        return fitting(grid, wish.hexes, size);
      case "zoom":
        return { ...outlook, scale: outlook.scale * wish.by };
      case "point":
        return { ...outlook, ...wish.at };
      default:
        return framing(grid, wish, outlook, size, this.uncovered());
    }
  }

  /** The part of the stage that the sheet leaves free: above it on a phone, and else beside it. */
  private uncovered(): Box {
    const free = { from: { x: RULER, y: RULER }, to: { ...this.size } };
    const sheet = this.element.parentElement?.querySelector<HTMLElement>(".board-sheet");
    if (sheet?.offsetLeft) free.to.x = sheet.offsetLeft;
    else if (sheet) free.to.y = sheet.offsetTop;
    return free;
  }

  private go(outlook: Outlook, glides: boolean): void {
    const here = this.outlook;
    const there = { ...this.bounded(outlook), ...this.grid.nearest(this.bounded(outlook), here) };
    const target = this.transformOf({ ...there, scale: this.bounded(outlook).scale });
    const isStill = Math.hypot(there.x - here.x, there.y - here.y) < 1 && there.scale === here.scale;
    if (glides && isStill) return;
    if (!glides || matchMedia("(prefers-reduced-motion)").matches) {
      this.stage.call(this.behaviour.transform, target);
      return;
    }
    this.element.dataset.moving = "";
    this.stage.transition().duration(GLIDE_MS).call(this.behaviour.transform, target);
  }

  private bounded({ x, y, scale }: Outlook): Outlook {
    const { grid, size } = this;
    const [least, most] = this.behaviour.scaleExtent();
    const within = clamp(scale, least, most);
    if (grid.wraps) return { x, y, scale: within };
    // Any hex can be brought clear of the sheet.
    const slack = size.y / 4 / within;
    return { x: clamp(x, 0, grid.size.x), y: clamp(y, 0, grid.size.y + slack), scale: within };
  }

  private outlookOf({ x, y, k }: ZoomTransform): Outlook {
    return { x: (this.size.x / 2 - x) / k, y: (this.size.y / 2 - y) / k, scale: k };
  }

  private transformOf({ x, y, scale }: Outlook): ZoomTransform {
    return zoomIdentity.translate(this.size.x / 2 - x * scale, this.size.y / 2 - y * scale).scale(scale);
  }

  /** A map that wraps is drawn twice each way. The window stays over those four, and shows at most one lap. */
  private along(axis: keyof Point, outlook: Outlook) {
    const { wraps, lap, size } = this.grid;
    const first = size[axis] / 2 - 1;
    const middle = wraps ? first + modulo(outlook[axis] - first, lap[axis]) : outlook[axis];
    const window = wraps ? Math.min(this.size[axis], lap[axis] * outlook.scale + 2 * RULER) : this.size[axis];
    return {
      margin: Math.round((this.size[axis] - window) / 2),
      shift: Math.round(window / 2 - middle * outlook.scale),
      /** What is in sight, in shares of the map. */
      start: (middle - window / 2 / outlook.scale) / size[axis],
      share: window / outlook.scale / size[axis],
    };
  }

  private place(outlook: Outlook): void {
    this.board.outlook = outlook;
    if (Math.max(outlook.scale / this.paintedScale, this.paintedScale / outlook.scale) > MOST_STRETCH) this.resize();
    const stretch = outlook.scale / this.paintedScale;
    const [x, y] = [this.along("x", outlook), this.along("y", outlook)];
    const { window, world, columns, rows, gaze } = this.parts;
    window.style.inset = `${y.margin}px ${x.margin}px`;
    world.style.transform = `translate(${x.shift}px, ${y.shift}px) scale(${stretch})`;
    columns.style.transform = `translateX(${x.shift}px) scaleX(${stretch})`;
    rows.style.transform = `translateY(${y.shift}px) scaleY(${stretch})`;
    gaze.style.transform = `translate(${x.start * 100}%, ${y.start * 100}%)`;
  }

  private resize(): void {
    const { outlook, grid, element } = this;
    const { world, columns, rows, gaze } = this.parts;
    const { scale } = outlook;
    this.paintedScale = scale;
    world.style.width = columns.style.width = `${grid.size.x * scale}px`;
    world.style.height = rows.style.height = `${grid.size.y * scale}px`;
    element.dataset.detail = scale < SCALES.mid ? "far" : scale < SCALES.near ? "mid" : "near";
    element.toggleAttribute("data-crowded", scale < SCALES.crowded);
    const [across, down] = [this.along("x", outlook).share, this.along("y", outlook).share];
    gaze.style.setProperty("--across", `${across * 100}%`);
    gaze.style.setProperty("--down", `${down * 100}%`);
    gaze.parentElement?.toggleAttribute("hidden", Math.min(across, down) > 0.8);
  }

  private settle(): void {
    delete this.element.dataset.moving;
    if (Math.abs(this.outlook.scale - this.paintedScale) > NO_ZOOM) this.resize();
    this.place(this.outlook);
  }
}
