/** The sign-up post and its link. */

import { html, nothing } from "lit-html";
import { type DestinationInfo, type GameId, type Invitation, listDestinations, renderPosts } from "turnwright";
import { attempt } from "../../engine/attempt.js";
import type { Context } from "../../games/page.js";
import { linkTo, siteLink } from "../../store/address.js";
import { withParameter } from "../../store/parameters.js";
import { rulesFragment } from "../../store/rules-address.js";
import { button, selectField, textArea } from "../../ui/fields.js";
import { download } from "../../ui/files.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { postingWords } from "../../words/posting.js";
import { setupWords } from "../../words/setup.js";
import type { App } from "../frame/app.js";
import { linkRow } from "../frame/link-row.js";
import { deadlineField } from "../parts/deadline.js";
import { destinationsView, messagesView } from "../parts/posting.js";
import type { Recruiting } from "./recruiting.js";

/** More can sit down where the GM sets no limit. */
const MOST_SEATS_OFFERED = 16;

export function invitationView(app: App, recruiting: Recruiting, context: Context<GameId>) {
  const say = setupWords[context.language].invitation;
  const { value: invitation, error } = recruiting.invitation;
  if (!invitation) return errorNotice(error, context);
  const link = linkTo(invitation, withParameter("deadline", recruiting.terms.deadline));
  const destination = listDestinations().find(({ id }) => id === recruiting.terms.destination);
  const asking = html`<h3>${postingWords[context.language].where}</h3>
    ${destinationsView(undefined, (destination) => recruiting.setTerms({ destination }), context)}`;
  const change =
    destination && button(say.elsewhere(destination.name), () => recruiting.setTerms({ destination: undefined }));
  return html`<div class="row spread"><h2>${say.heading}</h2>${change}</div>
    ${destination ? [termsView(recruiting, context), postView(app, recruiting, { invitation, link, destination }, context)] : asking}
    ${linkRow(app, say.link, link)}`;
}

function termsView(recruiting: Recruiting, { language, description }: Context<GameId>) {
  const say = setupWords[language].invitation;
  const { seats, deadline = "", commentary = "" } = recruiting.terms;
  const counts = [...Array(Math.min(description.maxPlayers, MOST_SEATS_OFFERED) + 1).keys()].slice(2).map(String);
  const limits = [{ id: "", name: say.anyNumber }, ...counts.map((id) => ({ id, name: id }))];
  return html`<div class="fields">
    ${selectField(say.seats, String(seats ?? ""), limits, (count) => recruiting.setTerms({ seats: Number(count) || undefined }))}
    ${deadlineField(say.deadline, deadline, (deadline) => recruiting.setTerms({ deadline }))}
    ${textArea(say.commentary, commentary, (commentary) => recruiting.setTerms({ commentary }), say.commentaryExample, 2)}</div>`;
}

interface Outgoing {
  invitation: Invitation;
  link: string;
  destination: DestinationInfo;
}

function postView(
  app: App,
  recruiting: Recruiting,
  { invitation, link, destination }: Outgoing,
  context: Context<GameId>,
) {
  const say = setupWords[context.language].invitation;
  const { deadline, commentary } = recruiting.terms;
  const { game, setup } = invitation;
  const options = {
    destination: destination.id,
    link,
    rulesLink: siteLink(rulesFragment({ ...setup, game })),
    commentary,
    deadline: deadline || undefined,
  };
  const { value: texts, error } = attempt(() => renderPosts(invitation, options));
  if (!texts) return errorNotice(error, context);
  const messages = texts.map((text, place) => ({
    name: say.message(place + 1, texts.length),
    text,
    copied: recruiting.copied.has(text),
    open: place === recruiting.previewed,
    toggle: () => recruiting.togglePreview(place),
    copy() {
      recruiting.copied.add(text);
      app.copy(text);
    },
  }));
  const save = () =>
    download(`${setup.title ?? game}-invitation.turnwright.json`, JSON.stringify(invitation), "application/json");
  const file = notice("warning", html`<div class="row">${say.tooLong}${button(say.download, save)}</div>`);
  return html`${messagesView(messages, destination, context)}${texts.some((text) => text.includes(link)) ? nothing : file}`;
}
