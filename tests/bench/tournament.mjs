// Plays the strong bot against the plain one, and prints a table of its wins and of the time that its turns take.
//
//   node tests/bench/tournament.mjs [--games=N] [ids of the games to play]
//
// The strong bot moves on a seat with each game. A turn's time is that of `suggestOrders`, reading the state included.

import { parseArgs } from "node:util";
import { api } from "./checkout.mjs";

const TURNS = 80;
const NAMES = ["Rome", "Carthage", "Gaul", "Egypt"];
const MATCHES = [
  { game: "galaxy2", players: 4 },
  { game: "hive", players: 2 },
  { game: "galax", players: 2, scenario: "training" },
  { game: "galax", players: 2, scenario: "skirmish" },
  { game: "galax", players: 2, scenario: "fleet-action" },
  { game: "sectors", players: 2 },
];

function play({ players, ...setup }, number) {
  const names = NAMES.slice(0, players);
  const [seed, strong, times] = [`tournament ${number}`, names[number % names.length], []];
  let state = api.newGame({ ...setup, seed, players: names.map((name) => ({ name })) });
  const submission = ({ name }) => {
    const start = performance.now();
    const orders = api.suggestOrders(state, name, { seed, level: name === strong ? "strong" : "plain" });
    if (name === strong) times.push(performance.now() - start);
    return { player: name, orders };
  };
  while (!state.outcome && state.turn <= TURNS) {
    const submissions = state.players.filter(({ out }) => !out).map(submission);
    state = api.resolveTurn(state, submissions).state;
  }
  return { result: resultFor(strong, state.outcome), length: state.turn - 1, times };
}

function resultFor(player, outcome) {
  if (!outcome) return "unfinished";
  if (outcome.winner === null) return "drawn";
  return outcome.winner === player ? "won" : "lost";
}

/** The least, the median and the most. */
function spread(numbers) {
  const sorted = numbers.toSorted((one, other) => one - other);
  return [sorted[0], sorted[Math.floor(sorted.length / 2)], sorted.at(-1)];
}

function row(match, count) {
  const name = [api.describeGame(match.game).name, match.scenario?.replace("-", " ")].filter(Boolean).join(", ");
  const played = Array.from({ length: count }, (_, number) => play(match, number));
  const results = ["won", "lost", "drawn", "unfinished"].map(
    (it) => played.filter(({ result }) => result === it).length,
  );
  const lengths = played.filter(({ result }) => result !== "unfinished").map(({ length }) => length);
  const [, median, slowest] = spread(played.flatMap(({ times }) => times));
  const turns = lengths.length ? spread(lengths).join(" / ") : "–";
  return [name, match.players, count, ...results, turns, median.toFixed(1), slowest.toFixed(1)];
}

const { values, positionals } = parseArgs({
  options: { games: { type: "string", default: "100" } },
  allowPositionals: true,
});
if (!/^[1-9]\d*$/.test(values.games)) throw new Error(`--games takes a number from 1, not "${values.games}".`);
const GAMES = [...new Set(MATCHES.map(({ game }) => game))];
const stranger = positionals.find((id) => !GAMES.includes(id));
if (stranger) throw new Error(`There is no game "${stranger}". Choose among ${GAMES.join(", ")}.`);

const HEAD = ["game", "players", "games", "strong won", "lost", "drawn", `unfinished at ${TURNS}`];
const head = [...HEAD, "turns to the end: least / median / most", "median turn, ms", "slowest turn, ms"];
const print = (cells) => console.log(`| ${cells.join(" | ")} |`);
print(head);
print(head.map(() => "---"));
for (const match of MATCHES.filter(({ game }) => !positionals.length || positionals.includes(game)))
  print(row(match, Number(values.games)));
