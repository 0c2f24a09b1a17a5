/** A player's seat: a whole turn, from the news to handing in, on a screen of any size. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { State, Update } from "turnwright";
import { parameter, timeParameter } from "../../store/parameters.js";
import { button } from "../../ui/fields.js";
import { playerName } from "../../ui/players.js";
import { seatWords } from "../../words/seat.js";
import type { App, Screen } from "../frame/app.js";
import { deadlineText } from "../parts/deadline.js";
import type { Editor } from "../parts/editor.js";
import { boardsOf, gameTitle } from "../parts/position.js";
import { positionIn } from "./history.js";
import { backLink, type Layout, layoutView, roomy, type SeatContext } from "./layout.js";
import { Seat } from "./model.js";
import { moreView } from "./more-view.js";
import { newsView } from "./news-view.js";
import { reviewView, textView } from "./orders-view.js";
import { sandboxView } from "./sandbox-view.js";

export function seatScreen(app: App, opened: State | Update, link: string): Screen {
  app.prefer(positionIn(opened).language);
  app.section = "games";
  const seat = new Seat(app, opened, { seat: parameter(link, "seat"), deadline: timeParameter(link, "deadline") });
  const [boards, sandboxBoards] = [boardsOf(opened.game, app.redraw), boardsOf(opened.game, app.redraw)];
  // What was opened from a file or a pasted link is not in the address yet.
  if (location.hash === "#open") seat.showAddress();
  roomy.addEventListener("change", app.redraw);

  return () => {
    const { houseRules, players } = seat.state;
    const context = { ...app.context(opened.game, houseRules), wide: roomy.matches, players };
    const { sandbox } = seat;
    app.played = seat.state;
    const view = sandbox
      ? sandboxView(seat, sandbox, { ...context, boards: sandboxBoards })
      : seatView(app, seat, { ...context, boards });
    return keyed(sandbox, view);
  };
}

function seatView(app: App, seat: Seat, context: SeatContext) {
  const { stage, state, update, editor } = seat;
  const text = editor && (() => ordersView(seat, editor, context));
  return layoutView(
    {
      stage,
      state,
      update,
      player: seat.player?.name ?? null,
      draft: editor?.draft,
      busy: seat.history.loading,
      head: headView(seat, context),
      panels: { news: () => newsView(seat, context), text, more: () => moreView(app, seat, context) },
      main: mainAction(app, seat),
    },
    context,
  );
}

function ordersView(seat: Seat, editor: Editor, context: SeatContext) {
  const say = seatWords[context.language];
  const { stage, briefer, repeater, deadline, handedIn } = seat;
  if (!stage.reviewing) {
    const sandbox = seat.openBoard ? button(say.sandbox, () => seat.useSandbox(true)) : nothing;
    return textView(editor, repeater, context, sandbox);
  }
  const [heading, explanation] = [say.beforeHandingIn, say.handingIn[handedIn]];
  const due = deadline && deadlineText(deadline, context);
  return reviewView({ stage, briefer, editor, heading, due, explanation }, context);
}

function mainAction(app: App, seat: Seat): Layout["main"] {
  const say = seatWords[app.words.language];
  const { editor, stage } = seat;
  if (!editor) return undefined;
  if (stage.reviewing) return { label: say.copyOrders, press: () => app.copy(seat.handIn(editor)) };
  return { label: say.handIn, press: () => stage.review() };
}

function headView({ state, player, deadline, handedIn }: Seat, context: SeatContext) {
  const say = seatWords[context.language];
  const status = handedIn === "no" ? deadline && deadlineText(deadline, context) : say.handedIn[handedIn];
  return html`${backLink(context)}<div class="seat-title">${gameTitle(state, context)}
    <p><span>${player ? playerName(player) : say.watching}</span><span>${status ? ` · ${status}` : ""}</span></p></div>`;
}
