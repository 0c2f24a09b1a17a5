// Advice that uses all its work, which only an optimised engine does in seconds.

import assert from "node:assert/strict";
import { test } from "node:test";
import { advise, workBattle } from "turnwright";

/** Progress is reported at each hundredth of the bound on work, so the reports count the work. */
function bounded(question) {
  const heard = [];
  const advice = advise(question, { onProgress: (done) => heard.push(done) });
  assert.ok(heard.length >= 25 && heard.length <= 150, `${heard.length} reports`);
  assert.deepEqual([heard, heard.at(-1)], [heard.toSorted((a, b) => a - b), 1]);
  return advice;
}

const mixBetween = (force) => bounded({ game: "galaxy2", side: "attacker", own: force, enemy: force });

test("a mix that cannot be proved has few plans, and wins as often as it says", () => {
  const { mix, winChance, exact } = mixBetween("141 battalions, 3 columns");
  assert.ok(!exact && mix.length <= 800 && winChance > 0.47, `${mix.length} plans win ${winChance}`);
  const total = (plans) => plans.reduce((sum, { weight }) => sum + weight, 0);
  assert.ok(Math.abs(total(mix) - 1) < 1e-9);
  for (const defender of ["47 / 47 / 47", "1 / 70 / 70", "70 / 70 / 1", "90 / 26 / 25", "30 / 90 / 21"]) {
    const wins = ({ columns }) =>
      workBattle({ game: "galaxy2", attacker: { columns }, defender }).winner === "attacker";
    assert.ok(total(mix.filter(wins)) >= winChance - 1e-9, defender);
  }
});

test("few battalions with many upgrades stay within the bound", () => {
  const upgrades = "cruiser, cloak ship, destroyer, command ship, carrier, battlecruiser, dreadnought, mauler";
  assert.ok(mixBetween(`5 squadrons, 5 columns, ${upgrades}`).winChance > 0);
});

test("the largest questions of Hive and Sectors stay within the bound", () => {
  const houseRules = { tables: { stackLimit: 52, units: { airwing: { range: 4 } } } };
  const hive = { game: "hive", defender: "90 armies in a fortress, 26 airwings", chance: 0.5, houseRules };
  assert.ok(bounded(hive).chance >= 0.5);
  assert.ok(bounded({ game: "sectors", defender: "40 cruisers" }).best.chance >= 0.9);
});
