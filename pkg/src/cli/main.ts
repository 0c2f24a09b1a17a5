#!/usr/bin/env node
/** The `turnwright` command, for GMs who keep their game in files. */

import { parseArgs } from "node:util";
import { TurnwrightError } from "../node.js";
import { amend } from "./amend.js";
import { aside } from "./aside.js";
import { audit } from "./audit.js";
import { battle } from "./battle.js";
import { type Command, EXIT, type Outcome, UsageError } from "./command.js";
import { causeOf } from "./disk.js";
import { history } from "./history.js";
import { link } from "./link.js";
import { newCommand } from "./new.js";
import { post } from "./post.js";
import { resolve } from "./resolve.js";
import { rules } from "./rules.js";
import { simulateCommand } from "./simulate.js";
import { undo } from "./undo.js";
import { validate } from "./validate.js";

const COMMANDS: Record<string, Command> = {
  battle,
  rules,
  simulate: simulateCommand,
  new: newCommand,
  validate,
  resolve,
  post,
  link,
  amend,
  undo,
  aside,
  history,
  audit,
};

const HELP = `Usage: turnwright COMMAND [options]

${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`)
  .join("\n")}

Every command takes --help, and --json to print its result or its error as JSON.
A file named - is standard input.

Exit codes: 0 done; 1 the orders have errors, or a turn does not hold; 2 the command or its input was refused.`;

function run([name = "", ...args]: string[]): Outcome | Promise<Outcome> {
  if (["--help", "-h", "help"].includes(name)) return { text: HELP };
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new UsageError(name ? `There is no command "${name}".\n\n${HELP}` : HELP);
  const options = { ...command.options, help: { type: "boolean", short: "h" }, json: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) return { text: `${command.summary}\n\n${command.help}` };
  const [least, most] = command.operands;
  if (positionals.length < least || positionals.length > most) throw new UsageError(command.help);
  return command.run(positionals, values);
}

const args = process.argv.slice(2);
const asJson = args.includes("--json");
const print = (text: string) => process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early.
  if (error.code === "EPIPE") return;
  console.error(`turnwright: The output cannot be written: ${causeOf(error)}.`);
  process.exitCode = EXIT.refused;
});

try {
  const { text, value, exit = 0 } = await run(args);
  print(asJson && value !== undefined ? JSON.stringify(value, null, 2) : text);
  process.exitCode = exit;
} catch (error) {
  // Node's own errors about options have a code too. Anything without one is a fault of ours.
  if (!(error instanceof Error && "code" in error)) throw error;
  const details =
    error instanceof TurnwrightError ? { path: error.path, sides: error.sides, purpose: error.purpose } : {};
  if (asJson) print(JSON.stringify({ error: { code: error.code, message: error.message, ...details } }, null, 2));
  else console.error(`turnwright: ${error.message}`);
  process.exitCode = EXIT.refused;
}
