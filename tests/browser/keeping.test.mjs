// What the browser may lose, and what the page says of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { viewFor } from "turnwright";
import { checkScreen, downloaded, press, sees, useSite } from "../support/browser.mjs";
import { importCampaign, resolveTurn, saved } from "../support/desk.mjs";
import { played, started } from "../support/games.mjs";
import { visit } from "../support/seat.mjs";

const site = useSite();
const DAY_MS = 86_400_000;

function clearStore(page) {
  return page.evaluate(() =>
    new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase("turnwright"), { onsuccess })).then(() => {}),
  );
}

async function listed(page) {
  await page.goto(`${site.host.url}#games`);
  await page.reload();
  await page.locator(".game-entry").first().waitFor();
  return page.locator(".game-entry").allInnerTexts();
}

test("a game is saved after its connection was closed, and after its store was cleared", async () => {
  const page = await (await site.profile()).newPage();
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...rest) {
      window.connection = this;
      return transaction.apply(this, rest);
    };
  });
  await page.goto(`${site.host.url}#open`);
  await importCampaign(site, started("galaxy2"), { page });
  await saved(page);
  await page.evaluate(() => connection.close());
  await resolveTurn(page, 1);
  await saved(page);
  await clearStore(page);
  await press(page, "Orders");
  await resolveTurn(page, 2);
  await saved(page);
  assert.match((await listed(page))[0], /Galaxy II, turn 3/);
});

test("a cleared save is told of, with or without a public view beside it", async () => {
  const page = await importCampaign(site, played(started("hive"), 1));
  await saved(page);
  await clearStore(page);
  await page.reload();
  await sees(page, /The saved game is not in this browser.*seven days.*only what the public sees/);
  await checkScreen(page, "missing-save");
  await press(page, "I am not the GM");
  await page.getByText("The saved game").waitFor({ state: "detached" });
  await page.goto(`${site.host.url}#save=1`);
  await page.getByRole("heading", { name: "The saved game is not in this browser" }).waitFor();
});

test("the list tells copies apart, says that they share their dice, and how old each export is", async () => {
  const campaign = started("galaxy2");
  const page = await importCampaign(site, campaign);
  await saved(page);
  const desk = page.url();
  await listed(page);
  assert.deepEqual(JSON.parse((await downloaded(page, "Export")).buffer), campaign);
  await page.goto(desk);
  await resolveTurn(page, 1);
  await saved(page);
  await page.goto(`${site.host.url}#open`);
  await importCampaign(site, campaign, { page });
  await saved(page);
  await page.clock.setFixedTime(Date.now() + 9.5 * DAY_MS);
  const [second, first] = await listed(page);
  assert.match(first, /copy 1 of 2\), turn 2.*share their dice.*Last exported 9 days ago, 1 turn back/s);
  assert.match(second, /copy 2 of 2\), turn 1.*share their dice.*Never exported/s);
  await sees(page, "Safari does after seven days without a visit");
  await checkScreen(page, "games-copies");
});

test("games that were made from one seed keep their own orders, and their own places in the list", async () => {
  const page = await (await site.profile()).newPage();
  const views = [started("hive"), started("sectors"), started("hive", ["Rome", "Troy"])].map(({ state }) =>
    viewFor(state, "Rome"),
  );
  assert.equal(new Set(views.map(({ id }) => id)).size, 1);
  const box = page.getByRole("textbox", { name: "Orders of Rome" });
  for (const [index, view] of views.entries()) {
    await visit(site, page, view);
    assert.equal(await box.inputValue(), "");
    await box.fill(`// game ${index}`);
  }
  await visit(site, page, views[0]);
  assert.equal(await box.inputValue(), "// game 0");
  assert.equal((await listed(page)).length, 3);
});
