/** A board on which orders are tapped in: the first tap selects, and only a button in the sheet writes. */

import type { Accepted, Offer } from "turnwright";
import type { Draft } from "./draft.js";
import { Board } from "./model.js";
import { choicesOf, isHostile, Ordering } from "./ordering.js";
import type { Overlay, Scene } from "./scene.js";
import { merged, type Sign, signsOfOrders } from "./signs.js";

/** What the host gives at each drawing. */
export interface Seat {
  scene: Scene;
  /** The number of the player whose forces the board opens on, or -1. */
  player: number;
  turn: number;
  draft: Draft | undefined;
  show: string[] | undefined;
}

export class Play {
  readonly board: Board;
  readonly ordering: Ordering;
  /** The id of the game's own sheet that is open, such as its market. */
  page: string | undefined;
  private seat: Seat | undefined;

  constructor(redraw: () => void) {
    this.board = new Board(redraw);
    this.ordering = new Ordering(redraw, () => {
      this.board.selected = undefined;
    });
  }

  /** Call it at each drawing. */
  use(seat: Seat): void {
    const { scene, player, draft, show } = seat;
    const isNew = player !== this.seat?.player;
    if (isNew) this.board.openOn(scene.forcesOf(player));
    if (seat.turn !== this.seat?.turn) this.page = this.board.selected = undefined;
    if (this.board.follow(show) || isNew || !draft) this.ordering.drop();
    if (draft) this.ordering.use(draft);
    this.seat = seat;
  }

  /** What may be ordered at the selected hex. */
  get offers(): Offer[] {
    const { selected } = this.board;
    return (selected && this.seat?.draft?.offers(selected)) || [];
  }

  /** The draft's orders that start, pass or end at the selected hex. */
  get ordersHere(): Accepted[] {
    const here = this.signsOf(this.seat?.draft?.orders).filter(({ path }) => path.includes(this.board.selected ?? ""));
    return [...new Set(here.flatMap(({ orders = [] }) => orders))];
  }

  /** An order in the making is drawn as if it were written. */
  get overlay(): Overlay {
    const { making } = this.ordering;
    const trial = making && this.ordering.trial;
    const orders = trial && !trial.refusal ? trial.validation.orders : this.seat?.draft?.orders;
    const offers = making?.replacing.length ? [] : this.offers.filter((offer) => this.isAimed(offer));
    const hostile = new Set(offers.filter(isHostile).map(({ target }) => target));
    const targets = new Set(offers.map(({ target }) => target ?? ""));
    return {
      signs: merged(this.signsOf(orders)),
      lit: [...targets].map((hex) => ({ hex, hostile: hostile.has(hex) })),
    };
  }

  /** Whether an offer is for another hex, which is then lit and can be tapped. */
  isAimed({ target }: Offer): boolean {
    return !!target && target !== this.board.selected && !!this.seat?.scene.grid.cell(target);
  }

  /** Whether an offer brings a force from elsewhere to the selected hex. */
  isInbound({ at, target }: Offer): boolean {
    return target === this.board.selected && at !== target;
  }

  pick(hex: string): void {
    const { board } = this;
    if (this.offers.some((offer) => offer.target === hex && this.isAimed(offer))) this.aim(hex);
    else this.select(hex === board.selected ? undefined : hex);
  }

  /** Begins an order from the selected hex to `target`, of the kind of `first` if that is given. */
  aim(target: string, first?: Offer): void {
    const { board } = this;
    const choices = choicesOf(this.offers.filter((offer) => offer.target === target));
    const isMeant = (offer: Offer) => (first ? offer.reading === first.reading : isHostile(offer));
    this.ordering.begin(
      choices,
      choices.find((choice) => choice.some(isMeant)),
    );
    board.cursor = target;
    board.look({ to: "reveal", hexes: [target, board.selected ?? target] });
  }

  change(orders: Accepted[]): void {
    const path = this.signsOf(orders)[0]?.path ?? [];
    this.page = undefined;
    this.ordering.change(orders, path[0]);
    this.board.select(path[0], path);
  }

  pickSign({ orders = [] }: Sign): void {
    if (this.ordering.making) this.ordering.cancel();
    else this.change(orders);
  }

  select(hex: string | undefined): void {
    const targets = hex ? this.seat?.draft?.offers(hex).flatMap(({ at, target }) => [at ?? hex, target ?? hex]) : [];
    this.page = undefined;
    this.ordering.drop();
    this.board.select(hex, targets);
  }

  open(page: string | undefined): void {
    this.page = page;
    this.ordering.drop();
    this.board.select(undefined);
  }

  private signsOf(orders: Accepted[] = []): Sign[] {
    return this.seat ? signsOfOrders(orders, this.seat.player, this.seat.scene.icons) : [];
  }
}
