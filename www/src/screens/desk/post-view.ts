/** The third step: the post in its numbered messages, and what goes with it. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { type Language, publicHistory } from "turnwright";
import { button, select, selectField } from "../../ui/fields.js";
import { notice } from "../../ui/notices.js";
import { deskWords } from "../../words/desk.js";
import { explain } from "../../words/language.js";
import { postingWords } from "../../words/posting.js";
import { linkRow } from "../frame/link-row.js";
import { downloadHistory, downloadValue } from "../parts/export.js";
import { mapButtons, mapPicture } from "../parts/map-picture.js";
import { destinationsView, type Message, messagesView } from "../parts/posting.js";
import { linkedReport } from "../parts/rule-link.js";
import { embedButton } from "../story/embed-button.js";
import { composeView, destinationButton, formView } from "./compose-view.js";
import type { Reader } from "./edition.js";
import { offer } from "./frame-view.js";
import type { DeskContext, Page } from "./page.js";
import type { Part, Post } from "./post.js";

export function postPage(post: Post, context: DeskContext): Page {
  const { where } = postingWords[context.language];
  const say = deskWords[context.language].post;
  const { destination, refusal } = post;
  const asking = html`<section class="card stack"><h2>${where}</h2><p class="hint">${say.askedOnce}</p>
    ${destinationsView(undefined, (id) => post.sendTo(id), context)}</section>`;
  const body = html`<div class="split desk-post"><div class="stack" tabindex="-1">
      <div class="row desk-post-head">${headView(post, context)}
        ${destination ? [destinationButton(post, destination), formView(post, context)] : nothing}</div>
      ${correctionNotice(post, context)}${destination ? composeView(post, destination, context) : asking}
      ${refusal ? notice("error", explain(refusal, context)) : nothing}${partsView(post, "public", context)}</div>
    <div class="stack">${post.isOpenBoard ? mapView(post, context) : partsView(post, "private", context)}${extrasView(post, context)}${fullReportView(post, context)}</div></div>`;
  return { body, ...actions(post, context) };
}

function actions(post: Post, { app, language }: DeskContext): Omit<Page, "body"> {
  const say = deskWords[language].post;
  const { desk, parts, next, destination } = post;
  const part = parts[next];
  if (!parts.length) return { main: { label: say.copy(1, 1) }, note: destination ? undefined : say.chooseFirst };
  if (part) {
    const label =
      part.reader === null ? say.copy(part.number, part.of) : say.copyFor(part.reader, part.number, part.of);
    const note = part.reader === null ? say.pasteInto(destination?.name ?? "") : say.private(part.reader);
    return { main: { label, press: () => app.copy(post.take(next)) }, note };
  }
  const [unsent] = post.unlinked.filter((reader) => !post.edition.downloaded.has(reader));
  if (unsent !== undefined) return { main: fileAction(post, unsent, language), note: say.attach };
  const { outcome, turn } = desk.campaign.state;
  if (post.edition.isCorrected && post.edition.index === desk.campaign.turns.length - 1) {
    return {
      main: { label: say.postCorrection, press: () => post.lookAt(desk.campaign.turns.length) },
      note: say.allCopied,
    };
  }
  const main = outcome
    ? { label: deskWords[language].file.getHistory, press: () => downloadHistory(desk.campaign) }
    : { label: say.takeOrders(turn), press: () => desk.open("orders") };
  return { main, other: { label: say.backUp, press: () => desk.export() }, note: say.allCopied };
}

function headView(post: Post, { language }: DeskContext) {
  const say = deskWords[language].post;
  const { turns, state } = post.desk.campaign;
  const played = turns.map(({ report }, index) => ({ id: String(index), name: say.turn(report.turn) }));
  const standing = state.outcome ? say.finalPosition : state.turn === 1 ? say.opening : say.position(state.turn);
  const moments = [{ id: String(turns.length), name: standing }, ...played.reverse()];
  if (!turns.length) return html`<h2 class="desk-verdict">${standing}</h2>`;
  return html`<div class="desk-moment">${select(say.lookAt, String(post.edition.index), moments, (index) => post.lookAt(Number(index)))}</div>`;
}

function correctionNotice(post: Post, { language }: DeskContext) {
  const say = deskWords[language].post;
  const { campaign } = post.desk;
  const { isCorrected } = post.edition;
  if (!isCorrected) return nothing;
  return offer("neutral", say.corrected, say.postCorrection, () => post.lookAt(campaign.turns.length));
}

function partsView(post: Post, which: "public" | "private", context: DeskContext) {
  const say = deskWords[context.language].post;
  const { parts, destination, copiedTexts, previewed } = post;
  if (!destination || !parts.length) return nothing;
  const nameOf = ({ reader, number, of }: Part) =>
    reader === null ? say.message(number, of) : say.report(reader, number, of);
  const messages = parts.map(
    (part, place): Message => ({
      name: nameOf(part),
      text: part.text,
      copied: copiedTexts.includes(part.text),
      open: place === previewed,
      copy: () => context.app.copy(post.take(place)),
      toggle: () => post.show({ previewed: place === previewed ? undefined : place }),
    }),
  );
  const isWanted = (reader: Reader | undefined) => (reader === null) === (which === "public");
  const wanted = messages.filter((_, place) => isWanted(parts[place]?.reader));
  const files = post.unlinked.filter(isWanted).map((reader) => fileButton(post, reader, context.language));
  return html`${which === "private" ? html`<h2 class="desk-verdict">${say.toEach}</h2>` : nothing}
    ${messagesView(wanted, destination, context)}
    ${files.length ? notice("warning", html`<div class="desk-offer"><span>${say.tooLong} ${say.attach}</span>${files}</div>`) : nothing}`;
}

function fileAction({ edition, desk }: Post, reader: Reader, language: Language) {
  const say = deskWords[language].post;
  const press = () => {
    const value = edition.linked(reader);
    const what = "next" in value ? `turn-${value.report.turn}` : `before-turn-${value.turn}`;
    downloadValue(edition.position, reader === null ? what : `${what}-${reader}`, value);
    edition.downloaded.add(reader);
    desk.host.redraw();
  };
  return { label: reader === null ? say.getFile : say.getFileOf(reader), press };
}

function fileButton(post: Post, reader: Reader, language: Language) {
  const { label, press } = fileAction(post, reader, language);
  return button(label, press);
}

function mapView(post: Post, context: DeskContext) {
  const shown = post.edition.shown(null);
  return html`<section class="card stack desk-map">${mapPicture(shown)}${mapButtons(shown, context)}</section>`;
}

function extrasView(post: Post, { app, language }: DeskContext) {
  const words = deskWords[language];
  const say = words.post;
  const { edition, isOpenBoard, desk } = post;
  const files = html`<div class="row">${post.unlinked.includes(null) ? nothing : fileButton(post, null, language)}
    ${button(words.file.getHistory, () => downloadHistory(desk.campaign))}</div>`;
  const history = edition.turn ? () => publicHistory(desk.campaign) : undefined;
  return html`<section class="card stack desk-links"><div class="row spread"><h3>${say.links}</h3>
      ${embedButton(app, () => ({ moment: edition.shown(null), history }))}</div>
    ${linkRow(app, isOpenBoard ? say.linkForAll : say.publicLink, post.linkFor(null))}
    ${isOpenBoard ? nothing : edition.readers.map((player) => linkRow(app, say.privateLink(player), post.linkFor(player)))}
    ${edition.turn ? files : nothing}</section>`;
}

function fullReportView(post: Post, context: DeskContext) {
  const say = deskWords[context.language].post;
  const { edition, report } = post;
  if (!edition.turn) return nothing;
  const toggled = ({ target }: Event) => {
    const { open } = target as HTMLDetailsElement;
    if (open !== Boolean(post.report)) post.show({ report: open ? { reader: null } : undefined });
  };
  const content = (reader: Reader) => {
    const shown = edition.shown(reader);
    if (!("next" in shown)) return nothing;
    const readers = [{ id: "", name: say.everybody }, ...edition.readers.map((name) => ({ id: name, name }))];
    return html`<div class="stack">
      <div class="fields">${selectField(say.seenBy, reader ?? "", readers, (name) => post.show({ report: { reader: name || null } }))}</div>
      ${reader === null ? nothing : notice("warning", say.private(reader))}
      ${context.boards.replay({ ...context, before: shown.view, report: shown.report, after: shown.next })}
      ${guard([shown, context.language], () => linkedReport(shown.report, reader, context))}</div>`;
  };
  return html`<details class="card" ?open=${Boolean(report)} @toggle=${toggled}><summary>${say.fullReport}</summary>
    ${report ? content(report.reader) : nothing}</details>`;
}
