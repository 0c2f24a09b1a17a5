/** The three steps of an exchange of seals: writing, waiting, and the opened result. */

import { html, nothing } from "lit-html";
import { fingerprint, type GameId } from "turnwright";
import { attempt } from "../../engine/attempt.js";
import type { Context } from "../../games/page.js";
import { linkTo } from "../../store/address.js";
import { button } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { exchangeWords } from "../../words/exchange.js";
import { tableWords } from "../../words/table.js";
import type { App, Screen } from "../frame/app.js";
import { linkRow } from "../frame/link-row.js";
import { ownRulesFold } from "../parts/own-rules.js";
import { type Boards, boardsOf, gameHeading } from "../parts/position.js";
import { sideView } from "../parts/side-view.js";
import { battleOutcome, planForm } from "./battle-view.js";
import { BattleContest, type Contest, TurnContest } from "./contest.js";
import { type Carried, Exchange, type Opened, type Waiting, type Writing } from "./model.js";
import { ordersForm, turnOutcome } from "./turn-view.js";

export function duelScreen(app: App, game: GameId, id: string | undefined): Screen {
  const exchange = Exchange.begin(app, game, id);
  if (exchange) return screenOf(app, exchange);
  return () => html`<h1><a href="#new=${game}">${exchangeWords[app.words.language].setUpFirst}</a></h1>`;
}

export function exchangeScreen(app: App, value: unknown, link: string): Screen {
  return screenOf(app, Exchange.open(app, value, link));
}

function screenOf(app: App, exchange: Exchange): Screen {
  const { contest, step } = exchange;
  if (contest instanceof TurnContest) app.prefer(contest.terms.state.language);
  const boards = boardsOf(contest.game, app.redraw);
  const stepView = (context: Context<GameId>) => {
    switch (step.kind) {
      case "writing":
        return writingView(exchange, step, boards, context);
      case "waiting":
        return waitingView(app, contest, step);
      case "opened":
        return openedView(app, contest, step, boards, context);
      case "elsewhere":
        return notice("warning", exchangeWords[context.language].elsewhere(contest.names.sealer));
      case "carried":
        return carriedView(app, exchange, step);
    }
  };
  const { privateLink } = exchange;
  return () => {
    const context = app.context(contest.game, contest.houseRules);
    return html`${headingView(contest, context)}${cautions(exchange, context)}${stepView(context)}
      ${privateLink ? html`<div class="card">${sideView(app, contest.game, () => privateLink)}</div>` : nothing}`;
  };
}

function headingView(contest: Contest, context: Context<GameId>) {
  const say = exchangeWords[context.language];
  if (contest instanceof BattleContest) return html`<h1>${say.battle.heading}</h1>`;
  return html`${gameHeading(contest.terms.state, context)}${contest.altered ? notice("error", say.altered) : nothing}
    ${ownRulesFold(contest.houseRules, context)}`;
}

function cautions({ contest, step, isSecondSeal, wasSealed }: Exchange, { language }: Context<GameId>) {
  const say = exchangeWords[language];
  const isPlayed = contest instanceof TurnContest && contest.isPast && step.kind !== "opened";
  return [
    isSecondSeal && notice("error", say.secondSeal(contest.names.sealer)),
    isPlayed && !isSecondSeal && notice("neutral", say.played),
    wasSealed && !isPlayed && notice("neutral", say.wasSealed),
  ].filter(Boolean);
}

function carriedView(app: App, exchange: Exchange, { side, take }: Carried) {
  const say = tableWords[app.words.language].side;
  const agree = () => {
    const { value: fragment, error } = attempt(take);
    exchange.refusal = error;
    if (!fragment) return app.redraw();
    history.replaceState(null, "", `#${fragment}`);
    app.route();
  };
  return html`<section class="card stack"><p>${say.offered(exchange.contest.names[side])}</p>
    ${errorNotice(exchange.refusal, app.words)}<div>${button(say.take, agree, { primary: true })}</div></section>`;
}

function writingView(exchange: Exchange, step: Writing, boards: Boards, context: Context<GameId>) {
  const say = exchangeWords[context.language];
  const { contest } = exchange;
  const { sealer, answerer } = contest.names;
  const { view, ready } =
    contest instanceof BattleContest
      ? planForm(contest, step.side, step.draft.get(), (plan) => exchange.write(step, plan), context)
      : ordersForm(contest, step, boards, context);
  const [instruction, action] =
    step.side === "sealer" ? [say.sealStep(sealer), say.seal] : [say.answerStep(answerer, sealer), say.answer];
  return html`<p>${instruction}</p><section class="card stack">${view}${errorNotice(exchange.refusal, context)}
    <div>${button(action, () => exchange.send(step), { primary: true, disabled: !ready })}</div></section>`;
}

function sealLine(app: App, hash: string) {
  return html`<p class="hint">${exchangeWords[app.words.language].fingerprint}: <code>${fingerprint(hash)}</code></p>`;
}

function waitingView(app: App, { names }: Contest, { to, sealed }: Waiting) {
  const say = exchangeWords[app.words.language];
  return html`<section class="card stack"><p>${say.send(names[to])}</p>
    ${linkRow(app, say.linkFor(names[to]), linkTo(sealed), true)}${sealLine(app, sealed.hash)}</section>`;
}

function openedView(app: App, contest: Contest, step: Opened, boards: Boards, context: Context<GameId>) {
  const say = exchangeWords[context.language];
  const { answerer } = contest.names;
  const lastLink = html`<section class="card stack"><p>${say.openStep(answerer)}</p>
    ${linkRow(app, say.linkFor(answerer), linkTo(step.sealed), true)}</section>`;
  return html`${step.side ? notice("good", say.holds) : notice("warning", say.stranger)}
    ${step.side === "sealer" ? lastLink : nothing}
    ${contest instanceof BattleContest ? battleOutcome(contest, step, context) : turnOutcome(app, contest, step, boards, context)}
    ${sealLine(app, step.sealed.hash)}`;
}
