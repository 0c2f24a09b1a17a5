/** An empire's letters: those that have just come, those to send, and those awaited. */

import { html, nothing } from "lit-html";
import type { Awaited, Outgoing } from "turnwright";
import { linkTo } from "../../store/address.js";
import { button } from "../../ui/fields.js";
import { playerName } from "../../ui/players.js";
import { letterWords } from "../../words/en/letters.js";
import type { App } from "../frame/app.js";
import { icon } from "../seat/icons.js";
import { fold, type SeatContext } from "../seat/layout.js";
import type { Empire } from "./empire.js";
import { cautions } from "./file-view.js";
import { deliveriesView, pasteView } from "./inbox.js";

export type EmpireContext = SeatContext & { app: App };

const say = letterWords.mail;

export const readerOf = ({ to }: Outgoing) => to ?? letterWords.organiser;

/** The same letter whichever way it is sent. */
function mailOf({ outlook }: Empire, { letter }: Outgoing) {
  const isFounding = outlook.update.next.turn === 1;
  const subject = say.subject(letter.title ?? letterWords.untitled, letter.from ?? "", letter.to, isFounding);
  return { subject, body: `${say.openIt}\n${linkTo(letter)}\n` };
}

export async function copyLetter(app: App, empire: Empire, outgoing: Outgoing): Promise<void> {
  const { subject, body } = mailOf(empire, outgoing);
  await app.copy(`${subject}\n${body}`);
  await empire.markSent(outgoing);
}

export function mailView(empire: Empire, context: EmpireContext) {
  const { outlook, unsent, inbox, stage } = empire;
  const sent = outlook.outgoing.filter(({ sent }) => sent);
  const cards = (letters: Outgoing[]) =>
    html`<ul class="plain stack letters">${letters.map((each) => outgoingView(empire, each, context))}</ul>`;
  const waiting = (isKept: boolean) => outlook.awaited.filter(({ kept }) => kept === isKept);
  const isQuiet = !unsent.length && !outlook.awaited.length;
  return html`${cautions(empire.keeper, context)}${deliveriesView(inbox, context)}
    ${unsent.length ? html`<section class="stack"><h2>${say.toSend}</h2>${cards(unsent)}<p class="hint">${say.how}</p></section>` : nothing}
    ${awaitedView(say.awaited, waiting(false), context)}${awaitedView(say.kept, waiting(true), context)}
    <section class="stack"><h2>${letterWords.inbox.heading}</h2>${pasteView(inbox, letterWords.inbox.label)}</section>
    <p class="hint">${isQuiet ? `${say.nothing} ` : ""}${outlook.instruction}</p>
    ${sent.length ? fold(stage, "sent", say.sent(sent.length), () => cards(sent)) : nothing}`;
}

function party(name: string | null, { players }: EmpireContext) {
  const player = players.find((each) => each.name === name);
  return player ? playerName(player) : letterWords.organiser;
}

function outgoingView(empire: Empire, outgoing: Outgoing, context: EmpireContext) {
  const { to, says, sent } = outgoing;
  const write = () => {
    const { subject, body } = mailOf(empire, outgoing);
    location.assign(`mailto:?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(body)}`);
    empire.markSent(outgoing);
  };
  return html`<li class="letter" aria-label=${say.to(readerOf(outgoing))}>
    <h3>${icon("letter")}<span>${say.to("")}${party(to, context)}</span></h3>
    <ul>${says.map((line) => html`<li>${line}</li>`)}</ul>
    <div class="row">${button(sent ? say.copyAgain : say.copy, () => copyLetter(context.app, empire, outgoing))}
      ${button(say.write, write)}</div></li>`;
}

function awaitedView(heading: string, awaited: Awaited[], context: EmpireContext) {
  if (!awaited.length) return nothing;
  const writers = [...new Set(awaited.map(({ from }) => from))];
  const group = (writer: string | null) => html`<li class="letter letter-awaited">
    <h3><span>${say.from("")}${party(writer, context)}</span></h3>
    <ul>${awaited.filter(({ from }) => from === writer).map(({ text }) => html`<li>${text}</li>`)}</ul></li>`;
  return html`<section class="stack"><h2>${heading}</h2><ul class="plain stack letters">${writers.map(group)}</ul>
    ${awaited.some(({ from, kept }) => from && !kept) ? html`<p class="hint">${say.silent}</p>` : nothing}</section>`;
}
