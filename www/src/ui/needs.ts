/** "What do I need?": the question's fields with the answer under them, and its chart beside both. */

import { html, nothing } from "lit-html";
import type { Job } from "../engine/job.js";
import type { Words } from "../words/language.js";
import { errorNotice, progressBar } from "./notices.js";
import type { Wanted } from "./wanted.js";

interface Needs<T> {
  job: Job<T>;
  wanted: Wanted;
  fields: unknown;
  answer(value: T): unknown;
  chart(value: T): unknown;
}

export function needsView<T>({ job, wanted, fields, answer, chart }: Needs<T>, words: Words) {
  const { value, running, error } = job;
  const part = (draw: (value: T) => unknown) =>
    value && wanted.isRead ? html`<div class="stack ${running ? "stale" : ""}">${draw(value)}</div>` : nothing;
  return html`<div class="needs"><div class="stack"><div class="fields">${fields}</div>
    ${errorNotice(error, words)}${part(answer)}${progressBar(job, words)}</div>${part(chart)}</div>`;
}
