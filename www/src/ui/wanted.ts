/** The chance that advice is asked for. */

import { html, nothing } from "lit-html";
import { percent, type Words } from "../words/language.js";
import { wantedWords } from "../words/wanted.js";
import { textField } from "./fields.js";

/** "90" and "90%" are percentages. "0.9" and "9/10" are fractions: nobody wants a chance below 1%. */
function chanceIn(text: string): number | undefined {
  const [, amount, unit, whole] =
    /^(\d+\.?\d*|\.\d+)(%|\/(\d+))?$/.exec(text.replace(/\s/g, "").replace(",", ".")) ?? [];
  const number = Number(amount);
  const chance = number / (whole ? Number(whole) : unit || number >= 1 ? 100 : 1);
  return chance > 0 && chance < 1 ? chance : undefined;
}

export class Wanted {
  /** The last one that was typed whole. */
  chance = 0.9;
  private text = "90";

  constructor(private readonly changed: () => void) {}

  /** Whether `chance` is what the box says. */
  get isRead(): boolean {
    return chanceIn(this.text) !== undefined;
  }

  /** For a wrapping row (`.fields`). */
  field(label: string, words: Words) {
    const say = wantedWords[words.language];
    const type = (text: string) => {
      this.text = text;
      this.chance = chanceIn(text) ?? this.chance;
      this.changed();
    };
    const isFraction = this.isRead && /^\s*0?[.,]\d+\s*$|\//.test(this.text);
    return html`${textField(label, this.text, type)}
      ${isFraction ? html`<p class="hint whole last">${say.readAs(percent(this.chance, words))}</p>` : nothing}
      ${this.isRead ? nothing : html`<p class="notice error whole last" role="alert">${say.outside}</p>`}`;
  }
}
