/** The whole game: as a file, as the one link that must not be posted, and as the history that may be. */

import { html, nothing } from "lit-html";
import { type Campaign, type State, startCampaign } from "turnwright";
import { linkTo } from "../../store/address.js";
import { button } from "../../ui/fields.js";
import { auditWords } from "../../words/audit.js";
import { deskWords } from "../../words/desk.js";
import { auditView } from "../parts/audit.js";
import { downloadHistory, exportStatus, safekeeping } from "../parts/export.js";
import { asideView } from "./aside-view.js";
import type { Desk } from "./model.js";
import type { DeskContext, Page } from "./page.js";

/** The game as it stands, with all that has been entered for the coming turn. */
function withoutHistory({ state, inbox, options }: Campaign): State | Campaign {
  return inbox.length || options ? { ...startCampaign(state), inbox, ...(options && { options }) } : state;
}

export function filePage(desk: Desk, context: DeskContext): Page {
  const { app, language } = context;
  const say = deskWords[language].file;
  const { campaign } = desk;
  const copyWhole = () =>
    app.confirm(say.secret, say.copyLink, () => app.copy(linkTo(withoutHistory(campaign), "&secret=gm-only")));
  const history = html`<section class="card stack"><h2>${say.history}</h2><p>${say.aboutHistory}</p>
    <div>${button(say.getHistory, () => downloadHistory(campaign))}</div></section>`;
  const secret = html`<span class="status warning">${say.forYouAlone}</span>`;
  const body = html`${desk.unfit.length ? asideView(desk, context) : nothing}<div class="desk-cards">
      <section class="card stack"><h2>${say.heading} ${secret}</h2><p>${say.about}</p>${exportStatus(desk.id, campaign.state.turn, context)}${safekeeping(context)}
        ${campaign.turns.length ? html`<div>${button(auditWords[language].check, () => desk.check())}</div>` : nothing}
        ${auditView(desk.audit, context)}</section>
      <section class="card stack"><h2>${say.link} ${secret}</h2><p>${say.aboutLink}</p>
        <div>${button(say.getLink, copyWhole)}</div></section>
      ${campaign.turns.length ? history : nothing}</div>
    ${desk.unfit.length ? nothing : asideView(desk, context)}`;
  return {
    body,
    main: { label: say.export, press: () => desk.export() },
    other: { label: deskWords[language].back, press: () => desk.open(desk.step) },
  };
}
