/** The means to carry one's side of a game without a GM to another browser. */

import { html } from "lit-html";
import { button } from "../../ui/fields.js";
import { download } from "../../ui/files.js";
import { tableWords } from "../../words/table.js";
import type { App } from "../frame/app.js";

/** The link is never an anchor, so that it cannot be mistaken for one to post. */
export function sideView(app: App, name: string, privateLink: () => string) {
  const say = tableWords[app.words.language].side;
  const save = () => download(`${name}-my-side-secret.txt`, `${privateLink()}\n`, "text/plain");
  return html`<section class="stack"><h2>${say.heading}</h2><p class="hint">${say.how}</p>
    <div class="row">${button(say.copy, () => app.copy(privateLink()))}${button(say.save, save)}</div></section>`;
}
