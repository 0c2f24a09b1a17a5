/** What an empire's screen and the organiser's both say of their file. */

import { html, nothing } from "lit-html";
import { kept } from "../../store/kept.js";
import { fileFragment, fileId } from "../../store/letters.js";
import { button } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { addStyles } from "../../ui/styles.js";
import { letterWords } from "../../words/en/letters.js";
import type { Words } from "../../words/language.js";
import type { App } from "../frame/app.js";
import { downloadValue, exportStatus } from "../parts/export.js";
import { type AnyFile, type Keeper, playerOf } from "./keeper.js";
import styles from "./letters.css";

addStyles(styles);

export function cautions({ refusal, wasOvertaken, save }: Keeper<AnyFile>, words: Words) {
  const say = letterWords.seat;
  return html`${errorNotice(refusal, words)}${wasOvertaken ? notice("warning", say.overtaken) : nothing}
    ${save.isKept ? nothing : notice("warning", say.notKept)}`;
}

export function howLink() {
  return html`<a class="button" href="#rules=galaxy2&at=playing-by-letter">${letterWords.how}</a>`;
}

function otherFile(file: AnyFile) {
  const { organiser } = file.galaxy;
  if (!organiser || (playerOf(file) ?? organiser) !== organiser) return nothing;
  const other = playerOf(file) ? undefined : organiser;
  const name = letterWords.file.of(file.galaxy.start.title ?? letterWords.untitled, other);
  return html`<p class="hint">${letterWords.file.twoFiles} <a href="#${fileFragment(fileId(file.galaxy, other))}">${name}</a>.</p>`;
}

export function fileView({ id, file, save }: Keeper<AnyFile>, context: Words & { app: App }) {
  const [say, { turn }] = [letterWords.file, save.game];
  const download = () => {
    downloadValue(file.galaxy.start, `${playerOf(file) ?? "organiser"}-day-${turn}-secret`, file);
    kept.exported(id).set({ at: Date.now(), turn });
    context.app.redraw();
  };
  return html`<section class="stack"><h2>${say.heading}</h2><p class="hint">${say.about}</p>${exportStatus(id, turn, context)}${otherFile(file)}
    <div class="row">${button(say.save, download)}
      <a class="button" href="#check=galaxy2&galaxy=${file.galaxy.id}">${say.check}</a></div></section>`;
}
