// Hive, GALAX and Sectors in a thread, through real forum renderers.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as api from "turnwright";
import { shown } from "../support/forums.mjs";
import { GAMES, started } from "../support/games.mjs";
import { ROOT } from "../support/server.mjs";
import { postedBy } from "../support/thread.mjs";

const OPEN = GAMES.filter(({ openBoard }) => openBoard);
const NAMES = [
  "[b]Rome :)",
  "*Carthage*",
  "@Gaul",
  ..."DEFGHJKLM".split("").map((letter) => `House ${letter}${letter}`),
];

for (const { id, maxPlayers } of OPEN) {
  const names = NAMES.slice(0, id === "hive" ? 12 : Math.min(4, maxPlayers));

  test(`${id}: ${names.length} players reach one turn through every forum, and it is a GM's update`, () => {
    const view = api.withoutGm(started(id, names).state);
    const { sealed, lines } = postedBy(view);
    const { update, doubts } = api.readThread(view, lines.join("\n"));
    const { ok, warnings } = api.verifyUpdate(update);
    assert.deepEqual([ok, warnings, doubts, api.checkStored(update)], [true, [], [], "update"]);
    const ordered = sealed.map(({ secret: { player, orders } }) => ({ player, orders })).filter(({ orders }) => orders);
    assert.ok(ordered.length > 1);
    assert.deepEqual(update.report.proof.orders, ordered);
    for (const { id: destination } of api.listDestinations()) {
      const seen = lines.map((line) => shown(destination, line));
      assert.deepEqual(
        seen.map(({ text }) => text.trim()),
        lines,
        destination,
      );
      assert.deepEqual(
        api.readThread(
          view,
          seen
            .map(({ html }) => html)
            .reverse()
            .join("<hr>"),
        ).update,
        update,
      );
    }
    assert.match(api.renderPosts(view, { destination: "mail" }).join(), /This game has no GM/);
    assert.doesNotMatch(api.renderPosts(update, { destination: "mail" }).join(), /\bGM\b|next turn's dice/);
  });

  test(`${id}: a frozen thread plays its turn, and a frozen secret opens its seal`, () => {
    const frozen = JSON.parse(readFileSync(join(ROOT, "tests/frozen/thread-1", `${id}.json`), "utf8"));
    const view = api.decodeState(frozen.link);
    const { seats, doubts, update } = api.readThread(view, frozen.thread.join("\n"));
    assert.deepEqual(
      [seats.map(({ status }) => status), doubts],
      [["opened", "opened", "skipped", "removed", "leaves"], []],
    );
    assert.deepEqual([update.report.entropy, update.report.proof.orders], [frozen.entropy, frozen.orders]);
    const unopened = frozen.thread.filter((line) => !line.includes("Rome opens"));
    const reopened = [...unopened, ...api.openTurn(view, frozen.secret, unopened.join("\n"))];
    assert.deepEqual(api.readThread(view, reopened.join("\n")).update, update);
  });
}

test("a long opening comes in parts that fit Discord, and counts only when all are there", () => {
  const view = api.withoutGm(started("hive").state);
  const { secret } = api.sealTurn(view, "Rome", "");
  // No first turn has so many orders, so the seal is made here as the manual describes it.
  const orders = Array.from({ length: 900 }, (_, at) => `move ${(at * at * 7919) % 104729}`).join("\n");
  const { position } = api.readThread(view, "");
  const seal = hash(
    "turn seal",
    Buffer.from(position, "hex"),
    [0],
    Buffer.from(secret.salt.slice(0, 32), "hex"),
    orders,
  ).slice(0, 32);
  const other = api.sealTurn(view, "Carthage", "");
  const head = other.seal.split("tw1 ")[1].slice(0, 16);
  const code = `${head}00010010${seal}`;
  const seals = `tw1 ${code}${hash("thread line", Buffer.from(code, "hex")).slice(0, 8)}\n${other.seal}\n`;
  const parts = api.openTurn(view, { ...secret, orders, seal }, seals);
  assert.ok(parts.length > 2 && parts.every(({ length }) => length < 2000));
  const read = (some) => api.readThread(view, seals + some.join("\nCarthage, today at 12:00\n"));
  assert.equal(read(parts.toReversed()).seats[0].status, "opened");
  const lacking = read(parts.slice(1));
  assert.deepEqual([lacking.seats[0].status, lacking.doubts[0].kind], ["sealed", "damaged"]);
});

test("a secret board cannot be played in a thread", () => {
  assert.throws(() => api.withoutGm(started("galaxy2").state), { code: "not-in-view" });
});

function hash(...parts) {
  const sum = createHash("sha256");
  for (const part of parts.map((each) => Buffer.from(each))) {
    sum.update(new BigUint64Array([BigInt(part.length)])).update(part);
  }
  return sum.digest("hex");
}
