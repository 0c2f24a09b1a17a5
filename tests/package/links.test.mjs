import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeState, shortestFragment, workBattle } from "turnwright";
import { GAMES } from "../support/games.mjs";
import { fullGame, LONGEST, updatesOf } from "../support/links.mjs";

test("a battle's own dice are used unless the call gives others", () => {
  const battle = { game: "hive", attacker: "1 army", defender: "2 armies" };
  const sides = { attacker: { name: "Rome", color: "red" } };
  const stored = decodeState(shortestFragment({ ...battle, dice: { seed: "dawn" }, sides }));
  assert.deepEqual(workBattle(stored), workBattle(battle, { seed: "dawn" }));
  assert.equal(workBattle(stored, { seed: "dusk" }).seed, "dusk");
  assert.throws(() => workBattle({ ...battle, dice: { rolls: [] } }), { code: "roll-needed" });
  assert.throws(() => workBattle({ ...battle, dice: { sead: "1" } }), { code: "unknown-key", path: "dice.sead" });
  assert.throws(() => workBattle({ ...battle, dice: { seed: "1", rolls: [1] } }), { code: "conflicting-options" });
});

for (const { id } of GAMES) {
  test(`${id}: through turn 20 of a full game, each link is short enough and loses nothing`, () => {
    const campaign = fullGame(id, "links");
    for (const update of campaign.turns.flatMap((_, index) => updatesOf(campaign, index))) {
      for (const [kind, value] of Object.entries({ position: update.next, turn: update })) {
        const link = shortestFragment(value);
        assert.ok(link.length <= LONGEST[kind], `turn ${update.report.turn}: a ${kind} of ${link.length}`);
        assert.deepEqual(decodeState(`See <https://example.org/#${link}&seat=Rome>.`), value);
      }
    }
  });
}
