/** What a sign-up link opens: the game on offer, and a seat to make one's own. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { styleMap } from "lit-html/directives/style-map.js";
import type { Entrant, GameId, Invitation, Setup } from "turnwright";
import type { Context } from "../../games/page.js";
import { showInAddress } from "../../store/address.js";
import { timeParameter, withParameter } from "../../store/parameters.js";
import { rulesAddress } from "../../store/rules-address.js";
import { describedFields, valueAt } from "../../ui/described.js";
import { button, typed } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { longColor, playerName } from "../../ui/players.js";
import { addStyles } from "../../ui/styles.js";
import { signUpWords } from "../../words/sign-up.js";
import type { App, Screen } from "../frame/app.js";
import { deadlineView, readDeadline } from "../parts/deadline.js";
import { clashText, startText } from "../parts/entrant.js";
import { ownRulesFold } from "../parts/own-rules.js";
import { campaignPage } from "../registry/campaigns.js";
import { Candidate } from "./model.js";
import styles from "./sign-up.css";

addStyles(styles);

export function signUpScreen(app: App, invitation: Invitation, link: string): Screen {
  app.prefer(invitation.setup.language ?? "en");
  app.section = "games";
  const deadline = readDeadline(timeParameter(link, "deadline") ?? "") ?? "";
  const candidate = new Candidate(app, invitation);
  const startPanel = campaignPage(invitation.game).start?.(app.redraw);
  if (location.hash === "#open") showInAddress(invitation, withParameter("deadline", deadline));

  return () => {
    const context = app.context(invitation.game, invitation.setup.houseRules);
    const { player, preview, admission } = candidate;
    const offer = offerView(candidate, deadline, context);
    if (admission.value?.clashes[0]?.kind === "seats") {
      return html`${offer}${notice("neutral", signUpWords[context.language].clash.full)}`;
    }
    const start =
      preview &&
      startPanel?.({
        ...context,
        terms: invitation.setup as Partial<Setup>,
        preview,
        player,
        change: (next) => candidate.change(next),
      });
    return html`<div class="sign-up ${start ? "sign-up-with-map" : ""}">
        <div class="stack">${offer}${seatView(candidate, !startPanel, context)}</div>
        ${start ? html`<section class="card stack">${start}</section>` : nothing}</div>
      ${closingView(app, candidate, context)}`;
  };
}

function offerView({ invitation, preview }: Candidate, deadline: string, context: Context<GameId>) {
  const { language, description } = context;
  const say = signUpWords[language];
  const { id, game, players, seats, setup } = invitation;
  const title = setup.title ?? description.name;
  const terms = description.setupFields.flatMap(({ id, name, choices }) => {
    const value = valueAt(setup, id);
    return value == null ? [] : `${name}: ${choices.find((choice) => choice.id === value)?.name ?? value}`;
  });
  const seated = ({ name, color }: Entrant, index: number) =>
    html`<li>${playerName({ name, color: color ?? preview?.players[index]?.color ?? "grey" })}</li>`;
  const room = seats ? say.seatsLeft(seats - players.length, seats) : players.length ? "" : say.nobodyYet;
  return html`<div><p class="sign-up-kicker">${say.invited(description.name)}</p><h1>${title}</h1></div>
    <p>${description.summary} <a href=${rulesAddress({ game, houseRules: setup.houseRules }, context)}>${say.howToPlay}</a></p>
    <ul class="plain row sign-up-roster" aria-label=${say.playing}>${players.map(seated)}${room ? html`<li class="hint">${room}</li>` : nothing}</ul>
    ${terms.length ? html`<p class="hint">${terms.join(" · ")}</p>` : nothing}
    ${ownRulesFold(setup.houseRules, context)}
    ${deadlineView(deadline, { id, subject: say.entries, event: say.event(title) }, context)}`;
}

/** `inWords` is for a game whose start is a matter of names, and not of a map. */
function seatView(candidate: Candidate, inWords: boolean, context: Context<GameId>) {
  const say = signUpWords[context.language];
  const { player } = candidate;
  const { colors, playerFields } = context.description;
  const color = longColor(player.color ?? "grey");
  const paint = (color: string) => candidate.change({ ...player, color });
  const swatch = (each: string, index: number) => {
    const holder = candidate.holderOf(each);
    const name = say.colours[index] ?? each;
    const label = holder ? say.colourOf(name, holder) : name;
    return html`<button type="button" aria-pressed=${each === color} aria-label=${label} title=${label} ?disabled=${!!holder}
      style=${styleMap({ "--livery": each })} @click=${() => paint(each)}></button>`;
  };
  const fields = describedFields(playerFields, player, (next) => candidate.change(next as Entrant), context);
  return html`<section class="card stack"><h2>${say.yourSeat}</h2>
    <div class="entrant" style=${styleMap({ "--livery": color })}>
      <input type="color" aria-label=${say.ownColour} title=${say.ownColour} .value=${live(color)} @input=${(event: Event) => paint(typed(event))}>
      <input type="text" class="in-place" autocomplete="off" aria-label=${say.name} placeholder=${say.name}
        .value=${live(player.name)} @input=${(event: Event) => candidate.change({ ...player, name: typed(event) })}>
      <p class="hint">${startText(player, context) || say.anyStart}</p></div>
    <div class="sign-up-colors" role="group" aria-label=${say.colour}>${colors.map(swatch)}</div>
    ${inWords ? html`<p class="hint">${say.names}</p><div class="fields">${fields}</div>` : nothing}</section>`;
}

function closingView(app: App, candidate: Candidate, context: Context<GameId>) {
  const say = signUpWords[context.language];
  const { admission, entry, status, hasName, isReady } = candidate;
  const clashes = (admission.value?.clashes ?? []).map((clash) => clashText(clash, entry, context));
  const next = hasName ? say.status[status] : say.needsName;
  return html`<div class="stack closing">${errorNotice(admission.error, context)}
    ${clashes.length ? notice("warning", clashes.join(" ")) : nothing}
    <div class="sign-up-send"><p class="hint" role="status">${isReady || !hasName ? next : ""}</p>
      ${button(say.copy, () => app.copy(candidate.handIn()), { primary: true, disabled: !isReady })}</div></div>`;
}
