/** The board in play, with the sheet of what is legal at the selected hex. */

import { html, nothing } from "lit-html";
import type { Language, Offer } from "turnwright";
import { boardWords } from "../words/board.js";
import { composer, offerList, orderList, receipt, verbOf } from "./offers.js";
import { type Choice, choicesOf, isHostile } from "./ordering.js";
import type { Play, Seat } from "./play.js";
import type { Sheet } from "./sheet.js";
import { boardView } from "./view.js";

/** A sheet of the game's own, opened by a button above the map. */
export interface Page {
  id: string;
  name: string;
  body(): unknown;
}

export interface Table extends Seat {
  language: Language;
  pages?: Page[];
  options?: unknown;
}

/** The lit hexes again as buttons, a row for each kind of order. */
function targets(play: Play, offers: Offer[]) {
  const rows = new Map<string, Map<string, Offer>>();
  for (const offer of offers.toSorted((a, b) => Number(isHostile(b)) - Number(isHostile(a)))) {
    const verb = verbOf(offer, play.ordering);
    rows.set(verb, (rows.get(verb) ?? new Map()).set(offer.target, offer));
  }
  const target = (verb: string, hex: string, offer: Offer) =>
    html`<button type="button" class="board-target ${isHostile(offer) ? "board-hostile" : ""}" aria-label="${verb}: ${hex}"
      @click=${() => play.aim(hex, offer)}>${hex}</button>`;
  return [...rows].map(
    ([verb, row]) =>
      html`<div class="board-offers"><span aria-hidden="true">${verb}</span>${[...row].map(([hex, offer]) => target(verb, hex, offer))}</div>`,
  );
}

/** A button for each way in which the player's forces can get to the selected hex. */
function approaches(play: Play, offers: Offer[]) {
  const choices = choicesOf(offers);
  const approach = (choice: Choice) =>
    html`<button type="button" class="board-offer ${choice.some(isHostile) ? "board-hostile" : ""}" @click=${() => play.ordering.begin(choices, choice)}>
      <b>${verbOf(choice[0] as Offer, play.ordering)}</b> <small>← ${[...new Set(choice.map(({ at }) => at))].join(", ")}</small></button>`;
  return choices.length ? html`<div class="board-offers">${choices.map(approach)}</div>` : nothing;
}

/** Orders for another player are many and seldom given, so they are folded away. */
function gifts({ ordering }: Play, offers: Offer[], language: Language) {
  const receivers = [...new Set(offers.map(({ target }) => target))];
  const row = (receiver: Offer["target"]) =>
    html`<p class="hint">${receiver}</p>${offerList(
      ordering,
      offers.filter(({ target }) => target === receiver),
    )}`;
  return offers.length
    ? html`<details><summary>${boardWords[language].gifts}</summary>${receivers.map(row)}</details>`
    : nothing;
}

function hexBody(play: Play, { scene, language }: Table) {
  const { ordering, offers, ordersHere } = play;
  if (!offers.length && !ordersHere.length) return undefined;
  const aimed = offers.filter((offer) => play.isAimed(offer));
  const inbound = offers.filter((offer) => play.isInbound(offer));
  const given = offers.filter(({ target }) => target && !scene.grid.cell(target));
  const local = offers.filter((offer) => ![aimed, inbound, given].some((others) => others.includes(offer)));
  const { tapTarget, tapLaunch } = boardWords[language];
  const onlyLaunches = aimed.every(({ markings }) => markings.some(({ kind }) => kind === "recruit"));
  return html`${orderList(ordering, ordersHere, (order) => play.change([order]))}
    ${approaches(play, inbound)}${offerList(ordering, local, scene.icons)}
    ${aimed.length ? html`<details><summary>${onlyLaunches ? tapLaunch : tapTarget}</summary>${targets(play, aimed)}</details>` : nothing}
    ${gifts(play, given, language)}`;
}

function makingSheet({ ordering }: Play, { scene }: Table, place: string): Omit<Sheet, "close"> {
  const chosen = ordering.making?.chosen ?? [];
  const [offer] = chosen;
  const sheet = { body: composer(ordering), back: () => ordering.cancel() };
  if (!offer?.target) return { ...sheet, title: offer ? `${place}: ${offer.label}` : place };
  const from = chosen.every(({ at }) => at && at === offer.at) ? `${offer.at} ` : "";
  const note = scene.grid.cell(offer.target) && scene.describe(offer.target);
  return { ...sheet, title: `${verbOf(offer, ordering)} ${from}→ ${offer.target}`, note };
}

function sheetOf(play: Play, table: Table): Sheet | undefined {
  const { scene, draft, pages } = table;
  const { selected } = play.board;
  const page = pages?.find(({ id }) => id === play.page);
  const close = () => play.select(undefined);
  if (play.ordering.making) return { ...makingSheet(play, table, selected ?? page?.name ?? ""), close };
  if (page) return { title: page.name, body: page.body(), close };
  if (selected) return { title: selected, note: scene.describe(selected), body: draft && hexBody(play, table), close };
  return undefined;
}

export function playView(play: Play, table: Table) {
  const { scene, language, player, draft, pages, options } = table;
  play.use(table);
  const opener = ({ id, name }: Page) =>
    html`<button type="button" aria-pressed=${id === play.page} @click=${() => play.open(id === play.page ? undefined : id)}>${name}</button>`;
  return boardView(play.board, {
    scene,
    language,
    options,
    overlay: play.overlay,
    sheet: sheetOf(play, table),
    tools: pages?.map(opener),
    toast: draft && receipt(play.ordering),
    forces: scene.forcesOf(player),
    pick: (hex) => play.pick(hex),
    pickSign: draft && ((sign) => play.pickSign(sign)),
  });
}
