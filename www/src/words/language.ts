/** The page's two languages. Each area's words stand in `en/` and `bg/`, and their type lets none be missed. */

import type { Language, TurnwrightError } from "turnwright";
import { otherRefusal, refusals } from "./bg/errors.js";
import { uiWords } from "./ui.js";

export interface Words {
  language: Language;
}

export function wordsIn(language: Language): Words {
  return { language };
}

export function decimal(number: number, { language }: Words): string {
  return number.toLocaleString(language, { maximumFractionDigits: 1 });
}

/** A chance that never rounds to certainty or to nothing. */
export function percent(chance: number, words: Words): string {
  if (chance > 0 && chance < 0.0005) return `<${decimal(0.1, words)}%`;
  if (chance >= 0.9995 && chance < 1 - 1e-12) return `>${decimal(99.9, words)}%`;
  return `${decimal(chance * 100, words)}%`;
}

/** A chance that may come from a sample, which can tell neither tenths of a percent nor certainty. */
export function estimate(chance: number, isExact: boolean | undefined, words: Words): string {
  if (isExact) return percent(chance, words);
  const [say, rounded] = [uiWords[words.language], Math.round(chance * 100)];
  return (rounded % 100 === 0 ? say.nearly : say.about)(`${rounded}%`);
}

/** Such as "in 3 days" or "2 hours ago". It rounds toward now, so that it never promises more time than is left. */
export function fromNow(time: number, { language }: Words): string {
  const minutes = Math.trunc((time - Date.now()) / 60_000);
  const format = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  if (Math.abs(minutes) >= 48 * 60)
    return new Intl.RelativeTimeFormat(language).format(Math.trunc(minutes / 1440), "day");
  if (Math.abs(minutes) >= 120) return format.format(Math.trunc(minutes / 60), "hour");
  return format.format(minutes, minutes ? "minute" : "second");
}

/** Whether the engine worded a refusal in English for a reader of another language. */
export function isForeign(error: TurnwrightError, { language }: Words): boolean {
  return language !== "en" && error.language !== language;
}

export function explain(error: TurnwrightError, words: Words): string {
  return isForeign(error, words) ? (refusals[error.code] ?? otherRefusal) : error.reason;
}
