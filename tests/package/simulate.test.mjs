// The balance lab: `simulate`, its figures and its command.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "turnwright";
import { added, endings, favourite, medianLength, NO_GAMES, shareOf } from "../../pkg/dist/balance.js";
import { folder } from "../support/command.mjs";
import { GAMES } from "../support/games.mjs";

const players = [{ name: "Rome" }, { name: "Carthage" }];
const SHORT = { game: "hive", players, houseRules: { turnLimit: 3 } };
const without = ({ seed: _, ...tally }) => tally;

/** A game of a trial, played by the ordinary calls as the manual tells it. */
function byHand(setup, { seed, turns, level }, number) {
  const own = `${seed} ${number}`;
  let state = api.newGame({ seed: own, ...setup });
  while (!state.outcome && state.turn <= turns) {
    const orders = ({ name }) => ({ player: name, orders: api.suggestOrders(state, name, { seed: own, level }) });
    const all = state.players.filter(({ out }) => !out).map(orders);
    const lead = (number + state.turn - 1) % all.length;
    state = api.resolveTurn(state, [...all.slice(lead), ...all.slice(0, lead)], { entropy: own }).state;
  }
  return state;
}

function tallyOf(ends) {
  const count = (holds) => ends.filter(({ outcome }) => holds(outcome)).length;
  return {
    games: ends.length,
    wins: Object.fromEntries(ends[0].players.map(({ name }) => [name, count((outcome) => outcome?.winner === name)])),
    draws: count((outcome) => outcome?.winner === null),
    unfinished: count((outcome) => !outcome),
    lengths: ends.map(({ turn }) => turn - 1),
  };
}

const SETUPS = { hive: SHORT, sectors: { game: "sectors", players, houseRules: { turnLimit: 4 } } };

for (const { id } of GAMES) {
  test(`${id}: a simulation's games are those that the ordinary calls play`, () => {
    const setup = SETUPS[id] ?? { game: id, players };
    const trial = { games: 3, turns: 12, seed: "lab", level: "plain" };
    const expected = tallyOf([0, 1, 2].map((number) => byHand(setup, trial, number)));
    assert.deepEqual(api.simulate(setup, trial), { ...expected, seed: "lab" });
  });
}

test("the bots are strong unless asked otherwise, and a setup's seed fixes its start", () => {
  const [setup, trial] = [
    { game: "galax", players, seed: "fixed" },
    { games: 2, turns: 30, seed: "fixed" },
  ];
  const expected = tallyOf([0, 1].map((number) => byHand(setup, { ...trial, level: "strong" }, number)));
  assert.deepEqual(api.simulate(setup, { games: 2, turns: 30 }), { ...expected, seed: "fixed" });
});

test("a run gives the same however it is shared out, and again from the seed that it drew", () => {
  const [setup, trial] = [
    { game: "galax", players },
    { turns: 30, level: "plain" },
  ];
  const { seed, ...whole } = api.simulate(setup, { ...trial, games: 8 });
  const part = (first, games) => without(api.simulate(setup, { ...trial, seed, first, games }));
  assert.deepEqual([part(0, 1), part(1, 4), part(5, 3)].reduce(added, NO_GAMES), whole);
  assert.notDeepEqual(
    api.simulate(setup, { ...trial, games: 8, seed: "a" }).lengths,
    api.simulate(setup, { ...trial, games: 8, seed: "b" }).lengths,
  );
});

test("a game that ends on the last turn is finished, one that does not is not, and any name is counted", () => {
  const setup = { ...SHORT, players: [{ name: "__proto__" }, { name: "constructor" }] };
  const trial = { games: 2, seed: "lab", level: "plain" };
  const [ended, cut] = [3, 2].map((turns) => api.simulate(setup, { ...trial, turns }));
  assert.deepEqual([ended.unfinished, ended.lengths, cut.unfinished, cut.lengths], [0, [3, 3], 2, [2, 2]]);
  assert.deepEqual(Object.entries(added(NO_GAMES, cut).wins), [
    ["__proto__", 0],
    ["constructor", 0],
  ]);
});

test("progress rises from 0 to 1, and what is beyond the limits is refused before any", () => {
  const heard = [];
  const onProgress = (done) => heard.push(done);
  for (const [options, code, path] of [
    [{ games: 10_001, turns: 1 }, "over-limit", "games"],
    [{ games: 1, turns: 1001 }, "over-limit", "turns"],
    [{ games: 10_000, turns: 101 }, "over-limit", "games"],
    [{ games: 0, turns: 1 }, "out-of-range", "games"],
    [{ games: 1, turns: 0 }, "out-of-range", "turns"],
    [{ games: 1 }, "missing-key", "turns"],
    [{ games: 1, turns: 1, level: "best" }, "unknown-id", "level"],
    [{ games: 1, turns: 1, rounds: 1 }, "unknown-key", "rounds"],
  ]) {
    assert.throws(() => api.simulate(SHORT, { ...options, onProgress }), { code, path });
  }
  assert.throws(() => api.simulate({ ...SHORT, players: [] }, { games: 1, turns: 1, onProgress }), { path: "players" });
  assert.deepEqual(heard, []);
  api.simulate(SHORT, { games: 2, turns: 2, level: "plain", onProgress });
  assert.deepEqual(heard, [0, 0.25, 0.5, 0.75, 1]);
});

test("margins are Wilson's, and a start is favoured only when that is clear", () => {
  const range = (count, games) => [shareOf(count, games).low, shareOf(count, games).high].map((it) => it.toFixed(3));
  assert.deepEqual(
    [range(50, 100), range(0, 20), range(20, 20)],
    [
      ["0.404", "0.596"],
      ["0.000", "0.161"],
      ["0.839", "1.000"],
    ],
  );
  const ahead = (a, b) => favourite({ games: a + b + 50, wins: { a, b }, draws: 20, unfinished: 30 }, ["a", "b"]);
  assert.deepEqual([ahead(60, 40), ahead(35, 65), ahead(4, 0), ahead(0, 0)], [undefined, "b", undefined, undefined]);
  const tally = { games: 5, unfinished: 2, lengths: [10, 10, 2, 10, 7] };
  assert.deepEqual(
    [endings(tally), medianLength(tally), medianLength({ ...tally, unfinished: 3 })],
    [[2, 7, 10], 10, undefined],
  );
});

test("the command shares the games among threads, beside the standard rules", () => {
  const { turnwright } = folder();
  const simulate = (...args) =>
    turnwright(
      "simulate",
      "--game",
      "hive",
      "--player",
      "Rome",
      "--player",
      "Carthage",
      "--rule",
      "turnLimit=3",
      ...args,
    );
  const trial = { games: 3, turns: 4, seed: "lab", level: "plain" };
  const args = Object.entries(trial).map(([key, value]) => `--${key}=${value}`);
  const standard = without(api.simulate({ game: "hive", players }, trial));
  assert.deepEqual(JSON.parse(simulate(...args, "--json").stdout), { ...api.simulate(SHORT, trial), standard });
  assert.match(
    simulate(...args).stdout,
    /over by turn 3\.[\s\S]*The standard rules[\s\S]*\(unfinished\) +3 #{20} 100% \(44% to 100%\)/,
  );
  const refused = simulate("--games", "10001");
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /games: The limit is 10,000 games/);
});
