// What is fetched, when, and what happens to a page whose files a redeploy has taken away.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { describeGame, encodeState, newGame, viewFor } from "turnwright";
import { press, sees, useSite } from "../support/browser.mjs";
import { useBlog } from "../support/hosts.mjs";
import { DIST, ROOT } from "../support/server.mjs";
import { scratch } from "../support/shell.mjs";

const site = useSite();
const blog = useBlog(site);

const ANSWER = "with 16 battalions left to the attacker's 26";
const isOptimised = existsSync(join(ROOT, "pkg/src/generated/hive/release.built"));
const built = (name) => readFileSync(join(DIST, name));
const packed = (game) => encodeState(describeGame(game).sampleBattle, { format: "packed" });
const blankPage = async () => (await site.profile()).newPage();

const post = (elements) => blog.post(blog.script + elements);

/** The site's files that a page had asked for when it gave its first answer. */
async function beforeFirstAnswer(address) {
  const page = await blankPage();
  await page.addInitScript(() => {
    addEventListener("turnwright-result", () => (window.answeredAt ??= performance.now()), { capture: true });
  });
  await page.goto(address);
  await page.waitForFunction(() => window.answeredAt);
  // A request is listed only once it has ended.
  await page.waitForLoadState("networkidle");
  const fetched = await page.evaluate(() =>
    performance.getEntries().flatMap(({ name, startTime }) => (startTime < window.answeredAt ? name : [])),
  );
  const own = fetched.filter((url) => url.startsWith(site.host.url));
  return own.map((url) => basename(new URL(url).pathname.replace(/\/$/, "/index.html")));
}

// The games take turns at the two kinds of address.
for (const [index, { id }] of describeGame().entries()) {
  const places = [
    ["the site", 250, () => `${site.host.url}#${index % 2 ? packed(id) : `calculator=${id}`}`],
    ["a blog", 200, () => post(`<turnwright-battle state="${packed(id)}"></turnwright-battle>`)],
  ];
  for (const [place, limit, address] of places) {
    test(`${id} on ${place}: the first answer needs that game's files alone, and at most ${limit} KB`, async (t) => {
      const names = await beforeFirstAnswer(address());
      const engines = names.filter((name) => name.endsWith(".wasm"));
      assert.match(engines.join(), new RegExp(`^battles-${id}-\\w+\\.wasm$`));
      assert.equal(names.filter((name) => /^\w+-battle-/.test(name)).length, 1);
      const kilobytes = names.reduce((sum, name) => sum + gzipSync(built(name)).length, 0) / 1000;
      t.diagnostic(`${Math.ceil(kilobytes)} KB in ${names.length} files`);
      if (isOptimised) assert.ok(kilobytes <= limit);
    });
  }
}

/** Keeps the requests for `pattern` waiting. The result lets them through. */
async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

test("the engine is asked for before any module has arrived", async () => {
  for (const address of [`${site.host.url}#calculator`, post("<turnwright-battle></turnwright-battle>")]) {
    const page = await blankPage();
    const release = await holdBack(page, /\/(site|embed)-[^/]*\.js$/);
    await Promise.all([page.waitForRequest(/battles-galaxy2-/), page.goto(address, { waitUntil: "commit" })]);
    release();
    await sees(page, ANSWER);
  }
});

test("until the full engine is there, calculators and rules work, and other screens wait for it", async () => {
  const page = await blankPage();
  const release = await holdBack(page, /full-\w+\.wasm$/);
  await page.goto(`${site.host.url}#calculator`);
  await sees(page, ANSWER);
  await page.getByRole("link", { name: "Hive" }).click();
  await press(page, "Roll it");
  await page.waitForURL(/seed.*hive/);
  await page.getByRole("link", { name: "Rules" }).click();
  await page.locator(".manual").first().waitFor();
  await page.getByRole("link", { name: "Open", exact: true }).click();
  await sees(page, "Loading…");
  release();
  await sees(page, "Open a link or a file");
});

test("a screen that cannot be downloaded says so, and opens on a second try", async () => {
  const page = await blankPage();
  await page.route(/full-\w+\.wasm$/, (route) => route.abort());
  await page.goto(`${site.host.url}#open`);
  await sees(page, "could not be loaded");
  await page.unrouteAll();
  await press(page, "Try again");
  await sees(page, "Open a link or a file");
});

test("a game's language ends with that game", async () => {
  const game = newGame({ game: "sectors", language: "bg", players: [{ name: "Ана" }, { name: "Борис" }], seed: "1" });
  const page = await site.open(encodeState(viewFor(game, null), { format: "packed" }));
  await page.locator('html[lang="bg"]').waitFor();
  await page.evaluate(() => (location.hash = "calculator=hive"));
  await sees(page, "The attacker wins");
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
});

/** A loader of an earlier version: it names files that are no longer there. */
const outdated = (name) => String(built(name)).replace(/\b(site|embed|battles|full)-(?=[\w-]+\.(js|wasm))/g, "gone-");

for (const [script, address] of [
  ["turnwright.js", () => post("<turnwright-battle></turnwright-battle>")],
  ["start.js", () => `${site.host.url}#calculator`],
]) {
  test(`a ${script} from before a redeploy goes over to the new files`, async () => {
    const page = await blankPage();
    const stale = { body: outdated(script), contentType: "text/javascript" };
    await page.route(`**/${script}`, (route) => route.fulfill(stale), { times: 1 });
    await Promise.all([page.waitForRequest(/gone-/), page.goto(address(), { waitUntil: "commit" })]);
    await sees(page, ANSWER);
    assert.equal(await page.getByText("could not be").count(), 0);
  });
}

test("the engine that release 0.1.0's script asks for is carried over from the live site, and no later one", async () => {
  const carriedFrom = async (url) => {
    const env = { ...process.env, SITE_DIR: scratch() };
    await promisify(execFile)("node_modules/.bin/tsx", ["scripts/carry-over.ts", url], { cwd: ROOT, env });
    return readdirSync(env.SITE_DIR).map((name) => [name, readFileSync(join(env.SITE_DIR, name), "utf8")]);
  };
  blog.pages["/live/turnwright.js"] = 'fetch(new URL("battles-65767389cc.wasm",folder))';
  blog.pages["/live/battles-65767389cc.wasm"] = "its engine";
  assert.deepEqual(await carriedFrom(`${blog.origin}/live`), [["battles-65767389cc.wasm", "its engine"]]);
  assert.deepEqual(await carriedFrom(site.host.url), []);
  assert.deepEqual(await carriedFrom(`${blog.origin}/never-deployed/`), []);
});
