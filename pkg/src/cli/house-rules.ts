/** House rules and tables as they are typed: `flank=wing`, `tables.units.army.cost=2`. */

import { checkStored, describeGame, type GameId, type RuleSet } from "../node.js";
import { listOf, valueAt, withValueAt } from "../paths.js";
import { settings, text, UsageError, type Values } from "./command.js";
import { about, readValue } from "./disk.js";

type Rules = Record<string, unknown>;

const typed = (value: string) => (/^(-?\d+|true|false|null)$/.test(value) ? JSON.parse(value) : value);

/** A list without ids is written whole, so one of its numbers brings the others along. */
function withListOf(name: string, rules: Rules, game: GameId): Rules {
  if (listOf(name) === name) return rules;
  return describeGame(game).numbers.reduce((all, { path, standard }) => {
    const key = `tables.${path}`;
    return listOf(key) === listOf(name) ? withValueAt(all, key, valueAt(all, key) ?? standard) : all;
  }, rules);
}

/** `taker` is the option or the word that the settings follow. */
export function rulesWith(game: GameId, rules: Rules, taker: string, given: string[]): Rules {
  const set = (all: Rules, [name, value]: [string, string]) =>
    withValueAt(withListOf(name, all, game), name, typed(value));
  return settings(taker, given).reduce(set, rules);
}

export function ruleSetIn(source: string, stored: unknown): RuleSet {
  const type = about(source, () => checkStored(stored));
  if (type !== "rules") throw new UsageError(`--rule-set takes a saved set of rules, and this holds a ${type}.`);
  return stored as RuleSet;
}

/** A setup or a battle with --rule-set in place of its house rules, and each --rule added. */
export function underRules<T extends { game: GameId; houseRules?: unknown }>(given: T, values: Values): T {
  const source = text(values, "rule-set");
  const set = source === undefined ? undefined : ruleSetIn(source, readValue(source));
  const game = given.game ?? set?.game;
  if (set && set.game !== game) throw new UsageError(`The rules "${set.name}" are for ${set.game}, not for ${game}.`);
  if (!set && !values.rule) return given;
  const rules = set?.houseRules ?? Object(given.houseRules);
  return { ...given, game, houseRules: rulesWith(game, rules, "--rule", (values.rule ?? []) as string[]) };
}
