/** An empire's news, its orders, and the rest of its seat. */

import { html, nothing } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { fileFragment } from "../../store/letters.js";
import { rulesAddress } from "../../store/rules-address.js";
import { button } from "../../ui/fields.js";
import { notice } from "../../ui/notices.js";
import { letterWords } from "../../words/en/letters.js";
import { positionWords } from "../../words/position.js";
import { seatWords } from "../../words/seat.js";
import type { Editor } from "../parts/editor.js";
import { outcomeNotice, standingsTable } from "../parts/position.js";
import { fold } from "../seat/layout.js";
import { houseRulesView } from "../seat/news-view.js";
import { type Briefed, happenedView, threatsView } from "../seat/notes-view.js";
import { reviewView, textView } from "../seat/orders-view.js";
import type { Empire } from "./empire.js";
import { cautions, fileView, howLink } from "./file-view.js";
import type { EmpireContext } from "./mail-view.js";

const say = letterWords.seat;

export function newsView(empire: Empire, context: EmpireContext) {
  const { stage, briefer, state, player, editor, outlook } = empire;
  const { update, account } = outlook;
  const briefed: Briefed = { stage, briefer, update, player, orders: editor?.draft.text };
  const skipped = update.report.orders.flatMap(({ problems }) => problems);
  const isOut = state.players.some(({ name, out }) => name === player && out);
  // The engine escapes all text in the account.
  const told = () =>
    html`<div class="prose">${unsafeHTML(account.replaceAll("<table>", '<table tabindex="0">'))}</div>`;
  return html`${cautions(empire.keeper, context)}${outcomeNotice(state, context)}
    ${isOut ? notice("neutral", seatWords[context.language].isOut(player)) : nothing}
    ${skipped.length ? notice("warning", html`<b>${say.skipped}</b>${skipped.map(({ message }) => html`<p>${message}</p>`)}`) : nothing}
    ${update.report.events.length ? happenedView(briefed, context) : houseRulesView(state, context)}
    ${threatsView(briefed, context)}${account.trim() ? fold(stage, "account", say.account, told) : nothing}`;
}

export function ordersView({ stage, briefer, repeater, outlook }: Empire, editor: Editor, context: EmpireContext) {
  if (!stage.reviewing || outlook.due !== "day") return textView(editor, repeater, context);
  const isWaiting = "waiting" in editor.draft.state.world;
  const explanation = isWaiting ? `${say.playingEarly} ${say.playing}` : say.playing;
  return reviewView({ stage, briefer, editor, heading: say.beforePlaying, explanation }, context);
}

export function moreView(empire: Empire, context: EmpireContext) {
  const { app, language } = context;
  const { state, outlook, keeper, player } = empire;
  const { galaxy } = keeper.file;
  const miss = () => app.confirm(say.missWarning(state.turn), say.miss, () => empire.play(null));
  const organises = html`<a class="button" href="#${fileFragment(galaxy.id)}">${letterWords.desk.kicker}</a>`;
  return html`<div class="row"><a class="button" href=${rulesAddress(state, context)}>${seatWords[language].rules}</a>
      ${howLink()}${galaxy.organiser === player ? organises : nothing}
      ${["day", "answer"].includes(outlook.due) ? button(say.miss, miss) : nothing}</div>
    ${fileView(keeper, context)}
    <section class="stack"><h2>${positionWords[language].standings}</h2>${standingsTable(state, context)}</section>
    ${houseRulesView(state, context)}<p class="hint">${say.history}: <code>${outlook.history}</code></p>`;
}
