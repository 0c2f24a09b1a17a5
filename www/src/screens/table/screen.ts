/** A game without a GM, in the seat's own frame. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { State, Update } from "turnwright";
import { playerName } from "../../ui/players.js";
import { addStyles } from "../../ui/styles.js";
import { seatWords } from "../../words/seat.js";
import { tableWords } from "../../words/table.js";
import type { App, Screen } from "../frame/app.js";
import { boardsOf, gameTitle } from "../parts/position.js";
import { positionIn } from "../seat/history.js";
import { backLink, layoutView, roomy } from "../seat/layout.js";
import { mainAction } from "./actions.js";
import { Table } from "./model.js";
import { moreView, newsView, ordersView } from "./panels-view.js";
import styles from "./table.css";
import { stepView, type TableContext, threadView } from "./thread-view.js";

addStyles(styles);

export function tableScreen(app: App, linked: State | Update, link: string): Screen {
  const { game, language } = positionIn(linked);
  app.prefer(language);
  app.section = "games";
  const table = new Table(app, linked, link);
  const boards = boardsOf(game, app.redraw);
  roomy.addEventListener("change", app.redraw);
  addEventListener("storage", app.redraw);

  return () => {
    const { sitting, hand, isPast } = table;
    const { stage, state, update, player } = sitting;
    const context = {
      ...app.context(game, state.houseRules),
      app,
      wide: roomy.matches,
      players: state.players,
      boards,
    };
    app.played = state;
    return layoutView(
      {
        stage,
        state,
        update,
        player: player ?? null,
        draft: table.editor?.draft,
        head: headView(table, context),
        band: context.wide && stepView(table, context),
        panels: {
          thread: isPast ? undefined : () => threadView(table, context),
          news: () => keyed(sitting, newsView(table, context)),
          text: hand && (() => keyed(sitting, ordersView(table, hand, context))),
          more: () => moreView(table, context),
        },
        main: mainAction(app, table, context.wide),
      },
      context,
    );
  };
}

function headView(table: Table, context: TableContext) {
  const { state, player: name } = table.sitting;
  const player = state.players.find((each) => each.name === name);
  const status = table.isPast ? undefined : tableWords[context.language].short[table.step.kind];
  return html`${backLink(context)}<div class="seat-title">${gameTitle(state, context)}
    <p><span>${player ? playerName(player) : seatWords[context.language].watching}</span><span>${status ? ` · ${status}` : nothing}</span></p></div>`;
}
