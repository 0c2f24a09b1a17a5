/** A GM's own tables, as boxes to type in. */

import { html, nothing } from "lit-html";
import { type Description, describeGame, type GameId, type TableNumber, type TurnwrightError } from "turnwright";
import { attempt, remembered } from "../../engine/attempt.js";
import type { Values } from "../../ui/described.js";
import { button, typed } from "../../ui/fields.js";
import { notice } from "../../ui/notices.js";
import { explain, type Words } from "../../words/language.js";
import { tablesWords } from "../../words/tables.js";
import { differs, fullName, numbersUnder, type Table, tablesOf, withNumbers } from "./tables.js";
import { gridView, withTableStyles } from "./tables-view.js";

export interface TablesForm {
  /** Under any rules: the values come from `houseRules`. */
  description: Pick<Description, "id" | "numbers">;
  houseRules: Values;
  /** Gets all the house rules. `path` names the box that was typed in. */
  change(houseRules: Values, path?: string): void;
  /** Which numbers to show, if not all. The others are kept. */
  only?(number: TableNumber): boolean;
  /** Of the call that took these rules. What is wrong with the tables themselves is found without it. */
  refusal?: TurnwrightError;
}

/** What the boxes need. */
interface Editing extends Words {
  set(number: TableNumber, value: number, isTyped?: boolean): void;
  /** Why the engine does not take that number. */
  fault(number: TableNumber): string | undefined;
}

const refusalOf = remembered(
  (game: string, tables: unknown) =>
    attempt(() => describeGame(game as GameId, { houseRules: { tables } as never })).error,
);

/** The path that a refusal names inside the tables, as a number's is written. */
function refusedPath(refusal: TurnwrightError | undefined): string | undefined {
  return refusal?.path.replace(/\[(\d+)\]/g, ".$1").match(/houseRules\.tables\.?(.*)/)?.[1];
}

/** The number at that path. Of a row or a list that is refused as a whole, the first that was changed. */
function numberAt(path: string | undefined, numbers: TableNumber[]): TableNumber | undefined {
  return numbers.find((number) => number.path === path || (number.path.startsWith(`${path}.`) && differs(number)));
}

/** Folded away, but its summary counts what differs. */
export function tablesEditor(form: TablesForm, words: Words) {
  const say = tablesWords[words.language];
  const all = numbersUnder(form.description.numbers, form.houseRules);
  const shown = all.filter((number) => form.only?.(number) ?? true);
  if (!shown.length) return nothing;

  const own = form.houseRules.tables ? refusalOf(form.description.id, form.houseRules.tables) : undefined;
  const refusal = own ?? (refusedPath(form.refusal) === undefined ? undefined : form.refusal);
  const faulty = numberAt(refusedPath(refusal), shown);
  const write = (edit: (number: TableNumber) => number, path?: string) => {
    const numbers = all.map((number) => ({ ...number, value: edit(number) }));
    form.change(withNumbers(form.houseRules, numbers), path);
  };
  const editing: Editing = {
    ...words,
    set: (changed, value, isTyped) =>
      write((number) => (number === changed ? value : number.value), isTyped ? changed.path : undefined),
    fault: (number) => (refusal && number === faulty ? faultText(refusal, number, words) : undefined),
  };
  const resetAll = () => write((number) => (shown.includes(number) ? number.standard : number.value));
  return html`<details class="tables tables-editor" ${withTableStyles()}>
    <summary>${say.heading}${tally(shown, editing)}</summary><p class="hint">${say.about}</p>
    ${tablesOf(shown).map((table) => tableView(table, editing))}
    ${refusal && !faulty ? notice("error", explain(refusal, words)) : nothing}
    ${button(say.resetAll, resetAll, { disabled: !shown.some(differs) })}</details>`;
}

/** The engine names a number's bounds in English only. */
function faultText(refusal: TurnwrightError, { value, min, max }: TableNumber, words: Words): string {
  const isOutside = words.language !== "en" && (value < min || value > max);
  return isOutside ? `${tablesWords[words.language].bounds(min, max)}.` : explain(refusal, words);
}

function tally(numbers: TableNumber[], { language, fault }: Editing) {
  const say = tablesWords[language];
  const count = numbers.filter(differs).length;
  if (numbers.some(fault)) return html` <span class="tally refused">${say.refused}</span>`;
  return count ? html` <span class="tally">${say.changed(count)}</span>` : nothing;
}

function tableView(table: Table, editing: Editing) {
  const remark = (number: TableNumber) => {
    const fault = editing.fault(number);
    return fault && html`<p role="alert" id=${faultId(number)}>${fault}</p>`;
  };
  return html`<details class="table"><summary>${table.heading}${tally(table.numbers, editing)}</summary>
    ${gridView(table, { cell: (number) => boxView(number, editing), remark })}</details>`;
}

const faultId = ({ path }: TableNumber) => `fault-${path.replace(/\W/g, "-")}`;

function boxView(number: TableNumber, { language, set, fault }: Editing) {
  const say = tablesWords[language];
  const { value, standard, min, max } = number;
  const isRefused = fault(number) !== undefined;
  // An empty box reports nothing, so that a number can be retyped.
  const type = (event: Event) => typed(event) && set(number, Number(typed(event)), true);
  const leave = (event: Event) => {
    (event.target as HTMLInputElement).value ||= String(value);
  };
  // The button goes when it has done its work, so the keyboard moves to the box.
  const reset = ({ currentTarget, detail }: MouseEvent) => {
    if (!detail) (currentTarget as Element).parentElement?.querySelector("input")?.focus();
    set(number, standard);
  };
  const back = html`<button type="button" aria-label=${say.reset(fullName(number), standard)} @click=${reset}>↺ ${standard}</button>`;
  // A phone's keypad of digits has no minus.
  return html`<input type="number" class=${differs(number) ? "differs" : ""} inputmode=${min < 0 ? nothing : "numeric"}
      aria-label=${fullName(number)} title=${say.bounds(min, max)} min=${min} max=${max}
      aria-invalid=${isRefused} aria-describedby=${isRefused ? faultId(number) : nothing}
      .value=${String(value)} @input=${type} @blur=${leave}>${differs(number) ? back : nothing}`;
}
