/** What the GM entered and is not in force, and the corrections that can still be withdrawn. */

import { html, nothing } from "lit-html";
import { type Entered, pendingCorrections, type SetAside, withdrawCorrection } from "turnwright";
import { button } from "../../ui/fields.js";
import { notice } from "../../ui/notices.js";
import { deskWords } from "../../words/desk.js";
import { editorWords } from "../../words/editor.js";
import { explain } from "../../words/language.js";
import { correctionsList } from "../parts/corrections.js";
import type { Desk } from "./model.js";
import type { DeskContext } from "./page.js";

function described(entry: Entered, context: DeskContext): [string, unknown] {
  const say = deskWords[context.language];
  const text = (content: string) => html`<pre class="desk-text" tabindex="0">${content}</pre>`;
  if ("orders" in entry)
    return [editorWords[context.language].ordersOf(entry.orders.player), text(entry.orders.orders)];
  if ("correction" in entry) return [say.aside.correction, correctionsList([entry.correction], context)];
  const { rolls, entropy } = entry.dice;
  return rolls ? [say.resolve.realDice, text(rolls.join(" "))] : [say.aside.draw, text(entropy ?? "")];
}

export function asideItem(desk: Desk, item: SetAside, context: DeskContext) {
  const say = deskWords[context.language].aside;
  const { state } = desk.campaign;
  const [name, content] = described(item.entry, context);
  // Orders and dice are of their turn alone. A correction can be made at any time.
  const canRestore =
    item.why !== "waiting" && ("correction" in item.entry || (item.turn === state.turn && !state.outcome));
  const discard = () => context.app.confirm(say.discardWarning, say.discardForGood, () => desk.discard(item));
  const { unrestored } = desk;
  return html`<li class="desk-aside"><p><b>${name}</b> <span class="hint">${say.why[item.why](item.turn)}</span></p>${content}
    ${unrestored?.item.entry === item.entry ? notice("error", explain(unrestored.error, context)) : nothing}
    <div class="row">${canRestore ? button(say.restore, () => desk.restore(item)) : nothing}${button(say.discard, discard)}</div></li>`;
}

export function asideView(desk: Desk, context: DeskContext) {
  const say = deskWords[context.language].aside;
  const { aside = [], state } = desk.campaign;
  if (!aside.length) return nothing;
  const list = (items: SetAside[]) =>
    html`<ul class="plain stack">${items.toReversed().map((item) => asideItem(desk, item, context))}</ul>`;
  const older = aside.filter(({ turn }) => turn < state.turn);
  return html`<section class="card stack" tabindex="-1"><h2>${say.heading}</h2><p class="hint">${say.about}</p>
    ${list(aside.filter(({ turn }) => turn >= state.turn))}
    ${older.length ? html`<details><summary>${say.older(older.length)}</summary>${list(older)}</details>` : nothing}</section>`;
}

export function pendingView(desk: Desk, context: DeskContext) {
  const say = deskWords[context.language].correct;
  const pending = pendingCorrections(desk.campaign);
  if (!pending.length) return nothing;
  const withdraw = (index: number) => () => {
    desk.update(withdrawCorrection(desk.campaign, index));
    context.app.announce(say.withdrawn);
  };
  return html`<section class="card stack"><h2>${say.pending}</h2>
    ${pending.map((each) => html`<div class="desk-offer">${correctionsList([desk.campaign.state.amendments?.[each.index] ?? each], context)}${button(say.withdraw, withdraw(each.index))}</div>`)}</section>`;
}
