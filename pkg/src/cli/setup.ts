/** The options that describe a game which has not started. */

import type { Setup } from "../node.js";
import { TEXT, TEXTS, text, type Values } from "./command.js";
import { readValue } from "./disk.js";
import { underRules } from "./house-rules.js";

export const SETUP_OPTIONS = { game: TEXT, player: TEXTS, setup: TEXT, rule: TEXTS, "rule-set": TEXT };

export const SETUP_HELP = `  --setup FILE       what newGame takes, as JSON; the other options add to it
  --rule-set LINK    house rules and tables that the page has saved under a name
  --rule NAME=VALUE  a house rule or a number of the tables, as "turnwright rules" lists them; repeat it for more`;

/** `keys` are further options that are keys of the setup. */
export function setupIn(values: Values, ...keys: string[]): Setup {
  const source = text(values, "setup");
  const setup = Object(source === undefined ? {} : readValue(source));
  for (const key of ["game", ...keys]) setup[key] = values[key] ?? setup[key];
  const added = ((values.player ?? []) as string[]).map((name) => ({ name }));
  if (added.length || !setup.players) setup.players = [setup.players ?? [], added].flat();
  return underRules(setup, values);
}
