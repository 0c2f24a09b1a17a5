/** An empire that is played by letter, in the seat's own frame. */

import { html, nothing } from "lit-html";
import type { EmpireFile } from "turnwright";
import { playerName } from "../../ui/players.js";
import { letterWords } from "../../words/en/letters.js";
import type { App, Screen } from "../frame/app.js";
import { boardsOf, gameTitle } from "../parts/position.js";
import { backLink, type Layout, layoutView, roomy } from "../seat/layout.js";
import { Empire } from "./empire.js";
import type { Delivery, Keeper } from "./keeper.js";
import { copyLetter, type EmpireContext, mailView, readerOf } from "./mail-view.js";
import { moreView, newsView, ordersView } from "./panels-view.js";

const say = letterWords.seat;

export function empireScreen(app: App, keeper: Keeper<EmpireFile>, deliveries: Delivery[]): Screen {
  const empire = new Empire(app, keeper, deliveries);
  const boards = boardsOf("galaxy2", app.redraw);
  roomy.addEventListener("change", app.redraw);

  return () => {
    const { stage, state, player, editor, outlook, unsent } = empire;
    const { houseRules, players } = state;
    const context = { ...app.context("galaxy2", houseRules), app, wide: roomy.matches, boards, players };
    app.played = state;
    return layoutView(
      {
        stage,
        state,
        update: outlook.update,
        player,
        draft: editor?.draft,
        busy: empire.busy,
        head: headView(empire, context),
        thread: { name: say.tab, count: unsent.length },
        panels: {
          thread: () => mailView(empire, context),
          news: () => newsView(empire, context),
          text: editor && (() => ordersView(empire, editor, context)),
          more: () => moreView(empire, context),
        },
        main: mainAction(empire, context),
      },
      context,
    );
  };
}

function headView({ state, player, outlook, unsent }: Empire, context: EmpireContext) {
  const own = state.players.find(({ name }) => name === player);
  const status = unsent.length ? say.toSend(unsent.length) : say.short[outlook.due];
  return html`${backLink(context)}<div class="seat-title">${gameTitle(state, context)}
    <p><span>${own && playerName(own)}</span><span>${status ? ` · ${status}` : nothing}</span></p></div>`;
}

function mainAction(empire: Empire, { app, wide }: EmpireContext): Layout["main"] {
  const { stage, editor, outlook, state, unsent } = empire;
  const [letter] = unsent;
  const isOrdering = stage.reviewing || stage.tab === "map" || stage.tab === "text";
  if (letter && stage.tab === "thread") {
    return { label: say.copyFor(readerOf(letter)), press: () => copyLetter(app, empire, letter) };
  }
  if (letter && !isOrdering) return { label: say.send(unsent.length), press: () => stage.open("thread") };
  if (outlook.due === "report") return { label: say.report, press: () => empire.report() };
  if (outlook.due === "post" && stage.tab !== "thread") return { label: say.paste, press: () => stage.open("thread") };
  if (!editor || outlook.due === "post") return undefined;
  const { draft } = editor;
  if (outlook.due === "answer") {
    if (!wide && !isOrdering) return { label: say.seeAttack, press: () => stage.open("map") };
    const doubt = draft.validation.problems.find(({ code }) => code === "unanswered");
    const answer = () => empire.answer(editor);
    const press = doubt ? () => app.confirm(say.byDefault(doubt.message), say.answerSo, answer) : answer;
    return { label: say.answer, press };
  }
  if (stage.reviewing) return { label: say.play(state.turn), press: () => empire.play(draft.text) };
  if (!wide && !isOrdering && !draft.text) return { label: say.giveOrders, press: () => stage.open("map") };
  return { label: say.review(state.turn), press: () => stage.review() };
}
