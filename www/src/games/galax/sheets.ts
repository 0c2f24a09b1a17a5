/** The sheets of the board in play: a ship, an order in the making, a hex, and all the fleets. */

import { html, nothing } from "lit-html";
import type { CheckedBattle, Offer } from "turnwright";
import { composer, type OddsWords, orderList } from "../../board/offers.js";
import type { Sheet } from "../../board/sheet.js";
import { button, segments, select } from "../../ui/fields.js";
import { galaxWords } from "../../words/galax.js";
import { decimal, percent } from "../../words/language.js";
import type { Context } from "../page.js";
import type { Bridge, Pursuit } from "./bridge.js";
import { conditionOf, fullName, loadoutOf } from "./condition.js";
import { facingPicker, shipButton } from "./parts.js";
import type { Chart } from "./scene.js";
import { markingOf, orderSigns } from "./signs.js";
import { type Facing, type Game, hullOf, keyOf, type Ship } from "./types.js";

/** All that a sheet is drawn from. */
export interface Deck extends Context<"galax"> {
  state: Game;
  chart: Chart;
  bridge: Bridge;
}

type Content = Omit<Sheet, "close">;

function shipRow(ship: Ship, deck: Deck, title = ship.name) {
  const { bridge, chart, state, language } = deck;
  const tick = html` <span role="img" aria-label=${galaxWords[language].ordered}>✓</span>`;
  const note = html`${ship.hex}, ${conditionOf(ship, state, deck)}<br>${loadoutOf(ship, deck)}`;
  return shipButton(ship, chart, [title, bridge.ordersOf(ship).length ? tick : nothing], note, () =>
    bridge.select(ship),
  );
}

function roster(deck: Deck): Content {
  const { state, bridge, language } = deck;
  const say = galaxWords[language];
  const isOwn = (owner: number) => Number(owner === bridge.station.player);
  const fleets = [...Map.groupBy(state.world.ships, ({ owner }) => owner)].sort(([a], [b]) => isOwn(b) - isOwn(a));
  const body = fleets.map(
    ([owner, ships]) =>
      html`<h3>${say.fleetOf(state.players[owner]?.name ?? "", ships.length)}</h3>${ships.map((ship) => shipRow(ship, deck))}`,
  );
  return { title: say.fleets, body };
}

function hexSheet(hex: string, deck: Deck): Content {
  const { bridge, chart, state, language } = deck;
  const ships = bridge.shipsAt(hex);
  const signs = orderSigns(bridge.written, bridge.station.player).filter(({ path }) => path.includes(hex));
  const orders = [...new Set(signs.flatMap(({ orders = [] }) => orders))];
  const rows = ships.map((ship) => shipRow(ship, deck, fullName(ship, state, deck)));
  return {
    title: hex,
    note: ships.length > 1 ? galaxWords[language].shipsHere(ships.length) : chart.describe(hex),
    body: (rows.length > 0 || orders.length > 0) && [
      rows,
      orders.length ? orderList(bridge, orders, (order) => bridge.reopen(order)) : nothing,
    ],
  };
}

/** Whose possible moves are shown, and the aim that covers most of them. */
function gunnery(deck: Deck) {
  const { bridge, state, language } = deck;
  const { watched, heat, advisedLine } = bridge;
  if (!watched || !heat) return nothing;
  const say = galaxWords[language];
  const enemies = bridge.enemies.map((ship) => ({ id: keyOf(ship), name: fullName(ship, state, deck) }));
  return html`<div class="galax-gunnery">${select(say.heatOf, keyOf(watched), enemies, (key) => bridge.watch(key))}
    ${advisedLine ? button(say.cover(percent(heat.coverage, deck)), () => bridge.writeAll([advisedLine])) : nothing}</div>`;
}

/** The enemies that can be tracked, as they may be off a phone's screen. */
function quarries(deck: Deck) {
  const { bridge, state } = deck;
  if (bridge.task !== "track") return nothing;
  const inReach = bridge.enemies.filter(({ hex }) => bridge.aimed.some(({ target }) => target === hex));
  const track = (ship: Ship) => {
    bridge.pick(ship.hex);
    bridge.pursue(ship.hex, keyOf(ship));
  };
  const quarry = (ship: Ship) => html`<button type="button" class="board-target board-hostile"
    @click=${() => track(ship)}>${fullName(ship, state, deck)}</button>`;
  return html`<div class="board-offers">${inReach.map(quarry)}</div>`;
}

function plainOffers({ bridge, language }: Deck) {
  const { plain } = bridge;
  const launches = plain.filter(({ group }) => group === "launch");
  const writer = (label: string, offers: Offer[]) =>
    html`<button type="button" class="board-offer" @click=${() => bridge.writeAll(offers.map(({ reading }) => reading))}><b>${label}</b></button>`;
  return [
    launches.length > 1 ? writer(galaxWords[language].launchAll, launches) : nothing,
    plain.map((offer) => writer(offer.label, [offer])),
  ];
}

function shipSheet(ship: Ship, deck: Deck): Content {
  const { bridge, state, language } = deck;
  const say = galaxWords[language];
  const note = `${hullOf(ship, deck.chart.tables).name}, ${conditionOf(ship, state, deck)}`;
  const loadout = html`<p class="hint">${loadoutOf(ship, deck)}</p>`;
  if (!bridge.commands(ship)) {
    const further = state.houseRules.powerTransfer ? say.mayGoFurther : nothing;
    const body = html`${loadout}${bridge.heat ? html`<p class="hint">${say.heatHint} ${further}</p>` : nothing}`;
    return { title: fullName(ship, state, deck), note, body };
  }
  const tasks = bridge.tasks.map((id) => ({ id, name: say.tasks[id] }));
  const body = html`<div class="galax-tasks">${segments(say.task, bridge.task, tasks, (task) => bridge.turnTo(task))}
      <p role="status">${(bridge.aimed.length ? say.prompts : say.spent)[bridge.task]}</p></div>
    ${gunnery(deck)}${quarries(deck)}${orderList(bridge, bridge.ordersOf(ship), (order) => bridge.reopen(order))}
    <div class="board-offers">${plainOffers(deck)}</div>${loadout}`;
  return { title: ship.name, note, body };
}

function facings(ship: Ship, { target, subject }: Offer, { bridge, language }: Deck) {
  const courses = new Map(
    bridge.aimed.flatMap((offer) => (offer.target === target ? [[offer.subject as Facing, offer]] : [])),
  );
  const steer = (facing: Facing) => bridge.steer(courses.get(facing) as Offer);
  return facingPicker({ hull: ship.hull, facing: subject as Facing }, [...courses.keys()], steer, language);
}

/** Which of several enemies in the hex is to be hit. */
function preference({ target, reading }: Offer, deck: Deck) {
  const { bridge, state, language } = deck;
  const say = galaxWords[language];
  const ways = bridge.preferences(target ?? "");
  if (ways.length < 2) return nothing;
  const options = ways.map(({ preferred }, index) => ({
    id: String(index),
    name: preferred ? say.prefer(fullName(preferred, state, deck)) : say.preferNone,
  }));
  const chosen = ways.findIndex(({ salvo }) => salvo[0]?.reading === reading);
  return select(say.preference, String(chosen), options, (id) => bridge.load(ways[Number(id)]?.salvo ?? []));
}

/** Which of the ships in the hex is tracked, and the range at which it is expected. */
function tracking(hex: string, { quarry, range }: Pursuit, deck: Deck) {
  const { bridge, state, language } = deck;
  const say = galaxWords[language];
  const ways = bridge.pursuitsAt(hex);
  const ships = [...new Set(ways.map((way) => way.quarry))].flatMap((key) => bridge.shipOf(key) ?? []);
  const names = ships.map((ship) => ({ id: keyOf(ship), name: fullName(ship, state, deck) }));
  const choice = (way: Pursuit) =>
    html`<button type="button" aria-pressed=${way.range === range} @click=${() => bridge.load(way.salvo)}>
      <b>${way.range}</b> <small>${Math.round(100 * bridge.shareAt(way.range))}%</small></button>`;
  return html`${ships.length > 1 ? select(say.quarry, quarry, names, (key) => bridge.pursue(hex, key)) : nothing}
    <div class="galax-ranges" role="group" aria-label=${say.expectedRange}>${ways.filter((way) => way.quarry === quarry).map(choice)}</div>`;
}

function shotNote(offer: Offer, { bridge, chart, language }: Deck): string {
  const say = galaxWords[language];
  const { orders = [], refusal } = bridge.trial ?? {};
  const battle = orders.at(-1)?.battle as CheckedBattle<"galax"> | undefined;
  if (bridge.pursuit) return say.ifAtRange(bridge.pursuit.range);
  const range = say.range(markingOf(offer, "aim")?.range ?? 0);
  if (!orders.length || refusal) return range;
  return `${range} ${battle ? say.ifThere(hullOf(battle.defender, chart.tables).name) : say.nobodyThere}`;
}

function makingSheet(ship: Ship, deck: Deck): Content {
  const { bridge, language } = deck;
  const say = galaxWords[language];
  const [offer] = bridge.making?.chosen ?? [];
  const back = () => bridge.cancel();
  if (!offer?.target) return { title: ship.name, body: composer(bridge), back };
  const worded: OddsWords = ({ attacker, expected }) => [
    say.destroys(percent(attacker, deck)),
    say.leaves(decimal(expected.defender, deck)),
  ];
  // The tap may have been meant for a ship of the player's that stands in the lit hex.
  const others = bridge.shipsAt(offer.target).filter((other) => other !== ship && bridge.commands(other));
  const instead = others.map((other) => button(say.select(other.name), () => bridge.select(other)));
  const { pursuit, watched } = bridge;
  const isMove = bridge.task === "move";
  const aiming = pursuit ? tracking(offer.target, pursuit, deck) : preference(offer, deck);
  return {
    title: `${ship.name} → ${pursuit && watched ? watched.name : offer.target}`,
    note: isMove ? undefined : shotNote(offer, deck),
    body: html`${instead.length ? html`<div class="galax-instead">${instead}</div>` : nothing}
      ${isMove ? facings(ship, offer, deck) : aiming}${composer(bridge, worded)}`,
    back,
  };
}

function contentOf(deck: Deck): Content | undefined {
  const { ship, making, rosterOpen, board } = deck.bridge;
  if (rosterOpen) return roster(deck);
  if (ship) return making ? makingSheet(ship, deck) : shipSheet(ship, deck);
  return board.selected ? hexSheet(board.selected, deck) : undefined;
}

export function sheetOf(deck: Deck): Sheet | undefined {
  const content = contentOf(deck);
  return content && { ...content, close: () => deck.bridge.selectHex(undefined) };
}
