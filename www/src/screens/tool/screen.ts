/** A screen that a game brings with it. */

import { html } from "lit-html";
import type { GameId } from "turnwright";
import { button } from "../../ui/fields.js";
import { frameWords } from "../../words/frame.js";
import type { App, Screen } from "../frame/app.js";
import { ownRulesFold } from "../parts/own-rules.js";
import { campaignPage } from "../registry/campaigns.js";
import { Workpiece } from "./model.js";

export function toolScreen(app: App, game: GameId, opened: unknown): Screen {
  const { tool } = campaignPage(game);
  if (!tool) return () => html`<h1>${frameWords[app.words.language].noSuchScreen}</h1>`;
  const panel = tool.panel(app.redraw);
  const piece = new Workpiece(opened);
  const { houseRules } = Object(opened);
  return () => {
    const say = frameWords[app.words.language];
    const context = app.context(game, houseRules);
    const content = panel({
      ...context,
      opened: piece.opened,
      keep: piece.keep,
      confirm: app.confirm.bind(app),
    });
    return html`<h1>${tool.name(app.words)}</h1>${ownRulesFold(houseRules, context)}<div class="card stack">${content}</div>
      <div>${button(say.copyLink, () => app.copy(piece.link()), { primary: true, disabled: !piece.isStarted })}</div>`;
  };
}
