/** A game's numbers as tables to read. The editor fills the same grids with boxes. */

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { TableNumber } from "turnwright";
import { sheetOf } from "../../ui/styles.js";
import type { Words } from "../../words/language.js";
import { tablesWords } from "../../words/tables.js";
import styles from "./tables.css";
import { differs, fullName, type Row, type Table, tablesOf } from "./tables.js";

/** With more, a phone puts each row's name above its numbers. */
const FEW_COLUMNS = 3;

const sheet = sheetOf(styles);

/** Tables stand on the site and inside elements, so they take their styles to whichever root they land in. */
export function withTableStyles() {
  const adopt = (root: Node | undefined) => {
    if (!(root instanceof Document || root instanceof ShadowRoot) || root.adoptedStyleSheets.includes(sheet)) return;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  };
  return ref((element) => queueMicrotask(() => adopt(element?.getRootNode())));
}

export interface Cells {
  cell(number: TableNumber): unknown;
  /** A line under the row that has the number. */
  remark?(number: TableNumber): unknown;
}

export function gridView({ heading, columns, rows, alone }: Table, { cell, remark }: Cells) {
  const remarkOn = (number: TableNumber | undefined) => {
    const text = number && remark?.(number);
    return text ? html`<td class="remark">${text}</td>` : nothing;
  };
  const named = (number: TableNumber, kind = "") =>
    html`<tr class=${kind}><th scope="row">${number.name}</th><td>${cell(number)}</td>${remarkOn(number)}</tr>`;
  const row = ({ name, cells, extras }: Row) => html`<tr class="of-grid"><th scope="row">${name}</th>
      ${cells.map((number) => html`<td>${number ? cell(number) : "–"}</td>`)}${cells.map(remarkOn)}</tr>
    ${extras.map((number) => named(number, "extra"))}`;
  const grid = html`<table class="numbers ${columns.length > FEW_COLUMNS ? "many" : ""}" aria-label=${heading} data-columns=${columns.length}>
    <thead><tr class="of-grid"><td></td>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody></table>`;
  const list = html`<table class="numbers" aria-label=${heading}><tbody>${alone.map((number) => named(number))}</tbody></table>`;
  return [rows.length ? grid : nothing, alone.length ? list : nothing];
}

/** A number that differs has the standard one struck out beside it. */
function numberView(number: TableNumber, { language }: Words) {
  if (!differs(number)) return number.value;
  return html`<span class="differs"><strong>${number.value}</strong>
    <span class="unseen">${tablesWords[language].standard}</span> <span class="hint">(<s>${number.standard}</s>)</span></span>`;
}

/** A number that differs, as a line of a list. */
export function departureView(number: TableNumber, { language }: Words) {
  return html`${fullName(number)}: <b>${number.value}</b>
    <span class="hint">(${tablesWords[language].standard} ${number.standard})</span>`;
}

/** `numbers` are those of `describeGame`, or some of them. */
export function tablesView(numbers: TableNumber[], words: Words) {
  const section = (table: Table) =>
    html`<section><h3>${table.heading}</h3>${gridView(table, { cell: (number) => numberView(number, words) })}</section>`;
  return html`<div class="tables tables-read" ${withTableStyles()}>${tablesOf(numbers).map(section)}</div>`;
}
