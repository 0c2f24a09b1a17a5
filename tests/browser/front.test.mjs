// The bare address.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { shortestFragment, viewFor } from "turnwright";
import { checkScreen, press, sees, useSite } from "../support/browser.mjs";
import { saved } from "../support/desk.mjs";
import { GAMES, started } from "../support/games.mjs";
import { DIST } from "../support/server.mjs";

const site = useSite();

test("with no engine at all, and within 250 KB, it shows each game and three ways into it", async (t) => {
  const page = await (await site.profile()).newPage();
  await page.route(/\.wasm$/, (route) => route.abort());
  await page.goto(site.host.url);
  await sees(page, "Play four strategy games against bots");
  for (const { id, name, minPlayers, maxPlayers } of GAMES) {
    const card = page.locator(".front-game", { has: page.getByRole("heading", { name, exact: true }) });
    await sees(card, new RegExp(`${minPlayers}–${maxPlayers} players · about \\d+–\\d+ turns`));
    await card.getByRole("img").evaluate((image) => image.decode());
    const links = await card.getByRole("link").evaluateAll((all) => all.map(({ hash }) => hash));
    assert.deepEqual(
      links,
      ["learn", "rules", "play", "calculator", "new"].map((screen) => `#${screen}=${id}`),
    );
  }
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const names = ["index.html", ...fetched.filter((url) => url.endsWith(".js")).map((url) => basename(url))];
  const kilobytes = names.reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name))).length, 0) / 1000;
  t.diagnostic(`${Math.ceil(kilobytes)} KB`);
  assert.ok(kilobytes <= 250);
  await checkScreen(page, "front");
  await page.emulateMedia({ colorScheme: "dark" });
  await press(page, "Български");
  await checkScreen(page, "front-dark-bulgarian");
});

test("a returning visitor sees their games first, the latest at the top, and goes on with a tap", async () => {
  const page = await site.open(shortestFragment(started("hive").state));
  await press(page, "Save it in this browser");
  await saved(page);
  await page.goto(`${site.host.url}#${shortestFragment(viewFor(started("sectors", undefined, "other").state, null))}`);
  await page.locator('.seat[aria-busy="false"]').waitFor();
  await page.getByRole("link", { name: "Turnwright" }).click();
  await page.getByRole("heading", { name: "Your games", level: 1 }).waitFor();
  const own = page.locator(".front-own a");
  const [first, second] = await own.allInnerTexts();
  assert.match(first, /Sectors\s+You play by post\s+turn 1/);
  assert.match(second, /Hive\s+You run it\s+turn 1/);
  await checkScreen(page, "front-returning");
  await own.nth(1).click();
  await page.locator(".desk").waitFor();
});
