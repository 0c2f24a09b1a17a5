/** Messages and engine-made text. */

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { type BattleResult, type Report, renderReport, type TurnwrightError } from "turnwright";
import { explain, isForeign, type Words } from "../words/language.js";
import { uiWords } from "../words/ui.js";

export function notice(kind: "error" | "warning" | "good" | "neutral", content: unknown): TemplateResult {
  return html`<div class="notice ${kind}" role=${kind === "error" ? "alert" : "status"}>${content}</div>`;
}

/** `attacker.columns[1].upgrade` as "attacker, columns 2, upgrade". */
function place(path: string, { language }: Words): string {
  const known = uiWords[language].keys;
  // A refused number is marked at its box, under a name that reads better than its keys.
  const keys = path
    .replace(/^changes\[0\]\.?/, "")
    .replace(/(?<=houseRules\.tables).*/, "")
    .split(".");
  // A key is an English word, so one without a translation is left out. A sector such as B3 is no key.
  const isShown = (key: string) => language === "en" || !/^[a-z]/.test(key) || key.replace(/\[.*/, "") in known;
  const spaced = keys
    .filter(isShown)
    .join(".")
    .replace(/[a-zA-Z]+/g, (key) => known[key] ?? key);
  const counted = spaced.replace(/\[(\d+)\]/g, (_, index) => ` ${Number(index) + 1}`).replaceAll(".", ", ");
  return counted
    .replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());
}

export function errorNotice(error: TurnwrightError | undefined, words: Words): TemplateResult | typeof nothing {
  if (!error) return nothing;
  const where = place(error.path, words);
  const told = notice("error", html`${where ? html`<strong>${where}: </strong>` : nothing}${explain(error, words)}`);
  // A translation goes by the code alone, and so lacks the limit or the word at fault.
  if (!isForeign(error, words) || error.code.startsWith("link-")) return told;
  return html`<div>${told}<details class="hint"><summary>${uiWords[words.language].inEnglish}</summary>
    <p lang="en">${error.reason}</p></details></div>`;
}

/** How far a `Job` has come. */
export function progressBar(
  job: { running: boolean; progress: number },
  { language }: Words,
): TemplateResult | typeof nothing {
  if (!job.running) return nothing;
  return html`<progress aria-label=${uiWords[language].working} max="1" value=${job.progress || nothing}></progress>`;
}

/** A report or a battle's working. The engine escapes all text in it. */
export function reportView(
  report: Report | BattleResult,
  audience: string | null,
  { language }: Words,
): TemplateResult {
  const markup = renderReport(report, { format: "html", audience, language });
  // A wide table scrolls, so the keyboard must be able to reach it.
  return html`<div class="prose">${unsafeHTML(markup.replaceAll("<table>", '<table tabindex="0">'))}</div>`;
}
