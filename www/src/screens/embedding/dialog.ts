/** The Embed dialog, for any of the elements. */

import { html, nothing } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { remembered } from "../../engine/attempt.js";
import { siteFile } from "../../engine/load.js";
import { button, segments, selectField, textField } from "../../ui/fields.js";
import { download } from "../../ui/files.js";
import { notice } from "../../ui/notices.js";
import { asSvg, downloadPng } from "../../ui/pictures.js";
import { embeddingWords } from "../../words/embedding.js";
import type { App, Screen } from "../frame/app.js";
import { markups } from "../frame/markups.js";
import { Embedding, type Level } from "./model.js";
import { RESIZER, type Subject, staticSnippet } from "./snippets.js";

/** Each is asked anew whenever the dialog is drawn. */
export interface Offer {
  title(): string;
  /** What is embedded at that level; or a sentence on why nothing can be yet. */
  subject(level: Level): Subject | string;
  /** Inputs for the subject's own options. */
  options?(level: Level): unknown;
}

const LEVELS: Level[] = ["script", "iframe", "static"];
/** All that a blog needs, as scripts/site.ts packs it. */
const ARCHIVE = "turnwright-embed.zip";

export function embedDialog(app: App, offer: Offer): Screen {
  const embedding = new Embedding(app.redraw);
  return () => {
    const subject = offer.subject(embedding.chosen.level);
    return html`<h2>${offer.title()}</h2>
      ${typeof subject === "string" ? notice("neutral", subject) : choices(app, embedding, offer, subject)}`;
  };
}

function choices(app: App, embedding: Embedding, offer: Offer, subject: Subject) {
  const say = embeddingWords[app.words.language];
  const { level } = embedding.chosen;
  const levels = LEVELS.map((id) => ({ id, name: say.levels[id] }));
  const uses = { script: say.forScripts, iframe: say.forFrames, static: say.forForums(`${subject.pictureName}.png`) };
  return html`${embedding.site ? nothing : hosting(app, embedding)}
    ${segments(say.way, level, levels, (level) => embedding.choose({ level }))}
    <p class="hint">${uses[level]}</p>
    <div class="fields">${offer.options?.(level)}${level === "static" ? staticOptions(app, embedding, subject) : nothing}</div>
    ${code(app, embedding.snippet(subject))}
    ${level === "script" ? html`<p class="hint">${say.otherOrigin}</p>` : nothing}
    ${level === "iframe" ? resizing(app) : nothing}
    <h3>${say.preview}</h3>
    ${level === "static" ? staticPreview(subject) : embedding.preview(subject).element}`;
}

function hosting(app: App, embedding: Embedding) {
  const say = embeddingWords[app.words.language];
  const save = () =>
    siteFile(ARCHIVE).then(
      (content) => download(ARCHIVE, content),
      () => app.announce(say.needsNetwork),
    );
  const setAddress = (address: string) => embedding.choose({ address });
  return html`${notice("warning", say.noAddress)}<div class="fields">${button(say.downloadFiles, save)}
    ${textField(say.folder, embedding.chosen.address, setAddress, "https://example.org/turnwright/")}</div>`;
}

function staticOptions({ words }: App, embedding: Embedding, { picture, pictureName }: Subject) {
  const say = embeddingWords[words.language];
  return [
    selectField(say.format, embedding.chosen.markup, markups(words), (markup) => embedding.choose({ markup })),
    picture && button(say.downloadPicture, () => downloadPng(picture, pictureName)),
  ];
}

function code(app: App, snippet: string | undefined) {
  if (!snippet) return nothing;
  const say = embeddingWords[app.words.language];
  return html`<textarea class="code" readonly rows="5" aria-label=${say.code} .value=${snippet}></textarea>
    <div>${button(say.copyCode, () => app.copy(snippet), { primary: true })}</div>`;
}

function resizing(app: App) {
  const say = embeddingWords[app.words.language];
  return html`<details><summary>${say.resizing}</summary><div class="stack"><p class="hint">${say.resizingHint}</p>
    <textarea class="code" readonly rows="5" aria-label=${say.resizer} .value=${RESIZER}></textarea></div></details>`;
}

const imageOf = remembered((picture: SVGSVGElement | undefined, _state: string) =>
  picture ? `data:image/svg+xml,${encodeURIComponent(asSvg(picture))}` : "",
);

function staticPreview(subject: Subject) {
  const snippet = staticSnippet(subject, "html", `#${subject.state}`, imageOf(subject.picture, subject.state));
  return html`<div class="prose card">${unsafeHTML(snippet.replaceAll("<table>", '<table tabindex="0">'))}</div>`;
}
