import { html, nothing } from "lit-html";
import type { Campaign, GameId } from "turnwright";
import type { Context } from "../../games/page.js";
import { showInAddress } from "../../store/address.js";
import type { Listing } from "../../store/saved.js";
import { button } from "../../ui/fields.js";
import { notice } from "../../ui/notices.js";
import { auditWords } from "../../words/audit.js";
import { gamesWords } from "../../words/games.js";
import type { App, Screen } from "../frame/app.js";
import { auditView } from "../parts/audit.js";
import { gameHeading, standingsTable } from "../parts/position.js";
import { Import } from "./model.js";

export function importScreen(app: App, campaign: Campaign): Screen {
  const model = new Import(app, campaign);
  app.prefer(campaign.state.language);
  showInAddress(model.publicView);
  return () => importView(model, app.context(campaign.game, campaign.state.houseRules));
}

function importView(model: Import, context: Context<GameId>) {
  const say = gamesWords[context.language].import;
  const { campaign, publicView, namesakes } = model;
  const namesake = ({ id, turn }: Listing) =>
    html`<p>${say.namesake(turn)} <a href="#save=${id}">${say.openNamesake}</a></p>`;
  return html`${gameHeading(publicView, context)}${notice("warning", say.secret)}
    <div class="card stack">${standingsTable(publicView, context)}${namesakes.map(namesake)}
      ${namesakes.length ? html`<p class="hint">${gamesWords[context.language].sharedDice}</p>` : nothing}
      <div class="row">${button(namesakes.length ? say.saveCopy : say.save, () => model.save(), { primary: true })}
        ${campaign.turns.length ? button(auditWords[context.language].check, () => model.check()) : nothing}</div>
      ${auditView(model.audit, context)}</div>`;
}
