// A GM's own tables on their travels, and in the command.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "turnwright";
import { rulesChange } from "../../pkg/dist/own-rules.js";
import { folder } from "../support/command.mjs";
import { GAMES, played } from "../support/games.mjs";
import { OWN_RULES, ruleSet } from "../support/own-rules.mjs";

const players = [{ name: "Rome" }, { name: "Carthage" }];
const linked = (value) => api.decodeState(api.shortestFragment(value));

for (const { id: game, openBoard } of GAMES) {
  const houseRules = OWN_RULES[game];
  const { tables } = houseRules;

  test(`${game}: tables travel in invitations, links, files and proofs`, () => {
    const invitation = linked(api.invite({ game, players: [], houseRules }));
    const { view } = api.admitEntry(invitation, api.entryFor(invitation, players[0]));
    const campaign = played(api.startCampaign(api.newGame({ game, players, houseRules, seed: "own" })), 1);
    const file = api.openCampaign(api.parseFile(JSON.stringify(campaign)));
    const update = linked(api.updateFor(file, 0, "Rome"));
    const history = api.publicHistory(file);
    for (const holder of [view, file.state, update.view, update.report, update.next, history.start]) {
      assert.deepEqual(holder.houseRules.tables, tables);
    }
    assert.deepEqual(api.verifyCampaign(file), []);
    if (!openBoard) return;
    assert.equal(api.verifyUpdate(update).ok, true);
    const { tables: _, ...standard } = update.view.houseRules;
    assert.equal(api.verifyTurn({ ...update.view, houseRules: standard }, update.report.proof).ok, false);
  });

  test(`${game}: a named set is checked as its game's rules, and a damaged link to it is refused`, () => {
    const set = ruleSet(game);
    assert.equal(api.checkStored(linked(set)), "rules");
    const link = api.shortestFragment(set);
    const flipped = link.slice(0, 20) + (link[20] === "A" ? "B" : "A") + link.slice(21);
    assert.throws(() => api.decodeState(flipped), { code: "link-damaged" });
    assert.throws(() => api.decodeState(link.slice(0, -15)), { code: "link-cut-short" });
    assert.throws(() => api.checkStored({ ...set, houseRules: { tables: { luck: 1 } } }), {
      path: "houseRules.tables.luck",
    });
    assert.throws(() => api.checkStored({ ...set, name: "" }), { path: "name" });
    assert.throws(() => api.checkStored({ ...set, format: 99 }), { code: "newer-format" });
  });
}

test("a battle that a briefing opens is fought under the game's tables", () => {
  const { tables } = OWN_RULES.hive;
  const start = api.newGame({ game: "hive", players, houseRules: { tables }, seed: "own" });
  const post = (hex, player, armies) => [
    { op: "set-terrain", hex, terrain: "land" },
    { op: "set-owner", hex, player },
    { op: "set-units", hex, player, armies },
  ];
  const fortress = { op: "set-building", hex: "B1", building: "fortress" };
  const ready = api.amend(start, [...post("A1", "Rome", 8), ...post("B1", "Carthage", 6), fortress], "A siege");
  const campaign = api.playTurn(api.submitOrders(api.startCampaign(ready), "Rome", "attack B1 with 8 armies from A1"));
  const { battle } = api.briefing(linked(api.updateFor(campaign, 0, "Rome")), "Rome").news.find(({ battle }) => battle);
  assert.deepEqual(linked(battle).houseRules.tables, tables);
  assert.ok(api.battleOdds(battle).attacker > api.battleOdds({ ...battle, houseRules: undefined }).attacker);
});

test("a change of rules names what differs, and gives null for what is standard again", () => {
  const before = { limit: 9, none: null, same: 1, tables: { army: { cost: 2 }, bonus: 5, prices: [1, 2] } };
  const after = { same: 1, tables: { bonus: 5, prices: [1, 3], town: { cost: 4 } } };
  assert.deepEqual(rulesChange(before, after), {
    limit: null,
    tables: { army: null, prices: [1, 3], town: { cost: 4 } },
  });
  assert.deepEqual(rulesChange(before, structuredClone(before)), {});
});

test("the command starts a game with tables, lists them, and changes them in mid-game", () => {
  const { turnwright, json } = folder({ "set.json": ruleSet("hive"), "rome.txt": "pass" });
  const start = (file, ...args) => turnwright("new", file, "--player", "Rome", "--player", "Carthage", ...args);
  start("game.json", "--rule-set", api.shortestFragment(ruleSet("hive")), "--rule", "tables.buildings.air-base.cost=7");
  const tables = () => json("game.json").state.houseRules.tables;
  assert.deepEqual(tables(), { ...OWN_RULES.hive.tables, buildings: { "air-base": { cost: 7 } } });
  assert.match(turnwright("rules", "game.json").stdout, /^\* tables\.units\.army\.cost=2 .*standard 1$/m);
  assert.doesNotMatch(turnwright("rules", "hive").stdout, /^\*/m);

  const change = (...settings) => turnwright("amend", "game.json", "change-rules", ...settings, "--reason", "Balance");
  assert.equal(change("tables.units.army.cost=null", "tables.airBonus=20", "turnLimit=30").status, 0);
  assert.deepEqual(tables(), { fortressBonus: 25, airBonus: 20, buildings: { "air-base": { cost: 7 } } });
  assert.equal(json("game.json").state.houseRules.turnLimit, 30);
  assert.match(turnwright("resolve", "game.json", "rome.txt").stdout, /Cost \(army\).*1.*2/);
  for (const [setting, says] of [
    ["tables.airBonus=20", /nothing to change/],
    ["tables.airBonus=-1", /tables\.airBonus: .* must be from 0/],
    ["tables.airBonsu=null", /airBonus/],
    ["__proto__.turnLimit=3", /__proto__/],
  ]) {
    const { status, stderr } = change(setting);
    assert.equal(status, 2, setting);
    assert.match(stderr, says);
  }
  assert.match(start("other.json", "--game", "galax", "--rule-set", "set.json").stderr, /are for hive, not for galax/);
});

test("one number of a list brings the others along, and a trap is told with its remedy", () => {
  const { turnwright, json } = folder();
  const { stdout } = turnwright(
    ..."new g.json --game sectors --player Rome --player Gaul --rule tables.influencePrices.1=4".split(" "),
  );
  assert.match(stdout, /warning: .*--rule tradeLimit=\d+/);
  turnwright("amend", "g.json", "change-rules", "tables.influencePrices.3=9", "--reason", "Dearer");
  assert.deepEqual(json("g.json").state.houseRules.tables, { influencePrices: [2, 4, 4, 9] });
});
