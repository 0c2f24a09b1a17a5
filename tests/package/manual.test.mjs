// Runs the examples of the README and the manual.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import * as api from "turnwright";
import { started } from "../support/games.mjs";
import { EXAMPLES, PAGES, textOf } from "../support/manual.mjs";
import { ROOT } from "../support/server.mjs";
import { COMMAND, output, scratch } from "../support/shell.mjs";

const gameOf = (page) => /^docs\/([a-z0-9]+)/.exec(page)[1];

const RUNNERS = {
  /** What it prints stands in the comments after `console.log`. */
  js({ code }) {
    const printed = output(ROOT, process.execPath, ["--input-type=module"], { input: code });
    assert.deepEqual(
      printed.trim().split("\n"),
      [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => line),
    );
  },
  /** `make test` is what runs this, and `make serve` has a test below. */
  sh({ code }) {
    if (code.startsWith("make ")) output(ROOT, "make", ["--dry-run", ...code.match(/(?<=^make )\w+/gm)]);
    else output(scratch(), "bash", ["-ec", code.replaceAll("npx turnwright", `"${process.execPath}" "${COMMAND}"`)]);
  },
  json({ code, detail }) {
    const call = { battle: api.workBattle, setup: api.newGame, advice: api.advise }[detail];
    assert.ok(call, "say which call takes it: battle, setup or advice");
    call(JSON.parse(code));
  },
  /** The attacker's line, then the defender's. */
  battle({ code, detail }) {
    const [attacker, defender] = code.split("\n");
    api.workBattle({ game: detail, attacker, defender });
  },
  /** Each line is an order of the page's game. It may name what a new game lacks, but its wording must be known. */
  orders({ code, page }) {
    const setup = EXAMPLES.find((example) => example.page === page && example.detail === "setup");
    const state = setup ? api.newGame({ seed: "manual", ...JSON.parse(setup.code) }) : started(gameOf(page)).state;
    const { orders, problems } = api.validateOrders(state, state.players[0].name, code);
    assert.deepEqual(
      problems.filter(({ code }) => ["unreadable", "negated", "conditional"].includes(code)),
      [],
    );
    assert.ok(orders.length + problems.length > 0);
  },
  /** The sentence above it names the order that it must read as. */
  message({ code, detail, page }) {
    const [, plain] = /reads as the one order `(.*)`/.exec(textOf(page));
    const read = (text) => api.validateOrders(started(detail).state, "Rome", text);
    assert.deepEqual(
      [read(code).problems, read(code).orders.map(({ reading }) => reading)],
      [[], [read(plain).orders[0].reading]],
    );
  },
  /** Runs as a doc test of the crate. */
  rust({ page }) {
    assert.ok(textOf("src/lib.rs").includes(`include_str!("../${page}")`));
  },
};

// The browser tests load the HTML.
for (const example of EXAMPLES.filter(({ kind }) => kind !== "html")) {
  test(example.place, () => {
    assert.ok(Object.hasOwn(RUNNERS, example.kind), `nothing runs an example of the kind "${example.kind}"`);
    RUNNERS[example.kind](example);
  });
}

test("make serve serves the page", async (t) => {
  const make = spawn("make", ["--silent", "--no-print-directory", "--old-file=site", "serve"], {
    cwd: ROOT,
    env: { ...process.env, PORT: "0" },
    detached: true,
  });
  t.after(() => process.kill(-make.pid));
  const [address] = /http:\S+/.exec(await once(make.stdout, "data"));
  assert.match(await (await fetch(address.replace("localhost", "127.0.0.1"))).text(), /<title>Turnwright/);
});

test("every link between the pages leads to a file", () => {
  for (const page of PAGES) {
    for (const [, target] of textOf(page).matchAll(/\]\((?!http|#)([\w./-]+)[^)]*\)/g)) {
      assert.ok(existsSync(join(ROOT, dirname(page), target)), `${page} links to ${target}`);
    }
  }
});
