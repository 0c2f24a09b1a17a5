// What any release stored must open whole. Add to tests/frozen; never edit it.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as api from "turnwright";
import { GAMES, played, started } from "../support/games.mjs";
import { ROOT } from "../support/server.mjs";

const FROZEN = join(ROOT, "tests/frozen");
const FORMAT = started("galaxy2").format;

/** Later releases may add keys, but lose none. */
function assertKeeps(actual, stored, path = "") {
  if (typeof stored !== "object" || !stored) return assert.equal(actual, stored, path);
  if (Array.isArray(stored)) assert.equal(actual?.length, stored.length, path);
  for (const key in stored) assertKeeps(actual?.[key], stored[key], `${path}.${key}`);
}

test("today's format is frozen for every game", () => {
  for (const { id } of GAMES)
    assert.ok(existsSync(join(FROZEN, `format-${FORMAT}`, id)), `run node tests/support/freeze.mjs for ${id}`);
});

const formats = readdirSync(FROZEN).filter((name) => name.startsWith("format-"));

for (const folder of formats.flatMap((format) =>
  readdirSync(join(FROZEN, format)).map((game) => `${format}/${game}`),
)) {
  const text = (name) => readFileSync(join(FROZEN, folder, name), "utf8");
  const json = (name) => JSON.parse(text(name));
  const expected = json("expected.json");

  test(`${folder}: a battle's links give its seeded result`, () => {
    for (const link of ["battle-json.link", "battle-packed.link"])
      assertKeeps(api.workBattle(api.decodeState(text(link)), { seed: "frozen" }), expected.battle);
  });

  test(`${folder}: a state opens whole, and its next turn comes out as it did`, () => {
    const state = json("state.json");
    assertKeeps(api.amend(state, [{ op: "name-entropy", source: state.entropySource }], "None").world, state.world);
    assertKeeps(api.standings(state), expected.standings);
    assertKeeps(api.standings(api.resolveTurn(state, expected.orders).state), expected.standingsAfter);
  });

  test(`${folder}: a campaign opens, tells its turns, redoes one and plays on`, () => {
    const campaign = api.openCampaign(json("campaign.json"));
    assertKeeps(campaign, json("campaign.json"));
    for (const { report } of campaign.turns) assert.match(api.renderReport(report), RegExp(`${report.turn}\\n`));
    assert.deepEqual(api.verifyCampaign(campaign), []);
    assertKeeps(api.standings(api.redoTurn(campaign).state), expected.standingsAfter);
    assert.equal(played(campaign, 1).state.turn, expected.turn + 1);
  });

  test(`${folder}: a player's links open, and take that player's orders`, () => {
    const [view, update] = [api.decodeState(text("view-json.link")), api.decodeState(text("update-packed.link"))];
    assert.deepEqual([api.checkStored(view), api.checkStored(update)], ["view", "update"]);
    assertKeeps(api.viewFor(json("state.json"), "Rome"), view);
    assertKeeps(update.next, view);
    const { orders } = expected.orders.find(({ player }) => player === "Rome");
    assert.equal(api.validateOrders(view, "Rome", orders).ok, true);
  });

  test(`${folder}: a seal opens`, () => {
    const { seal, opening } = json("seal.json");
    assert.deepEqual(api.openSeal(seal, opening), api.decodeState(text("battle-packed.link")));
  });

  test(`${folder}: the same files from a newer format are refused as that`, () => {
    const newer = (name) => ({ ...json(name), format: FORMAT + 1, unheardOf: true });
    const refusal = { code: "newer-format", message: /newer/ };
    assert.throws(() => api.standings(newer("state.json")), refusal);
    assert.throws(() => api.openCampaign(newer("campaign.json")), refusal);
    assert.throws(() => api.decodeState(text("battle-packed.link").replace(/=\d+\./, "=99.")), refusal);
  });
}

for (const file of readdirSync(join(FROZEN, "sign-up-1"))) {
  test(`sign-up-1/${file}: an entry gets its seat, with its colour and start`, () => {
    const { invitation, entry, player } = JSON.parse(readFileSync(join(FROZEN, "sign-up-1", file), "utf8"));
    const admission = api.admitEntry(api.decodeState(invitation), api.findEntries(entry)[0].entry);
    assert.deepEqual([admission.player, admission.clashes], [player, []]);
  });
}

for (const game of readdirSync(join(FROZEN, "rules-1"))) {
  test(`rules-1/${game}: a link to a GM's own rules opens, and starts a game with its numbers`, () => {
    const text = (name) => readFileSync(join(FROZEN, "rules-1", game, name), "utf8");
    const [opened, { set, numbers }] = [api.decodeState(text("set.link")), JSON.parse(text("expected.json"))];
    assert.deepEqual([api.checkStored(opened), opened], ["rules", set]);
    const { houseRules } = api.newGame({
      game,
      players: [{ name: "A" }, { name: "B" }],
      houseRules: opened.houseRules,
    });
    assertKeeps(houseRules, set.houseRules);
    const described = api.describeGame(game, { houseRules }).numbers;
    assertKeeps(Object.fromEntries(described.map(({ path, value }) => [path, value])), numbers);
  });
}

for (const game of readdirSync(join(FROZEN, "packing-2"))) {
  test(`packing-2/${game}: its links hold the very values that format 1 has frozen`, () => {
    const text = (folder, name) => readFileSync(join(FROZEN, folder, game, name), "utf8");
    const plain = { "state.link": "state.json", "update.link": "update-packed.link", "campaign.link": "campaign.json" };
    for (const [link, name] of Object.entries(plain)) {
      assert.match(text("packing-2", link), /^packed=2\./);
      assert.deepEqual(api.decodeState(text("packing-2", link)), api.parseFile(text("format-1", name)));
    }
  });
}

test("packing 2's dictionary is as it was, to the byte", () => {
  const hash = createHash("sha256").update(readFileSync(join(ROOT, "src/links/columns/dictionary.txt")));
  assert.equal(hash.digest("hex"), "27399de48a6a5f1d884ad6934fff67ad0839f65e0d8da334f137cb3598286539");
});

test("letters-1: a battle that is half fought by letter goes on to its end, and the final check passes", () => {
  const open = (name) => api.parseFile(readFileSync(join(FROZEN, "letters-1", name), "utf8"));
  for (const name of readdirSync(join(FROZEN, "letters-1"))) api.checkFile(open(name));
  assert.equal(api.takeLetter(open("organiser.json"), open("founding.link")).arrival, "twice");
  assert.equal(api.takeLetter(open("gaul.json"), open("attack.link")).arrival, "twice");
  assert.equal(api.foundEmpire(open("galaxy.link"), { name: "Gaul" }).player, "Gaul");

  const rome = api.takeLetter(open("rome.json"), open("defence.link")).file;
  const gaul = api.takeLetter(open("gaul.json"), api.describeEmpire(rome).outgoing[0].letter).file;
  // 14 beat 10 by 4, so the winner loses half less 4, and the loser half, 4 more, and 3 to the winner's Frigate.
  const squadrons = (file, seat) => api.describeEmpire(file).update.next.world.empires[seat].forces[1].battalions;
  assert.deepEqual([squadrons(rome, 0), squadrons(gaul, 1)], [0, 11]);
  assert.notEqual(api.checkGalaxy([rome, gaul]).verdict, "differs");
});
