import { describeGame, type GameId, type HouseRule, type TableNumber } from "../node.js";
import { valueAt } from "../paths.js";
import type { Command } from "./command.js";
import { readValue } from "./disk.js";
import { campaignIn } from "./game.js";
import { ruleSetIn } from "./house-rules.js";

function rulesIn(source: string): { game: GameId; houseRules: object } {
  const game = describeGame().find(({ id }) => id === source)?.id;
  if (game) return { game: game as GameId, houseRules: {} };
  const stored = readValue(source);
  return Object(stored).type === "rules" ? ruleSetIn(source, stored) : campaignIn(source, stored).state;
}

function line(name: string, value: unknown, standard: unknown, about: string): string {
  const setting = `${value === standard ? " " : "*"} ${name}=${value}`;
  return `${setting.padEnd(46)} ${about}${value === standard ? "" : `; standard ${standard}`}`;
}

function ruleLine({ id, name, choices, default: usual }: HouseRule, chosen: object): string {
  const among = choices.length ? `: ${choices.map((choice) => choice.id).join(", ")}` : "";
  return line(id, valueAt(chosen, id) ?? usual, usual, name + among);
}

function numberLines({ path, table, row, name, value, standard, min, max }: TableNumber, last?: TableNumber): string[] {
  const own = line(`tables.${path}`, value, standard, `${name}${row && ` (${row})`}: ${min} to ${max}`);
  return table === last?.table ? [own] : ["", table, own];
}

export const rules: Command = {
  summary: "List the house rules and the numbers that a GM can change.",
  help: `Usage: turnwright rules GAME
       turnwright rules CAMPAIGN-FILE-OR-RULES-LINK

Each line starts as --rule and "amend change-rules" take it. A * marks what is not standard.`,
  operands: [1, 1],
  options: {},
  run([source = ""]) {
    const { game, houseRules } = rulesIn(source);
    const { houseRules: known, numbers } = describeGame(game, { houseRules });
    const lines = [
      "House rules",
      ...known.map((rule) => ruleLine(rule, houseRules)),
      ...numbers.flatMap((number, index) => numberLines(number, numbers[index - 1])),
    ];
    return { text: lines.join("\n"), value: { houseRules, numbers } };
  },
};
