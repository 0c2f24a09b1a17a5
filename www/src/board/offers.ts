/** The views of an `Ordering`: offers with their prices, written orders, and the order in the making. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Accepted, Odds, Offer } from "turnwright";
import { button, segments, typed } from "../ui/fields.js";
import { ORIGIN } from "../ui/hexes.js";
import { addStyles } from "../ui/styles.js";
import { boardWords } from "../words/board.js";
import { decimal, estimate } from "../words/language.js";
import { icon } from "./counters.js";
import type { Trial } from "./draft.js";
import { glyphButton } from "./glyphs.js";
import styles from "./offers.css";
import { type Choice, mostOf, type Ordering, type Part } from "./ordering.js";
import { type Icons, signsOf } from "./signs.js";

addStyles(styles);

const wordsOf = ({ draft }: Ordering) => boardWords[draft.language];

/** Income has a plus, and beside it spending has a minus. */
export function priceOf(cost: Offer["cost"]): string {
  const minus = cost.some(({ amount }) => amount < 0) ? "−" : "";
  const part = ({ resource, amount }: Offer["cost"][number]) => {
    const name = Math.abs(amount) === 1 ? resource.replace(/s$/, "") : resource;
    return `${amount < 0 ? "+" : minus}${Math.abs(amount)} ${name.toLowerCase()}`;
  };
  return cost.map(part).join(", ");
}

/** What an offer does, in a word. */
export function verbOf({ markings, label }: Offer, ordering: Ordering): string {
  const travel = markings.find((marking) => marking.kind === "travel");
  if (travel) return wordsOf(ordering).ways[travel.way];
  return markings.some(({ kind }) => kind === "recruit") ? wordsOf(ordering).recruit : label;
}

interface Face {
  label?: string;
  /** The part of the cost to show. */
  cost?: Offer["cost"];
  icons?: Icons;
}

/** It carries the sign that the order will have on the board. Where a number is free, the price is that of the most. */
export function offerButton(
  ordering: Ordering,
  offer: Offer,
  { label = offer.label, cost = offer.cost, icons = {} }: Face = {},
) {
  const price = priceOf(cost);
  const note = mostOf(offer) > 1 ? `${wordsOf(ordering).upTo(mostOf(offer))}${price && `: ${price}`}` : price;
  const [sign] = offer.markings.flatMap((marking) => signsOf(marking, 0, icons));
  const drawing =
    sign?.icon &&
    html`<svg viewBox="-7 -7 14 14" aria-hidden="true">${icon(sign.icon, ORIGIN, 1, "currentColor")}</svg>`;
  return html`<button type="button" class="board-offer" @click=${() => ordering.take(offer)}>
    <b>${drawing}${sign?.prefix} ${label}</b> ${note ? html`<small>${note}</small>` : nothing}</button>`;
}

export function offerList(ordering: Ordering, offers: Offer[], icons?: Icons) {
  // A force's label names only its units.
  const labelOf = (offer: Offer) =>
    offer.markings.some(({ kind }) => kind === "travel") ? `${verbOf(offer, ordering)}: ${offer.label}` : offer.label;
  const buttons = offers.map((offer) => offerButton(ordering, offer, { label: labelOf(offer), icons }));
  return offers.length ? html`<div class="board-offers">${buttons}</div>` : nothing;
}

/** Each order can be removed, and with `change` opened again. */
export function orderList(ordering: Ordering, orders: Accepted[], change?: (order: Accepted) => void) {
  const say = wordsOf(ordering);
  const row = (order: Accepted) =>
    html`<li>${
      change
        ? html`<button type="button" aria-label=${say.change(order.reading)} @click=${() => change(order)}>${order.reading}</button>`
        : html`<span>${order.reading}</span>`
    }${glyphButton("close", say.remove(order.reading), () => ordering.remove([order]))}</li>`;
  return orders.length ? html`<ul class="board-orders" aria-label=${say.written}>${orders.map(row)}</ul>` : nothing;
}

function stepper(ordering: Ordering, { offer, count }: Part, label: string) {
  const [most, say] = [mostOf(offer), wordsOf(ordering)];
  const set = (next: number) => () => ordering.count(offer, next);
  // The keyboard has the box's own arrows, so the buttons are left out of its way.
  const step = (by: number, sign: string) =>
    html`<button type="button" tabindex="-1" aria-label="${label} ${sign}1" ?disabled=${count + by < 0 || count + by > most}
      @click=${set(count + by)}>${sign}</button>`;
  return html`<div class="board-stepper"><span aria-hidden="true">${label}</span>${step(-1, "−")}
    <input type="number" inputmode="numeric" aria-label=${label} min="0" max=${most} .value=${live(String(count))}
      @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
      @input=${(event: Event) => ordering.count(offer, Number(typed(event)))}>${step(1, "+")}
    <button type="button" tabindex="-1" aria-label="${label}: ${say.most} ${most}" ?disabled=${count === most} @click=${set(most)}>
      <small>${say.most}</small> ${most}</button></div>`;
}

/** The odds in words: the chance that matters, and what is to be expected. */
export type OddsWords = (odds: Odds) => [chance: string, expected: string];

function oddsBar(ordering: Ordering, battle: unknown, worded?: OddsWords) {
  const [say, { draft }] = [wordsOf(ordering), ordering];
  const { value, running, error } = ordering.odds.ask("battleOdds", battle);
  if (error) return nothing;
  if (!value) return say.workingOdds;
  const [chance, expected] = worded?.(value) ?? [
    say.wins(estimate(value.attacker, value.exact, draft)),
    say.survivors(decimal(value.expected.attacker, draft)),
  ];
  return html`<span class="board-odds" aria-busy=${running}><meter aria-hidden="true" value=${value.attacker} low="0.4" high="0.7" optimum="1"></meter>
    <b>${chance}</b> <span>${expected}</span></span>`;
}

function outcome(ordering: Ordering, trial: Trial | undefined, worded?: OddsWords) {
  if (!trial) return wordsOf(ordering).chooseSome;
  if (trial.refusal) return html`<span class="board-refusal">${trial.refusal.message}</span>`;
  const battle = trial.orders.findLast((order) => order.battle)?.battle;
  if (battle) return oddsBar(ordering, battle, worded);
  return html`<span>${trial.orders.map(({ reading }) => reading).join("; ")} <b class="board-price">${priceOf(trial.cost)}</b></span>`;
}

function kinds(ordering: Ordering, choices: Choice[], chosen: Choice) {
  if (choices.length < 2) return nothing;
  const verbs = choices.map(([offer]) => (offer ? verbOf(offer, ordering) : ""));
  const isShared = (verb: string) => verbs.indexOf(verb) !== verbs.lastIndexOf(verb);
  const options = verbs.map((verb, index) => ({
    id: String(index),
    name: (isShared(verb) && choices[index]?.[0]?.label) || verb,
  }));
  const choose = (id: string) => ordering.begin(choices, choices[Number(id)]);
  return segments(wordsOf(ordering).kinds, String(choices.indexOf(chosen)), options, choose);
}

/** The order in the making: a stepper for each number, its price or its odds, and the button that writes it. */
export function composer(ordering: Ordering, worded?: OddsWords) {
  const { making, trial } = ordering;
  if (!making) return nothing;
  const { choices, chosen, parts, replacing } = making;
  const say = wordsOf(ordering);
  const isGathered = chosen.some(({ at }) => at !== chosen[0]?.at);
  const labelOf = ({ label, at }: Offer) => (isGathered ? `${at}: ${label}` : label);
  const submit = (event: Event) => {
    event.preventDefault();
    ordering.write();
  };
  const write = html`<button class="primary" ?disabled=${!trial || !!trial.refusal}>${replacing.length ? say.rewrite : say.write}</button>`;
  return html`<form class="board-composer" @submit=${submit}>${kinds(ordering, choices, chosen)}
    ${parts.map((part) => (part.offer.amount || parts.length > 1 ? stepper(ordering, part, labelOf(part.offer)) : nothing))}
    <div class="board-verdict"><p role="status">${parts.length ? outcome(ordering, trial, worded) : replacing.map(({ reading }) => reading).join("; ")}</p>
      ${replacing.length ? button(say.removeOrder, () => ordering.remove(replacing)) : nothing}${parts.length ? write : nothing}</div></form>`;
}

/** What was last written or removed, with the one tap that takes it back. */
export function receipt(ordering: Ordering) {
  const { done, draft } = ordering;
  if (!done) return nothing;
  const [say, readings] = [wordsOf(ordering), done.readings.join("; ")];
  return html`<div class="board-receipt">${done.removed ? html`<s>${readings}</s>` : html`<span>✓ ${readings}</span>`}
    ${button(done.removed ? say.putBack : say.takeBack, () => draft.undo())}</div>`;
}
