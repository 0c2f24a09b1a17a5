/** Arguments as JSON text. `JSON.stringify` alone would turn `NaN` into null and a `Map` into `{}` in silence. */

import { refusal, type TurnwrightError } from "./error.js";

/** The engine has the real limits; these only stop a walk that would never end, as in an object that holds itself. */
const DEEPEST = 64;
const MOST_VALUES = 8 * 1024 * 1024;

class Walk {
  private readonly path: (string | number)[] = [];
  private values = 0;

  check(value: unknown): void {
    if (++this.values > MOST_VALUES) throw refusal("over-limit", "The limit is 8 MiB in a state, and this has more.");
    if (typeof value === "string" || typeof value === "boolean" || value === null) return;
    if (typeof value === "number") {
      if (!Number.isFinite(value)) throw this.notJson(String(value));
    } else if (typeof value !== "object") {
      throw this.notJson(value === undefined ? "undefined" : `A ${typeof value}`);
    } else if (this.path.length >= DEEPEST) {
      const message = "The limit is 32 levels of nesting, and this has more, or holds itself.";
      throw refusal("over-limit", message, this.place(4));
    } else if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) this.enter(index, value[index]);
    } else {
      const kind = Object.prototype.toString.call(value).slice(8, -1);
      if (kind !== "Object") throw this.notJson(`A ${kind}`);
      for (const key of Object.keys(value)) {
        const item = (value as Record<string, unknown>)[key];
        if (item !== undefined) this.enter(key, item);
      }
    }
  }

  private enter(step: string | number, value: unknown): void {
    this.path.push(step);
    this.check(value);
    this.path.pop();
  }

  private place(steps = DEEPEST): string {
    const written = this.path.slice(0, steps).map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
    return written.join("").replace(/^\./, "");
  }

  private notJson(what: string): TurnwrightError {
    return refusal(
      "wrong-type",
      `${what} is not a JSON value: give a number, text, a list or an object.`,
      this.place(),
    );
  }
}

export function toJson(value: unknown): string {
  if (value === undefined) return "null";
  new Walk().check(value);
  const json = JSON.stringify(value);
  // Half of a surrogate pair, as in a cut-off emoji, is not text. U+FFFD takes its one column.
  if (!json.includes("\\ud")) return json;
  return json.replace(/\\\\|\\ud[89a-f][0-9a-f]{2}/g, (found) => (found === "\\\\" ? found : "\ufffd"));
}
