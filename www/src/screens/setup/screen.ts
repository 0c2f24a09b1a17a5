/** Setting a game up. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Entry, GameId, Setup } from "turnwright";
import type { Context } from "../../games/page.js";
import type { Values } from "../../ui/described.js";
import { button, typed } from "../../ui/fields.js";
import { errorNotice } from "../../ui/notices.js";
import { addStyles } from "../../ui/styles.js";
import { setupWords } from "../../words/setup.js";
import { soloWords } from "../../words/solo.js";
import type { App, Screen } from "../frame/app.js";
import { gameTabs } from "../frame/tabs.js";
import { campaignPage } from "../registry/campaigns.js";
import { ownSetupDialog } from "../solo/own-setup.js";
import { type Form, storeDraft } from "./draft.js";
import labStyles from "./lab.css";
import { Lab } from "./lab.js";
import { labView } from "./lab-view.js";
import { NewGame } from "./model.js";
import { playersView } from "./players-view.js";
import { Recruiting } from "./recruiting.js";
import { signUpView } from "./replies-view.js";
import { RuleSets } from "./rule-sets.js";
import { rulesView } from "./rules-view.js";
import styles from "./setup.css";

addStyles(styles, labStyles);

let latest: NewGame | undefined;
addEventListener("storage", ({ key }) => key?.endsWith(`sign-up ${latest?.game}`) && latest?.reload());

/** With `entry`, the GM has opened a player's link; with `houseRules`, one to a set of rules. */
export function setupScreen(
  app: App,
  game: GameId,
  { entry, houseRules }: { entry?: Entry; houseRules?: Values } = {},
): Screen {
  const page = campaignPage(game);
  const model = new NewGame(app, game, page.pin);
  const recruiting = new Recruiting(model);
  const [sets, lab] = [new RuleSets(app, game), new Lab(model, () => app.screen === screen)];
  const panel = page.setup?.(app.redraw);
  latest = model;
  app.section = "games";
  if (houseRules) model.setRules(houseRules);
  if (entry) {
    recruiting.refusal = recruiting.take([{ line: 1, entry, refusal: null }]);
    if (!recruiting.refusal) history.replaceState(null, "", `#new=${game}`);
  }

  const screen: Screen = () => {
    const { context } = model;
    app.played = model.preview;
    const own = panel?.({
      ...context,
      setup: model.form as Setup,
      change: (setup) => model.change(setup as Form),
      preview: model.preview,
      reroll: () => model.reroll(),
      hasSignedUp: (player) => !!model.draft.origins[player]?.entries,
    });
    return html`${headingView(model, context)}
      <div class="setup ${own ? "setup-with-map" : ""}">
        <div class="stack">${signUpView(app, model, recruiting, context)}${playersView(model, context)}</div>
        ${own ? html`<section class="card stack setup-own">${own}</section>` : nothing}
        ${rulesView(app, model, sets, context)}</div>
      ${labView(lab, !model.refusal, context)}${closingView(app, model, recruiting, context)}`;
  };
  return screen;
}

function headingView(model: NewGame, context: Context<GameId>) {
  const say = setupWords[context.language];
  return html`<div class="row spread setup-heading"><div><h1>${say.heading(context.description.name)}</h1>
      <input type="text" class="in-place" autocomplete="off" aria-label=${say.title} placeholder=${say.untitled}
        .value=${live(model.form.title ?? "")} @input=${(event: Event) => model.set({ title: typed(event) || undefined })}></div>
    ${gameTabs("new", model.game, context)}</div>`;
}

function closingView(app: App, model: NewGame, recruiting: Recruiting, context: Context<GameId>) {
  const say = setupWords[context.language];
  const disabled = model.refusal !== undefined;
  const starting = (begin: () => void) => () => {
    const { unseated, standIns } = recruiting.looseEnds;
    const doubts = [
      unseated.length && say.unseated(unseated.join(", ")),
      standIns.length && say.standInsLeft(standIns.join(", ")),
    ];
    const question = doubts.filter(Boolean).join(" ");
    if (question) app.confirm(question, say.startAnyway, begin);
    else begin();
  };
  const [start, startWithoutGm] = [starting(() => model.startAtDesk()), starting(() => model.startWithoutGm())];
  const playHere = () => app.openDialog(ownSetupDialog(app, model.pinned as Setup, model.preview?.players ?? []));
  const byLetter = async () => {
    const { galaxyDialog } = await import("../letters/start.js");
    const setup = model.pinned as Setup<"galaxy2">;
    app.openDialog(galaxyDialog(app, setup, model.preview?.players ?? [], () => storeDraft(model.game, undefined)));
  };
  return html`<div class="row">${button(say.startOver, () => model.startOver())}
      ${button(soloWords[context.language].fromSetup.open, playHere, { disabled })}
      ${model.game === "galaxy2" ? button(say.byLetter, starting(byLetter), { disabled }) : nothing}
      ${model.needsNoGm ? button(say.withoutGm, startWithoutGm, { disabled }) : nothing}</div>
    <div class="stack closing">${errorNotice(model.refusal, context)}<div class="row spread">
      ${button(say.undo, () => model.undo(), { disabled: !model.canUndo })}
      ${button(say.start, start, { primary: true, disabled })}</div></div>`;
}
