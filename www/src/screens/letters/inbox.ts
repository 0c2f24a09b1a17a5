/** Taking in what is pasted or opened, and saying what became of each letter. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type DecodedFile, findLinks, type Letter, parseFile, TurnwrightError } from "turnwright";
import { type Attempt, attempt } from "../../engine/attempt.js";
import { typed } from "../../ui/fields.js";
import { fileField } from "../../ui/files.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { letterWords } from "../../words/en/letters.js";
import type { Words } from "../../words/language.js";
import type { AnyFile, Delivery, Keeper } from "./keeper.js";

const say = letterWords.inbox;
const PAUSE_MS = 100;

export class Inbox {
  /** What holds no letter stays in the box. */
  text = "";
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly keeper: Keeper<AnyFile>,
    private readonly redraw: () => void,
    /** Those of the last paste. */
    public deliveries: Delivery[] = [],
  ) {}

  /** Some keyboards put a paste in line by line, and half a link is no letter. */
  type(text: string): void {
    this.text = text;
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.paste(text), PAUSE_MS);
  }

  private async paste(text: string): Promise<void> {
    const { value: found = [], error } = attempt(() => findLinks(text));
    const deliveries: Delivery[] = [];
    for (const { line, value, refusal } of found) {
      deliveries.push(refusal ? { refusal: new TurnwrightError(refusal) } : await this.take(value, line));
    }
    const isEmpty = !found.length && text.trim() !== "";
    this.text = isEmpty ? text : "";
    this.show(isEmpty ? [{ refusal: error ?? say.noLink }] : deliveries);
  }

  async open({ value: file, error }: Attempt<DecodedFile>): Promise<void> {
    if (!file) return this.show([{ refusal: error }]);
    if (!file.text.trimStart().startsWith("{")) return this.paste(file.text);
    const { value, error: refusal } = attempt(() => parseFile(file.text));
    this.show([refusal ? { refusal } : await this.take(value, 1)]);
  }

  show(deliveries: Delivery[]): void {
    this.deliveries = deliveries;
    this.redraw();
  }

  private async take(value: unknown, line: number): Promise<Delivery> {
    return Object(value).type === "letter" ? this.keeper.take(value as Letter) : { refusal: say.notALetter(line) };
  }
}

export function deliveriesView({ deliveries }: Inbox, words: Words) {
  return deliveries.map(({ letter, receipt, refusal }) => {
    if (typeof refusal === "string") return notice("error", refusal);
    if (refusal || !receipt || !letter) return errorNotice(refusal, words);
    const quiet = letter.from ? say.noNews : say.opened;
    const says = receipt.says.length ? receipt.says : [quiet];
    const tone = ({ taken: "good", twice: "neutral", held: "neutral", late: "warning" } as const)[receipt.arrival];
    const heading =
      letter.from && !letter.to ? nothing : html`<b>${say.came(letter.from ?? letterWords.organiser)}</b>`;
    return notice(tone, html`${heading}${says.map((sentence) => html`<p>${sentence}</p>`)}`);
  });
}

export function pasteView(inbox: Inbox, label: string) {
  return html`<div class="letter-paste"><textarea rows="2" spellcheck="false" aria-label=${label} placeholder=${label}
      .value=${live(inbox.text)} @input=${(event: Event) => inbox.type(typed(event))}></textarea>
    <details class="hint"><summary>${say.file}</summary>${fileField(say.file, (file) => inbox.open(file))}</details></div>`;
}
