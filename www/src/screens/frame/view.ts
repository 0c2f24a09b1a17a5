/** The header, the notices, the screen, the footer and the dialog. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { isSingleFile } from "../../engine/inlined.js";
import { hasUnsaved } from "../../store/drafts.js";
import { rulesAddress } from "../../store/rules-address.js";
import { button } from "../../ui/fields.js";
import { notice } from "../../ui/notices.js";
import { frameWords } from "../../words/frame.js";
import type { Words } from "../../words/language.js";
import type { App, Dialog } from "./app.js";

export function frameView(app: App) {
  const say = frameWords[app.words.language];
  // The screen comes first, as drawing it tells the header which game is on show.
  const content = screenView(app);
  const toast = html`<div class="toast" role="status">${app.toast}</div>`;
  const dialog =
    app.dialog &&
    html`<div class="stack">${dialogView(app.dialog, app.words)}
      <form method="dialog"><button>${say.close}</button></form></div>${toast}`;
  return html`${header(app)}
    <main class="stack" tabindex="-1">${notices(app)}${keyed(app.screen, content)}</main>
    <footer class="hint">${say.privacy}
      ${isSingleFile() ? nothing : html`<a href="turnwright.html" download>${say.singleFile}</a>`}</footer>
    <dialog aria-label=${say.dialog} @close=${() => app.dialog && app.openDialog(undefined)}>${dialog}</dialog>
    ${dialog ? nothing : toast}`;
}

/** Stands in for something that is still being downloaded. */
export function loadingView({ language }: Words) {
  return html`<p class="hint" role="status">${frameWords[language].loading}</p>`;
}

export function unreachableView({ language }: Words) {
  const say = frameWords[language];
  // A browser does not ask again for a module that it failed to fetch, so only a new page can.
  return notice(
    "warning",
    html`<div class="row">${say.unreachable} ${button(say.retry, () => location.reload())}</div>`,
  );
}

function screenView({ screen, words }: App) {
  if (screen === "loading") return loadingView(words);
  return screen === "unreachable" ? unreachableView(words) : screen();
}

function header(app: App) {
  const { language } = app.words;
  const say = frameWords[language];
  const other = language === "bg" ? "en" : "bg";
  const link = (section: keyof typeof say.sections, address = `#${section}`) =>
    html`<a href=${address} aria-current=${app.section === section ? "page" : nothing}>${say.sections[section]}</a>`;
  const ofGame = (section: string) => app.game && `#${section}=${app.game}`;
  const rules = app.played ? rulesAddress(app.played, app.words) : ofGame("rules");
  return html`<header><a class="brand" href="#"><span aria-hidden="true">⬢</span> Turnwright</a>
    <nav aria-label=${say.site}>${link("calculator", ofGame("calculator"))}${link("games")}${link("rules", rules)}${link("open")}</nav>
    <button type="button" lang=${other} @click=${() => app.chooseLanguage(other)}>${frameWords[other].ownName}</button></header>`;
}

function notices({ takeNewVersion, words }: App) {
  const say = frameWords[words.language];
  return [
    takeNewVersion &&
      notice("good", html`<div class="row">${say.newVersion} ${button(say.reload, takeNewVersion)}</div>`),
    hasUnsaved() ? notice("warning", say.storeFull) : nothing,
  ];
}

function dialogView(dialog: Dialog, { language }: Words) {
  switch (dialog.kind) {
    case "screen":
      return dialog.screen();
    case "question":
      return html`<p>${dialog.question}</p><div class="row">${button(dialog.yes, dialog.agree, { primary: true })}</div>`;
    case "copy":
      return html`<label class="field"><span>${frameWords[language].copyByHand}</span><textarea readonly rows="8" autofocus
        @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()} .value=${dialog.text}></textarea></label>`;
  }
}
