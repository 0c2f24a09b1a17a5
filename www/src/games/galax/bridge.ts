/** GALAX's board in play: which ship is selected, whether it is to move or fire, and the order in the making. */

import { type Accepted, advise, type Offer } from "turnwright";
import type { Draft } from "../../board/draft.js";
import { distance, type Grid } from "../../board/grid.js";
import { Board } from "../../board/model.js";
import { type Choice, mostOf, Ordering } from "../../board/ordering.js";
import type { Scene } from "../../board/scene.js";
import type { Sign } from "../../board/signs.js";
import { remembered } from "../../engine/attempt.js";
import { afterOrders, markingOf, ordersOf } from "./signs.js";
import { fanOut } from "./stacks.js";
import { type AimAdvice, type Game, keyOf, type Ship } from "./types.js";

const TASKS = ["move", "fire", "track"] as const;

export type Task = (typeof TASKS)[number];

/** What the host gives at each drawing. */
export interface Station {
  state: Game;
  scene: Scene;
  /** The number of the player whose ships the board opens on, or -1. */
  player: number;
  draft: Draft | undefined;
  show: string[] | undefined;
}

/** The groups of the offers that are chosen by tapping a hex. */
const GROUPS: Record<Task, string[]> = {
  move: ["move", "turn"],
  fire: ["fire", "prefer", "fire-all"],
  track: ["track"],
};

const isFor = (task: Task) => (offer: Offer) => GROUPS[task].includes(offer.group);

/** The weapons that can follow one ship at one range. */
export interface Pursuit {
  /** The ship's key. */
  quarry: string;
  range: number;
  salvo: Choice;
}

function pursuitOf(salvo: Choice): Pursuit {
  const [offer = {}] = salvo;
  const { ship: name = "", owner = 0 } = markingOf(offer, "track") ?? {};
  return { quarry: keyOf({ owner, name }), range: markingOf(offer, "aim")?.range ?? 0, salvo };
}

function pursuits(offers: Offer[]): Pursuit[] {
  const alike = Map.groupBy(offers, (offer) => {
    const { quarry, range } = pursuitOf([offer]);
    return `${range} ${quarry}`;
  });
  return [...alike.values()].map(pursuitOf);
}

/** The weapons for one hex: at whoever is there, and then at each ship that can be preferred. */
function salvos(offers: Offer[]): Choice[] {
  if (offers.some(isFor("track"))) return pursuits(offers).map(({ salvo }) => salvo);
  const counted = offers.filter(({ amount }) => amount);
  const weapons = [...Map.groupBy(counted, ({ subject }) => subject).values()];
  return weapons[0]?.map((_, index) => weapons.flatMap((each) => each[index] ?? [])) ?? [];
}

function aimAdvice({ world, houseRules }: Game, { hull, hex, facing }: Ship, from?: Ship, fromHex = ""): AimAdvice {
  const shooter = from && { hull: from.hull, hex: fromHex, weapons: from.weapons, missiles: from.missiles };
  const target = { hull, hex, facing };
  return advise<"galax">({ game: "galax", kind: "aim", map: world.map, houseRules, target, shooter }) as AimAdvice;
}

export class Bridge extends Ordering {
  readonly board: Board;
  task: Task = "move";
  rosterOpen = false;
  /** How the player last chose to aim. */
  private aiming: Task = "fire";
  private selectedKey = "";
  private watchedKey = "";
  private manned: Station | undefined;
  private readonly adviceOn = remembered(aimAdvice);

  constructor(redraw: () => void) {
    super(redraw, () => this.goOn());
    this.board = new Board(redraw);
  }

  /** Call it at each drawing. */
  man(station: Station): void {
    const { scene, player, draft, show } = station;
    // Fleets leave the screen within a turn or two.
    const isNew = player !== this.manned?.player || station.state.turn !== this.manned.state.turn;
    if (!station.state.houseRules.targetTracking) this.aiming = "fire";
    if (isNew) this.board.openOn(scene.forcesOf(player));
    if (this.board.follow(show) || isNew) {
      this.selectedKey = "";
      this.rosterOpen = false;
    }
    this.manned = station;
    if (!this.ship || !draft) this.making = undefined;
    if (draft) this.use(draft);
    if (this.ship) this.board.selected = this.plotted(this.ship).hex;
  }

  get station(): Station {
    if (!this.manned) throw new Error("A Bridge needs a station: call man first.");
    return this.manned;
  }

  get tasks(): Task[] {
    return TASKS.filter((task) => task !== "track" || this.station.state.houseRules.targetTracking);
  }

  get written(): Accepted[] {
    return this.station.draft?.orders ?? [];
  }

  /** The selected ship, as the turn begins. */
  get ship(): Ship | undefined {
    return this.shipOf(this.selectedKey);
  }

  /** The selected ship, if it takes the player's orders. */
  get commanded(): Ship | undefined {
    const { ship } = this;
    return ship && this.commands(ship) ? ship : undefined;
  }

  get fleet(): Ship[] {
    return this.ships.filter((ship) => this.commands(ship));
  }

  get enemies(): Ship[] {
    return this.ships.filter(({ owner, carriedBy }) => owner !== this.station.player && !carriedBy);
  }

  /** What the selected ship may be ordered, once the orders that are being changed are taken out. */
  get offers(): Offer[] {
    const { commanded } = this;
    return commanded ? this.draft.offers(commanded.name, this.making?.replacing) : [];
  }

  /** The offers of the task at hand, whose hexes are lit. */
  get aimed(): Offer[] {
    return this.making?.chosen.length === 0 ? [] : this.offers.filter(isFor(this.task));
  }

  /** The offers that need no hex, such as launching. */
  get plain(): Offer[] {
    return this.offers.filter((offer) => !TASKS.some((task) => isFor(task)(offer)));
  }

  /** The ships of a selected stack, by the hexes that they are laid out on. */
  get fan(): Map<string, Ship> {
    const { selected } = this.board;
    return selected && !this.ship ? this.fanAt(selected) : new Map();
  }

  /** The ship whose possible moves are shown: a selected enemy, or while aiming the last one looked at, or the nearest. */
  get watched(): Ship | undefined {
    const { ship, enemies, grid } = this;
    if (!ship || !this.commands(ship)) return enemies.find((enemy) => enemy === ship);
    if (this.pursuit) return this.shipOf(this.pursuit.quarry);
    if (this.task !== "fire" || !this.aimed.length) return undefined;
    const from = grid.centre(this.plotted(ship).hex);
    const away = ({ hex }: Ship) => distance(grid.centre(hex), from);
    return enemies.find((enemy) => keyOf(enemy) === this.watchedKey) ?? enemies.sort((a, b) => away(a) - away(b))[0];
  }

  /** The tracking shot in the making. */
  get pursuit(): Pursuit | undefined {
    const chosen = this.making?.chosen ?? [];
    return chosen.some(isFor("track")) ? pursuitOf(chosen) : undefined;
  }

  get heat(): AimAdvice | undefined {
    const { watched, commanded } = this;
    return watched && this.adviceOn(this.station.state, watched, commanded, commanded && this.plotted(commanded).hex);
  }

  /** The line that fires as the advice has it, if the ship can still do all of that. */
  get advisedLine(): string | undefined {
    const { commanded, heat } = this;
    const line = commanded && heat?.order && `${commanded.name}: ${heat.order}`;
    return line && !this.draft.trial([line]).refusal ? line : undefined;
  }

  shipOf(key: string): Ship | undefined {
    return this.ships.find((ship) => keyOf(ship) === key);
  }

  ordersOf(ship: Ship): Accepted[] {
    return this.commands(ship) ? ordersOf(ship, this.written) : [];
  }

  /** The ship where the draft leaves it. */
  plotted(ship: Ship): Ship {
    return afterOrders(ship, this.ordersOf(ship));
  }

  /** Those that start or end their move in a hex, the player's own first. */
  shipsAt(hex: string): Ship[] {
    const here = this.ships.filter((ship) => {
      const end = this.plotted(ship);
      return !end.carriedBy && (ship.hex === hex || end.hex === hex);
    });
    return here.sort((a, b) => Number(this.commands(b)) - Number(this.commands(a)));
  }

  commands({ owner }: Ship): boolean {
    return owner === this.station.player && !!this.station.draft;
  }

  pick(hex: string): void {
    const fanned = this.fan.get(hex);
    const [first, second] = this.shipsAt(hex);
    if (fanned) this.select(fanned);
    else if (this.aimed.some(({ target }) => target === hex)) this.aim(hex);
    else if (hex === this.board.selected) this.selectHex(undefined);
    else if (first && !second) this.select(first);
    else this.selectHex(hex);
  }

  /** A sign of several orders opens their hex, which lists them. */
  pickSign({ orders = [], path }: Sign): void {
    const [order, another] = orders;
    if (order && !another) this.reopen(order);
    else this.selectHex(path.at(-1));
  }

  selectHex(hex: string | undefined): void {
    this.letGo();
    this.board.select(hex, hex ? [...this.fanAt(hex).keys()] : []);
  }

  select(ship: Ship): void {
    this.letGo();
    this.selectedKey = keyOf(ship);
    if (ship.owner !== this.station.player) this.watchedKey = this.selectedKey;
    this.board.select(this.plotted(ship).hex);
    this.goOn();
  }

  /** Goes round the fleet, to a ship without orders while there is one. */
  selectNext(): void {
    const { fleet, ship } = this;
    const after = ship ? fleet.indexOf(ship) + 1 : 0;
    const round = [...fleet.slice(after), ...fleet.slice(0, after)].filter((each) => !this.plotted(each).carriedBy);
    const next = round.find((each) => each !== ship && !this.ordersOf(each).length) ?? round[0];
    if (next) this.select(next);
  }

  showRoster(open: boolean): void {
    this.selectHex(undefined);
    this.rosterOpen = open;
    this.board.redraw();
  }

  turnTo(task: Task): void {
    this.task = task;
    if (task !== "move") this.aiming = task;
    const { ship, watched, heat } = this;
    if (!ship) return;
    const here = this.plotted(ship).hex;
    const lit = new Set(this.aimed.flatMap(({ target }) => target ?? []));
    const likely = heat?.hexes.map(({ hex }) => hex) ?? [];
    const inRange = likely.filter((hex) => lit.has(hex));
    const around = watched === ship ? likely : task === "fire" ? [] : [...lit];
    this.board.look({ to: "reveal", hexes: inRange.length ? [...inRange, here] : [here, ...around] });
  }

  watch(key: string): void {
    this.watchedKey = key;
    this.turnTo("fire");
  }

  /** Takes a move's offer as the order in the making. */
  steer(offer: Offer, replacing = this.making?.replacing ?? []): void {
    this.set({ choices: [], chosen: [offer], parts: [{ offer, count: 1 }], replacing });
  }

  /** Takes a hex's weapons as the order in the making, with the counts chosen so far. */
  load(chosen: Choice): void {
    const { replacing = [], parts: before = [] } = this.making ?? {};
    const kept = (offer: Offer) => before.find((part) => part.offer.subject === offer.subject)?.count;
    const parts = chosen.map((offer, index) => ({
      offer,
      count: Math.min(kept(offer) ?? Number(index === 0), mostOf(offer)),
    }));
    this.set({ choices: [], chosen, parts, replacing });
  }

  /** The ways to fire at a hex. The engine offers the ships to prefer in the position's order. */
  preferences(hex: string): { salvo: Choice; preferred: Ship | undefined }[] {
    const there = [undefined, ...this.enemies.filter((enemy) => enemy.hex === hex)];
    return salvos(this.aimed.filter(({ target }) => target === hex)).map((salvo, index) => ({
      salvo,
      preferred: there[index],
    }));
  }

  /** The ways to track the ships that are in a hex now. */
  pursuitsAt(hex: string): Pursuit[] {
    return pursuits(this.aimed.filter(({ target }) => target === hex));
  }

  /** The share of the watched ship's moves that end at a range. */
  shareAt(range: number): number {
    return this.heat?.ranges?.find((ring) => ring.range === range)?.weight ?? 0;
  }

  /** Takes up a shot at a ship, at its likeliest range. */
  pursue(hex: string, quarry = this.pursuitsAt(hex)[0]?.quarry): void {
    const ways = this.pursuitsAt(hex).filter((way) => way.quarry === quarry);
    // The shares are those of the ship that is being tracked, so any of its ranges comes first.
    this.load(ways[0]?.salvo ?? []);
    const [likeliest] = ways.toSorted((a, b) => this.shareAt(b.range) - this.shareAt(a.range));
    this.load(likeliest?.salvo ?? []);
  }

  writeAll(lines: string[]): void {
    this.commit(lines, []);
  }

  /** Opens a written order again. A ship's moves are changed together, since each starts where the last one ends. */
  reopen(order: Accepted): void {
    const ship = this.fleet.find((each) => ordersOf(each, [order]).length);
    if (!ship) return;
    const isMove = !!markingOf(order, "course");
    const replacing = isMove ? this.ordersOf(ship).filter((each) => markingOf(each, "course")) : [order];
    const end = this.plotted(ship);
    this.letGo();
    this.selectedKey = keyOf(ship);
    this.task = isMove ? "move" : markingOf(order, "track") ? "track" : "fire";
    this.set({ choices: [], chosen: [], parts: [], replacing });
    const offers = this.offers.filter(isFor(this.task));
    const course = offers.find(({ target, subject }) => target === end.hex && subject === end.facing);
    if (course) this.steer(course);
    else this.reopenShot(order, offers);
    this.board.select(end.hex, [markingOf(order, "aim")?.at ?? ship.hex]);
  }

  /** A shot that the steppers cannot make anew, with its choice of target, can only be removed. */
  private reopenShot(order: Accepted, offers: Offer[]): void {
    const { at, weapons = [] } = markingOf(order, "aim") ?? {};
    const there = offers.filter(({ target }) => target === at);
    const countOf = ({ subject }: Offer) => weapons.find(({ id }) => id === subject)?.count ?? 0;
    for (const chosen of salvos(there)) {
      this.set({
        choices: [],
        chosen,
        parts: chosen.map((offer) => ({ offer, count: countOf(offer) })),
        replacing: [order],
      });
      const broadsides = there.filter(({ amount }) => !amount);
      if ([...broadsides, ...(this.trial?.orders ?? [])].some(({ reading }) => reading === order.reading)) return;
    }
    this.set({ choices: [], chosen: [], parts: [], replacing: [order] });
  }

  /** Begins a move or a shot, or takes the one in the making to another hex. */
  private aim(hex: string): void {
    const offers = this.aimed.filter(({ target }) => target === hex);
    const [salvo] = salvos(offers);
    if (this.task === "track") this.pursue(hex);
    else if (salvo) this.load(salvo);
    else if (offers[0]) this.steer(offers[0]);
    this.board.cursor = hex;
    this.board.look({ to: "reveal", hexes: [hex, this.board.selected ?? hex] });
  }

  /** A ship that has its move, or can make none, goes on to its weapons. */
  private goOn(): void {
    const { commanded } = this;
    const hasMoved = commanded && this.ordersOf(commanded).some((order) => markingOf(order, "course"));
    this.turnTo(hasMoved || !this.offers.some(isFor("move")) ? this.aiming : "move");
  }

  private letGo(): void {
    this.selectedKey = "";
    this.rosterOpen = false;
    this.drop();
  }

  private fanAt(hex: string): Map<string, Ship> {
    const stack = this.shipsAt(hex);
    return stack.length > 1 ? fanOut(stack, hex, this.grid) : new Map();
  }

  private get ships(): Ship[] {
    return this.station.state.world.ships;
  }

  private get grid(): Grid {
    return this.station.scene.grid;
  }
}
