/** The sign-up's card: the way to the invitation, the box for the thread, and what needs the GM's word. */

import { html, nothing } from "lit-html";
import { type Clash, type Entry, type GameId, TurnwrightError } from "turnwright";
import type { Context } from "../../games/page.js";
import { button, textArea } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { explain } from "../../words/language.js";
import { setupWords } from "../../words/setup.js";
import type { App } from "../frame/app.js";
import { clashText } from "../parts/entrant.js";
import type { Reply } from "./draft.js";
import { invitationView } from "./invitation-view.js";
import type { NewGame } from "./model.js";
import type { Recruiting } from "./recruiting.js";
import { freeName } from "./seating.js";

export function signUpView(app: App, model: NewGame, recruiting: Recruiting, context: Context<GameId>) {
  const say = setupWords[context.language].signUp;
  const { open, replies } = recruiting.terms;
  const invite = () => {
    recruiting.open();
    app.openDialog(() => invitationView(app, recruiting, model.context));
  };
  const box = textArea(say.paste, recruiting.pasted, (text) => recruiting.paste(text), say.pasteExample, 2);
  return html`<section class="card stack setup-sign-up"><div class="row spread"><h2>${say.heading}</h2>
      ${button(open ? say.inviteAgain : say.invite, invite, { disabled: !!model.refusal })}</div>
    ${open ? box : html`<p class="hint">${say.about}</p><details><summary>${say.haveReplies}</summary>${box}</details>`}
    ${recruiting.isOutdated ? notice("warning", say.outdated) : nothing}
    ${errorNotice(recruiting.refusal, context)}${receiptView(recruiting, context)}
    ${replies.map((reply) => replyView(model, recruiting, reply, context))}</section>`;
}

function receiptView({ receipt, pasted, refusal }: Recruiting, { language }: Context<GameId>) {
  const say = setupWords[language].signUp;
  if (pasted.trim() && !refusal) return notice("warning", say.noEntries);
  if (!receipt) return nothing;
  const { seated, known } = receipt;
  const told = [seated.length && say.seated(seated.join(", ")), known && say.known(known)].filter(Boolean);
  return told.length ? notice(seated.length ? "good" : "neutral", told.join(" ")) : nothing;
}

function replyView(model: NewGame, recruiting: Recruiting, reply: Reply, context: Context<GameId>) {
  const say = setupWords[context.language].signUp;
  const { entry, refusal, line, seated, clashes } = reply;
  const broken = refusal && say.broken(line, explain(new TurnwrightError(refusal), context));
  const told = (clash: Clash, entry: Entry) =>
    [clashText(clash, entry, context), seated && (clash.kind === "color" ? say.otherColour : say.otherStart)]
      .filter(Boolean)
      .join(" ");
  return notice(
    seated ? "neutral" : "warning",
    html`<div class="stack setup-reply">
      <p>${entry ? html`<b>${entry.player.name}</b>: ${clashes.map((clash) => told(clash, entry)).join(" ")}` : broken}</p>
      <div class="row">${entry && !seated ? rulingsView(model, recruiting, reply, entry, context) : nothing}
        ${button(entry && !seated ? say.leaveOut : say.noted, () => recruiting.dismiss(reply))}</div></div>`,
  );
}

function rulingsView(
  model: NewGame,
  recruiting: Recruiting,
  reply: Reply,
  { player }: Entry,
  context: Context<GameId>,
) {
  const say = setupWords[context.language].signUp;
  const anyway = button(say.anyway, () => recruiting.rule(reply, "anyway"));
  switch (reply.clashes[0]?.kind) {
    case "name":
      return [
        button(say.replace, () => recruiting.rule(reply, "replace")),
        button(say.rename(freeName(model.draft, player.name)), () => recruiting.rule(reply, "rename")),
      ];
    case "invitation":
    case "seats":
      return anyway;
    default:
      return nothing;
  }
}
