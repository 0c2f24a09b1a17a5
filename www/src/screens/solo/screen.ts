/** A game against bots, or among people at one screen, in the seat's own frame. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { GameId } from "turnwright";
import { remembered } from "../../engine/attempt.js";
import type { SoloPage } from "../../games/solo.js";
import type { SoloSave } from "../../store/solo.js";
import { playerName } from "../../ui/players.js";
import { addStyles } from "../../ui/styles.js";
import { soloWords } from "../../words/solo.js";
import type { App, Screen } from "../frame/app.js";
import type { Editor } from "../parts/editor.js";
import { boardsOf, gameTitle } from "../parts/position.js";
import { icon } from "../seat/icons.js";
import { backLink, type Layout, layoutView, roomy } from "../seat/layout.js";
import { reviewView, textView } from "../seat/orders-view.js";
import { coachBand } from "./coach-view.js";
import { handOverView } from "./hand-over-view.js";
import { hintView } from "./hint-view.js";
import { Match } from "./match.js";
import { moreView, newsView, type SoloContext, takeBackButton } from "./panels-view.js";
import type { Sitting } from "./sitting.js";
import styles from "./solo.css";
import { summaryView } from "./summary-view.js";

addStyles(styles);

export function soloScreen(app: App, page: SoloPage<GameId>, save: SoloSave): Screen {
  const { game, language } = save.game.campaign.state;
  // A game in English only is no reason to leave the reader's language.
  if (language !== "en") app.prefer(language);
  app.section = "games";
  const match = new Match(app, page, save);
  // A board remembers what was selected on it, so the next person gets a new one.
  const boardsFor = remembered((_player: string) => boardsOf(game, app.redraw));
  roomy.addEventListener("change", app.redraw);

  return () => {
    const context = { ...app.context(game, match.state.houseRules), app };
    const { sitting } = match;
    app.played = match.state;
    if (match.showsSummary) return summaryView(match, context);
    if (!sitting) return handOverView(match, context);
    const seated = {
      ...context,
      wide: roomy.matches,
      boards: boardsFor(sitting.player),
      players: sitting.state.players,
    };
    return keyed(sitting.player, sittingView(match, sitting, seated));
  };
}

function sittingView(match: Match, sitting: Sitting, context: SoloContext) {
  const { stage, state, update, player, editor } = sitting;
  const { coach } = match;
  const isOrdering = context.wide || ((stage.tab === "map" || stage.tab === "text") && !stage.reviewing);
  return layoutView(
    {
      stage,
      state,
      update,
      player,
      draft: editor?.draft,
      busy: match.busy,
      head: headView(match, sitting, context),
      band: coach && isOrdering && coachBand(coach, takeBackButton(match, context), context),
      panels: {
        news: () => keyed(sitting, newsView(match, sitting, context)),
        text: editor && (() => ordersView(match, sitting, editor, context)),
        more: () => moreView(match, sitting, context),
      },
      main: mainAction(match, sitting, context),
    },
    context,
  );
}

function headView({ game, people }: Match, sitting: Sitting, context: SoloContext) {
  const say = soloWords[context.language];
  const { state, editor, stage, aside } = sitting;
  const player = state.players.find(({ name }) => name === sitting.player);
  const bots = state.players.length - people.length;
  const kind = game.taught ? say.list.guided : people.length === 1 && bots > 0 && say.against(bots);
  const toggle = () => (aside === "hint" ? stage.open("map") : sitting.openAside("hint"));
  const hint = html`<button type="button" class="solo-hint" aria-expanded=${aside === "hint"} @click=${toggle}>
    ${icon("lamp")}${say.hint.name}</button>`;
  return html`${backLink(context)}<div class="seat-title">${gameTitle(state, context)}
    <p><span>${player && playerName(player)}</span><span>${kind ? ` · ${kind}` : ""}</span></p></div>${editor ? hint : nothing}`;
}

/** Why ending the turn now would probably be a slip, if it would. */
function doubtAbout({ coach }: Match, { draft }: Editor, { language }: SoloContext): string | undefined {
  const say = soloWords[language];
  if (coach?.current) return say.coach.undone(coach.current.task.text);
  if (!draft.validation.ok) return say.withErrors;
  return draft.orders.length || coach?.isComplete ? undefined : say.noOrders;
}

function ordersView(match: Match, sitting: Sitting, editor: Editor, context: SoloContext) {
  const { stage, briefer, repeater, aside } = sitting;
  if (!aside) return textView(editor, repeater, context);
  if (aside === "hint") return hintView(sitting, editor.draft, context);
  const [heading, explanation] = [soloWords[context.language].beforeEnding, doubtAbout(match, editor, context) ?? ""];
  return reviewView({ stage, briefer, editor, heading, explanation }, context);
}

function mainAction(match: Match, sitting: Sitting, context: SoloContext): Layout["main"] {
  const say = soloWords[context.language];
  const { editor, stage, aside, hint } = sitting;
  const end = () => match.endTurn();
  if (match.busy) return { label: say.thinking, press: end, disabled: true };
  if (!editor) return { label: say.summary.open, press: () => match.showSummary(true) };
  if (aside === "hint") {
    const press = () => {
      hint.takeAll(editor.draft);
      stage.open("map");
    };
    return { label: say.hint.useAll, press, disabled: !hint.adviceFor(editor.draft)?.length };
  }
  if (!doubtAbout(match, editor, context)) return { label: say.endTurn, press: end };
  if (aside) return { label: say.endAnyway, press: end };
  const isReading = !context.wide && stage.tab === "news" && !editor.draft.text;
  if (isReading) return { label: say.giveOrders, press: () => (match.coach ? match.coach.show() : stage.open("map")) };
  return { label: say.endTurn, press: () => sitting.openAside("review") };
}
