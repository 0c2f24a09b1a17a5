// Runs the examples of the README and the manual, and checks what each gives.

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
const referenceOf = (page) => page.replace(/(\.bg)?\.md$/, "-reference$&");

const CALLS = { workBattle: api.workBattle, battleOdds: api.battleOdds, advise: api.advise };

/** `actual` has all that is `stated`. Numbers agree to as many places as are stated. */
function assertHas(actual, stated, path) {
  if (typeof stated === "number" && !Number.isInteger(stated))
    assert.equal(Number(actual?.toFixed(String(stated).split(".")[1].length)), stated, path);
  else if (typeof stated !== "object" || !stated) assert.equal(actual, stated, path);
  else for (const key in stated) assertHas(actual?.[key], stated[key], `${path}.${key}`);
}

/** The sentence under a battle or a question names a call and part of its result. */
function checkStated({ following }, argument) {
  const [, call, stated] = /^\s*`(\w+)` [^`]+ `(\{[^`]*\})`/.exec(following) ?? [];
  assert.ok(call, 'follow the example with a sentence such as: `battleOdds` gives `{ "attacker": 0.62 }`.');
  assertHas(CALLS[call](argument), JSON.parse(stated), call);
}

function checkSetup(setup) {
  const { game, language = "en", houseRules = {} } = setup;
  const players = setup.players.map(({ name, color }) => (color ? { name, color } : { name }));
  const state = api.newGame(setup);
  assertHas(state, { game, language, houseRules, players, turn: 1 }, "newGame");
  assert.equal(Object.keys(api.standings(state)).length, players.length);
}

const RUNNERS = {
  /** What it prints stands in the comments after `console.log`. */
  js({ code }) {
    const printed = output(ROOT, process.execPath, ["--input-type=module"], { input: code });
    assert.deepEqual(
      printed.trim().split("\n"),
      [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => line),
    );
  },
  /** Part of what each command prints stands in the comment after it. `make serve` has a test below. */
  sh({ code }) {
    if (code.startsWith("make ")) return output(ROOT, "make", ["--dry-run", ...code.match(/(?<=^make )\w+/gm)]);
    const folder = scratch();
    for (const line of code.split("\n").filter(Boolean)) {
      const printed = output(folder, "bash", [
        "-ec",
        `exec 2>&1; ${line.replaceAll("npx turnwright", `"${process.execPath}" "${COMMAND}"`)}`,
      ]);
      const [, promised] = line.split(/ +# /);
      if (promised) assert.ok(printed.includes(promised), `${line}\nprinted ${printed}`);
      else assert.equal(printed, "", `say in a comment what this prints: ${line}`);
    }
  },
  json(example) {
    const argument = JSON.parse(example.code);
    if (example.detail === "setup") checkSetup(argument);
    else checkStated(example, argument);
  },
  /** The attacker's line, the defender's, and perhaps the dice. The summary is quoted below, or else the chance. */
  battle({ code, detail, following, page }) {
    const [attacker, defender, dice] = code.split("\n");
    const [battle, quoted] = [{ game: detail, attacker, defender }, /^\s*> (.*)/.exec(following)?.[1]];
    const options = { rolls: dice.match(/\d+/g)?.map(Number), language: page.endsWith(".bg.md") ? "bg" : "en" };
    if (dice || !api.describeGame(detail).rollsDice) assert.equal(api.workBattle(battle, options).summary, quoted);
    else assert.match(quoted, new RegExp(` ${Math.round(api.battleOdds(battle).attacker * 100)}%`));
  },
  /**
   * Each line is an order of the page's game, and gives a reading that reads back as itself. If it names what a new
   * game lacks it is refused by a rule, never for its wording. A line that ends in a colon is a heading.
   */
  orders({ code, page }) {
    const setup = EXAMPLES.find((example) => example.page === referenceOf(page) && example.detail === "setup");
    const state = setup ? api.newGame({ seed: "manual", ...JSON.parse(setup.code) }) : started(gameOf(page)).state;
    const validate = (text) => api.validateOrders(state, state.players[0].name, text);
    const readings = ({ orders }) => orders.map(({ reading }) => reading);
    for (const line of code.split("\n").filter((line) => line && !line.endsWith(":"))) {
      const read = validate(line);
      const misread = read.problems.filter(({ code }) => ["unreadable", "negated", "conditional"].includes(code));
      const ignored = read.passedOver.filter(({ as }) => as !== "heading");
      assert.deepEqual([line, misread, ignored], [line, [], []]);
      assert.ok(read.orders.length + read.problems.length > 0, `nothing came of: ${line}`);
      assert.deepEqual(readings(validate(readings(read).join("\n"))), readings(read), line);
    }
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
