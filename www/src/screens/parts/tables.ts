/** A game's changeable numbers, sorted into tables, and as `houseRules.tables` holds them. */

import type { TableNumber } from "turnwright";
import { listOf, type Values, valueAt, withValueAt } from "turnwright/paths";

export interface Row {
  name: string;
  /** One for each of the table's columns. */
  cells: (TableNumber | undefined)[];
  /** Numbers that too few rows have to be worth a column. */
  extras: TableNumber[];
}

export interface Table {
  heading: string;
  numbers: TableNumber[];
  columns: string[];
  rows: Row[];
  /** Those that belong to no row. */
  alone: TableNumber[];
}

export const differs = ({ value, standard }: TableNumber) => value !== standard;

export const fullName = ({ name, row }: TableNumber) => (row ? `${name} (${row})` : name);

const distinct = (numbers: TableNumber[], key: "table" | "row" | "name") => [
  ...new Set(numbers.map((number) => number[key])),
];

export function tablesOf(numbers: TableNumber[]): Table[] {
  return distinct(numbers, "table").map((heading) => {
    const own = numbers.filter(({ table }) => table === heading);
    return { heading, numbers: own, alone: own.filter(({ row }) => !row), ...gridOf(own.filter(({ row }) => row)) };
  });
}

function gridOf(numbers: TableNumber[]): Pick<Table, "columns" | "rows"> {
  const names = distinct(numbers, "row");
  const isCommon = (column: string) => numbers.filter(({ name }) => name === column).length * 2 >= names.length;
  const columns = distinct(numbers, "name").filter(isCommon);
  const rows = names.map((name) => {
    const own = numbers.filter(({ row }) => row === name);
    const cells = columns.map((column) => own.find((number) => number.name === column));
    return { name, cells, extras: own.filter((number) => !cells.includes(number)) };
  });
  return { columns, rows };
}

/** The numbers with the values that `houseRules` asks for, whether or not the engine takes them. */
export function numbersUnder(numbers: TableNumber[], houseRules: Values): TableNumber[] {
  const asked = ({ path, standard }: TableNumber) => valueAt(houseRules, `tables.${path}`) ?? standard;
  return numbers.map((number) => ({ ...number, value: Number(asked(number)) }));
}

/** `houseRules` with tables that hold what differs. A list whose rows have no ids is written whole. */
export function withNumbers({ tables: _, ...others }: Values, numbers: TableNumber[]): Values {
  const changed = new Set(numbers.filter(differs).map(({ path }) => listOf(path)));
  return numbers
    .filter(({ path }) => changed.has(listOf(path)))
    .reduce((rules, { path, value }) => withValueAt(rules, `tables.${path}`, value), others);
}
