/** Reaching into JSON by a path with dots, such as `units.army.cost`. A small number is a place in a list. */

export type Values = Record<string, unknown>;

const isPlace = (key: string) => /^\d\d?$/.test(key);

export function valueAt(values: unknown, path: string): unknown {
  return path.split(".").reduce((value, key) => Object(value)[key], values);
}

/** A copy with `value` at the path. */
export function withValueAt(values: unknown, path: string, value: unknown): Values {
  const [key = "", ...inner] = path.split(".");
  const next = { [key]: inner.length ? withValueAt(Object(values)[key], inner.join("."), value) : value };
  return isPlace(key) ? Object.assign([], values, next) : { ...Object(values), ...next };
}

/** The path as far as the first list that it enters. In `houseRules.tables` such a list is written whole. */
export function listOf(path: string): string {
  return path.replace(/\.\d+(\..*)?$/, "");
}
