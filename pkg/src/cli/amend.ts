import {
  amendCampaign,
  type Campaign,
  type Change,
  describeGame,
  type Field,
  pendingCorrections,
  withdrawCorrection,
} from "../node.js";
import { rulesChange } from "../own-rules.js";
import { withValueAt } from "../paths.js";
import { type Command, settings, TEXT, text, UsageError, type Values } from "./command.js";
import { readValue } from "./disk.js";
import { campaignIn, changeCampaign, comingLines, unfitLines } from "./game.js";
import { rulesWith } from "./house-rules.js";

const CHANGE_RULES = "change-rules";
const NAME_ENTROPY = "name-entropy";

function usage({ id, kind, choices, optional }: Field): string {
  const listed = choices.length > 6 ? "CHOICE" : choices.map((choice) => choice.id).join("|");
  const value = {
    number: "NUMBER",
    text: "TEXT",
    flag: "true|false",
    player: "PLAYER",
    choice: listed,
    choices: "A,B",
  };
  return optional ? `[${id}=${value[kind]}]` : `${id}=${value[kind]}`;
}

function formsText({ game }: Campaign): string[] {
  const forms = describeGame(game).changes.map(({ op, fields }) => [op, ...fields.map(usage)].join(" "));
  const shared = [`${CHANGE_RULES} NAME=VALUE …, as "turnwright rules" lists them`, `${NAME_ENTROPY} [source=TEXT]`];
  return ["This game's corrections are:", ...[...forms, ...shared].map((form) => `  ${form}`)];
}

/** The form says which values are text, as a hex like 0412 is. What does not read as its kind, the engine refuses. */
function typed(field: Field | undefined, value: string): unknown {
  if (field?.kind === "choices") return value.split(/\s*,\s*/).filter(Boolean);
  if (field?.kind === "number" && /^-?\d+$/.test(value)) return Number(value);
  if (field?.kind === "flag" && /^(true|false)$/.test(value)) return value === "true";
  return value;
}

function changeIn({ game, state }: Campaign, op: string, keys: string[]): Change {
  if (op === CHANGE_RULES) {
    const before = Object(state.houseRules);
    return { op, houseRules: rulesChange(before, rulesWith(game, before, op, keys)) };
  }
  const fields = describeGame(game).changes.find((form) => form.op === op)?.fields;
  const fieldOf = (name: string) => fields?.find(({ id }) => id === name);
  const given = settings(op, keys).reduce(
    (all, [name, value]) => withValueAt(all, name, typed(fieldOf(name), value)),
    {},
  );
  return { ...given, op } as Change;
}

function changed(campaign: Campaign, [op, ...keys]: string[], values: Values): Campaign {
  const [withdraw, source, reason] = [text(values, "withdraw"), text(values, "changes"), text(values, "reason")];
  if (withdraw !== undefined) {
    const withdrawn = pendingCorrections(campaign).find(({ index }) => String(index + 1) === withdraw);
    if (withdrawn) return withdrawCorrection(campaign, withdrawn.index);
    throw new UsageError(
      [`No unpublished correction has the number "${withdraw}".`, ...comingLines(campaign)].join("\n"),
    );
  }
  if (!reason?.trim()) throw new UsageError("Give --reason TEXT: the next report publishes it.");
  const changes = op === undefined ? [readValue(source ?? "")].flat() : [changeIn(campaign, op, keys)];
  return amendCampaign(campaign, changes as Change[], reason);
}

export const amend: Command = {
  summary: "Correct the game, let a player join or resign, or withdraw a correction.",
  help: `Usage: turnwright amend CAMPAIGN-FILE CORRECTION [KEY=VALUE …] --reason TEXT
       turnwright amend CAMPAIGN-FILE --changes FILE --reason TEXT
       turnwright amend CAMPAIGN-FILE --withdraw NUMBER
       turnwright amend CAMPAIGN-FILE

  turnwright amend game.json join name=Gaul --reason "Gaul joins"
  turnwright amend game.json change-rules tables.units.army.cost=2 --reason "Armies were too cheap"

In change-rules, the value null makes a rule or a number standard again.
With the file alone, it lists the corrections that its game has, and those that wait to be published.

  --reason TEXT      the next report publishes it
  --changes FILE     a list of changes as JSON, for several at once
  --withdraw NUMBER  take back a correction that no turn has published`,
  operands: [1, Infinity],
  options: { reason: TEXT, changes: TEXT, withdraw: TEXT },
  run([file = "", ...correction], values) {
    const asked = [correction[0], values.changes, values.withdraw].filter((given) => given !== undefined).length;
    if (asked > 1 || (!asked && values.reason !== undefined)) throw new UsageError(amend.help);
    if (!asked) {
      const campaign = campaignIn(file, readValue(file));
      return {
        text: [...formsText(campaign), ...comingLines(campaign)].join("\n"),
        value: pendingCorrections(campaign),
      };
    }
    const [before, after] = changeCampaign(file, (campaign) => changed(campaign, correction, values));
    const done = `The correction is ${values.withdraw === undefined ? "saved in" : "withdrawn from"} ${file}.`;
    return {
      text: [done, ...unfitLines(before, after), ...comingLines(after)].join("\n"),
      value: pendingCorrections(after),
    };
  },
};
