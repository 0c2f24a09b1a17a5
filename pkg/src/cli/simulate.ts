import { randomBytes } from "node:crypto";
import { endings, favourite, medianLength, shareOf, type Tally, winsOf } from "../balance.js";
import { type Level, newGame, type Setup, type State, setupWarnings, TurnwrightError } from "../node.js";
import { type Command, TEXT, text, UsageError, type Values } from "./command.js";
import { playOnAllCores } from "./cores.js";
import { SETUP_HELP, SETUP_OPTIONS, setupIn } from "./setup.js";

function count(values: Values, name: string, usual: number): number {
  const given = text(values, name) ?? String(usual);
  if (!/^\d+$/.test(given)) throw new UsageError(`--${name} takes a whole number, not "${given}".`);
  return Number(given);
}

/** The same setup under the standard rules, if those are others and can take it. */
function standardSetup(setup: Setup, start: State): Setup | undefined {
  const standard = { ...setup, houseRules: undefined };
  try {
    return JSON.stringify(newGame(standard).houseRules) === JSON.stringify(start.houseRules) ? undefined : standard;
  } catch (error) {
    if (error instanceof TurnwrightError) return undefined;
    throw error;
  }
}

function tallyLines(heading: string, tally: Tally, players: string[], turns: number): string[] {
  const percent = (share: number) => `${Math.round(share * 100)}%`;
  const counts: [string, number][] = [
    ...players.map((player): [string, number] => [player, winsOf(tally, player)]),
    ["(draws)", tally.draws],
    ["(unfinished)", tally.unfinished],
  ];
  const width = Math.max(...counts.map(([name]) => name.length));
  const rows = counts.map(([name, won]) => {
    const { share, low, high } = shareOf(won, tally.games);
    const bar = "#".repeat(Math.round(share * 20)).padEnd(20);
    return `  ${name.padEnd(width)} ${String(won).padStart(5)} ${bar} ${percent(share)} (${percent(low)} to ${percent(high)})`;
  });
  const [ahead, ended, median] = [favourite(tally, players), endings(tally), medianLength(tally)];
  return [
    `${heading}: ${tally.games} games of up to ${turns} turns`,
    ...rows,
    ahead === undefined ? "  No start is clearly ahead." : `  The start of ${ahead} is clearly ahead.`,
    ended.length ? `  Those that ended took ${ended[0]} to ${ended.at(-1)} turns.` : "  No game ended.",
    ...(median === undefined ? [] : [`  Half of all were over by turn ${median}.`]),
    "",
  ];
}

function showProgress(what: string, done: number): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < 1 ? `${what}: ${Math.floor(done * 100)}%` : ""}`);
}

export const simulateCommand: Command = {
  summary: "Let bots play a setup many times, and count each start's wins.",
  help: `Usage: turnwright simulate --game GAME --player NAME --player NAME … [options]
       turnwright simulate --setup SETUP-FILE [options]

It measures bots, not people. Other rules than the standard ones are shown beside those. Ctrl-C stops it.

${SETUP_HELP}
  --games NUMBER     100 unless given
  --turns NUMBER     a game is unfinished after so many; 80 unless given
  --level LEVEL      strong (the default) or plain
  --seed TEXT        the same seed gives the same games`,
  operands: [0, 0],
  options: { ...SETUP_OPTIONS, games: TEXT, turns: TEXT, level: TEXT, seed: TEXT },
  async run(_, values) {
    const setup = setupIn(values);
    const [games, turns] = [count(values, "games", 100), count(values, "turns", 80)];
    const seed = text(values, "seed") ?? setup.seed ?? randomBytes(4).toString("hex");
    const trial = { games, turns, seed, level: text(values, "level") as Level | undefined };
    const start = newGame(setup);
    const players = start.players.map(({ name }) => name);
    const play = async (heading: string, played: Setup) => {
      const tally = await playOnAllCores(played, trial, (done) => showProgress(heading, done));
      return { tally, lines: tallyLines(heading, tally, players, turns) };
    };
    const other = standardSetup(setup, start);
    const own = await play("This setup", setup);
    const standard = other && (await play("The standard rules", other));
    const lines = [
      ...own.lines,
      ...(standard?.lines ?? []),
      ...setupWarnings(start).map((warning) => `warning: ${warning.text}`),
      `Each share is 95% sure to lie within its brackets. The seed was ${seed}.`,
    ];
    return { text: lines.join("\n"), value: { ...own.tally, seed, standard: standard?.tally } };
  },
};
