/** The GM's desk: the three steps of a turn, the tools beside them, and one main button. */

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { SavedGame } from "../../store/saved.js";
import { addStyles } from "../../ui/styles.js";
import { deskWords } from "../../words/desk.js";
import type { App, Screen } from "../frame/app.js";
import { boardsOf, outcomeNotice } from "../parts/position.js";
import { Correction } from "./correction.js";
import { correctionPage } from "./correction-view.js";
import styles from "./desk.css";
import { filePage } from "./file-view.js";
import { keepFocus } from "./focus.js";
import { barView, historyNotices, stepsView, toolsView, troubleView } from "./frame-view.js";
import { Inbox } from "./inbox.js";
import { Desk, type Tab } from "./model.js";
import orderStyles from "./orders.css";
import { ordersPage } from "./orders-view.js";
import type { DeskContext, Page } from "./page.js";
import postStyles from "./post.css";
import { Post } from "./post.js";
import { postPage } from "./post-view.js";
import { Progress } from "./progress.js";
import { progressView } from "./progress-view.js";
import { Resolution } from "./resolution.js";
import { resolutionPage } from "./resolution-view.js";

addStyles(styles, orderStyles, postStyles);

export function deskScreen(app: App, saved: SavedGame): Screen {
  const { game, state } = saved.campaign;
  app.section = "games";
  app.prefer(state.language);
  const desk = new Desk(app, saved);
  const [inbox, post, resolution] = [new Inbox(desk), new Post(desk), new Resolution(desk)];
  const [progress, correction] = [new Progress(desk), new Correction(desk)];
  const boards = boardsOf(game, app.redraw);
  const pages: Record<Tab, (context: DeskContext) => Page> = {
    orders: (context) => ordersPage(inbox, post, context),
    resolve: (context) => resolutionPage(resolution, inbox, context),
    publish: (context) => postPage(post, context),
    standings: (context) => ({
      body: progressView(progress, context),
      main: { label: deskWords[context.language].back, press: () => desk.open(desk.step) },
    }),
    correct: (context) => correctionPage(correction, context),
    file: (context) => filePage(desk, context),
  };
  let shown = desk.tab;

  return () => {
    keepFocus();
    if (shown !== desk.tab) scrollTo(0, 0);
    shown = desk.tab;
    const { state } = desk.campaign;
    const context = { ...app.context(game, state.houseRules), app, boards };
    app.played = state;
    const page = pages[desk.tab](context);
    return html`<div class="desk stack" tabindex="-1">
      <div class="desk-head"><div class="desk-title"><h1>${state.title ?? context.description.name}</h1>
          <span class="hint save-status">${deskWords[context.language].status[desk.status]}</span></div>
        ${stepsView(inbox, context)}${toolsView(desk, context)}</div>
      ${troubleView(desk, context)}${outcomeNotice(state, context)}${historyNotices(desk, context)}
      <div class="stack" tabindex="-1">${keyed(desk.tab, page.body)}</div>${barView(page)}</div>`;
  };
}
