// A browser that last ran an earlier release still has its games, drafts and seals.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { downloaded, press, sees, useSite } from "../support/browser.mjs";
import { filedOrders, resolveTurn, saved } from "../support/desk.mjs";
import { released } from "../support/games.mjs";
import { atTurn, ordersBox } from "../support/solo.mjs";

const site = useSite();
const profile = released("profile");
const orders = (page) => page.getByRole("textbox", { name: "Orders of Rome" }).inputValue();
const records = (store) => profile.database.stores.find(({ name }) => name === store).records;

/** Runs in the browser. */
async function restore({ localStorage: items, database }) {
  Object.assign(localStorage, items);
  const request = indexedDB.open(database.name, database.version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, records } of database.stores) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const [key, value] of records) store.put(value, keyPath ? undefined : key);
    }
  };
  await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  request.result.close();
}

async function reopen(fragment, stored = profile) {
  site.host.pages["/blank.html"] = "<!doctype html>";
  const page = await site.open(`${site.host.origin}/blank.html`);
  await page.evaluate(restore, stored);
  await page.goto(`${site.host.url}#${fragment}`);
  return page;
}

test("saved games are listed, open whole and play on", async () => {
  const page = await reopen("games");
  await sees(page, "Border Dispute");
  await page.getByRole("link", { name: "The Long Night" }).click();
  assert.equal(await filedOrders(page, "Rome"), "explore\ngrow all");
  await resolveTurn(page, 2);
  await saved(page);
  await page.getByRole("button", { name: "File", exact: true }).click();
  const exported = JSON.parse((await downloaded(page, "Export the campaign")).buffer);
  const [, stored] = records("campaigns").find(([, { game }]) => game === "galaxy2");
  assert.deepEqual([exported.start, exported.turns[0], exported.state.turn], [stored.start, stored.turns[0], 3]);
});

test("a GM's bookmark opens the desk, with the filed orders and a message not yet filed", async () => {
  const page = await reopen(profile.addresses.sectors);
  assert.equal(await filedOrders(page, "Rome"), "sell 1 food");
  assert.equal(await page.getByLabel("Paste a message as it came").inputValue(), "buy 2 metal, says somebody");
});

test("a player's seat and draft are kept", async () => {
  assert.equal(await orders(await reopen(profile.addresses.seat)), "buy 1 army\tat capitol\nhalf a thou");
});

test("a half-written setup is kept", async () => {
  assert.equal(await (await reopen("new=hive")).getByLabel(/^Title/).inputValue(), "Half set up");
});

test("a sealed plan opens when its answer comes", async () => {
  const page = await reopen(profile.addresses.answer);
  await sees(page, "The seal holds");
  await sees(page, "with 16 battalions left to the attacker's 26");
});

test("a game against a bot, its half-written orders, a lesson and a set of rules are kept", async () => {
  const page = await reopen("", JSON.parse(readFileSync(new URL("../frozen/solo-1/profile.json", import.meta.url))));
  await page.locator(".front-own a", { hasText: "GALAX" }).click();
  await atTurn(page, 2);
  assert.equal(await ordersBox(page).inputValue(), "Cruiser 1: 1");
  await press(page, "End turn");
  await atTurn(page, 3);
  await page.goto(`${site.host.url}#learn=sectors`);
  await sees(page, "Lesson 2 of 3");
  await page.goto(`${site.host.url}#new=hive`);
  await sees(page, "Saved rules (1)");
});
