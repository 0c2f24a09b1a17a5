// Games against bots, and among people at one screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { auditHistory, encodeState } from "turnwright";
import { checkScreen, downloaded, press, sees, useSite } from "../support/browser.mjs";
import { ruleSet } from "../support/own-rules.mjs";
import { openTab, PHONE } from "../support/seat.mjs";
import { atTurn, endAnyway, ordersBox, type } from "../support/solo.mjs";

const site = useSite();
const control = (page, player) => page.getByLabel(`Who plays ${player}`);

test("a game starts at once, is played from a hint, survives a reload, and is taken back", async () => {
  const page = await (await site.profile(PHONE)).newPage();
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.asked = [];
    Worker.prototype.postMessage = function (request) {
      window.asked.push([request.name, request.args[1], request.args[2]?.level].join(" ").trim());
      postMessage.call(this, request);
    };
  });
  await page.goto(`${site.host.url}#play=sectors`);
  await sees(page, "You are Aurora");
  await checkScreen(page, "solo-welcome");
  await press(page, "Hint");
  await press(page, /^Add: /);
  await page.getByRole("button", { name: "Added" }).first().waitFor();
  await checkScreen(page, "solo-hint");
  await press(page, "Use this turn");
  assert.deepEqual(await page.evaluate(() => asked), ["suggestOrders Borealis strong", "hint Aurora"]);
  await openTab(page, "Text");
  const orders = await ordersBox(page).inputValue();
  assert.match(orders, /influence/);
  await openTab(page, "Map");
  await press(page, "Market");
  await press(page, "End turn");
  await atTurn(page, 2);
  assert.equal(await page.locator(".board-sheet").count(), 0, "a new turn closes the market");
  await sees(page, /^You settled/);

  await type(page, "pass");
  await page.reload();
  await atTurn(page, 2);
  await openTab(page, "Text");
  assert.equal(await ordersBox(page).inputValue(), "pass");
  await page.goto(`${site.host.url}#play=sectors`);
  await page.getByRole("link", { name: "Go on with turn 2" }).click();
  await openTab(page, "More");
  await press(page, "Take back turn 1");
  await atTurn(page, 1);
  await openTab(page, "Text");
  assert.equal(await ordersBox(page).inputValue(), orders);

  const address = page.url();
  await page.getByRole("link", { name: "My games" }).click();
  await press(page, "Delete");
  await press(page, "Delete the game");
  await page.locator(".game-entry").waitFor({ state: "detached" });
  await page.goto(address);
  await sees(page, "This game is not in this browser.");
});

test("people at one screen see neither the orders nor the empire of the one before", async () => {
  const page = await site.open("opponents=galaxy2");
  await control(page, "Aurora").selectOption("Easy bot");
  await sees(page, "At least one player must be a person.");
  await control(page, "Aurora").selectOption("A person");
  await control(page, "Borealis").selectOption("A person");
  await press(page, "Remove Draco");
  await checkScreen(page, "solo-lobby");
  await press(page, "Remove Cygnus");
  await press(page, "Start a new game");

  const isHidden = async () => assert.doesNotMatch(await page.content(), /Hideout|Aurora Prime Guard/);
  await press(page, "I am Aurora");
  await sees(page, "Earliest day of victory (15)");
  await type(page, 'build barracks on Aurora Prime named "Hideout"');
  await press(page, "End turn");
  await sees(page, "Pass the screen to Borealis");
  await isHidden();
  await checkScreen(page, "solo-hand-over");
  await page.reload();
  await press(page, "Change orders of Aurora");
  await press(page, "I am Aurora");
  assert.match(await ordersBox(page).inputValue(), /Hideout/);
  await press(page, "End turn");
  await press(page, "I am Borealis");
  assert.equal(await ordersBox(page).inputValue(), "");
  await isHidden();
  await endAnyway(page);
  await sees(page, "Turn 2. The others should look away.");
  await isHidden();
  await press(page, "I am Aurora");
  await press(page, "Forces");
  await page.locator(".galaxy2-position").getByText("Hideout").waitFor();
});

test("a GM's own setup is played to its summary, chart and replay, and a stale tab undoes nothing", async () => {
  const page = await site.open("new=sectors");
  await page.getByText("House rules").first().click();
  await page.getByRole("spinbutton", { name: /Turn limit/ }).fill("2");
  await press(page, "Play it at this screen");
  await control(page, "Borealis").selectOption("Easy bot");
  await press(page, "Play");
  await atTurn(page, 1);
  const stale = await page.context().newPage();
  await stale.goto(page.url());
  await atTurn(stale, 1);
  await page.bringToFront();
  for (const turn of [1, 2]) {
    await atTurn(page, turn);
    await endAnyway(page);
  }
  await press(page, "Summary");
  await sees(page, "Borealis has won");
  // Aurora never left its home, whose one planet scores a point a turn.
  await page.getByRole("img", { name: /Aurora: 0 → 2; Borealis: 0 → \d+$/ }).waitFor();
  await checkScreen(page, "solo-summary");

  await stale.bringToFront();
  await endAnyway(stale);
  await sees(stale, "This game has gone on in another tab.");
  await sees(stale, "The game is over: Borealis wins.");

  await page.bringToFront();
  const file = (await downloaded(page, "Save it to share")).buffer.toString();
  assert.doesNotMatch(file, /"secret"/);
  assert.deepEqual(
    auditHistory(JSON.parse(file)).map(({ verdict }) => verdict),
    ["holds", "holds"],
  );
  await press(page, "Watch it");
  await sees(page, "The public history: 2 turns");
  await page.goBack();
  await press(page, "Play again");
  await atTurn(page, 1);
  await sees(page, /Turn limit/);
});

test("a game at this screen shows a GM's own numbers, and keeps them over a reload", async () => {
  const houseRules = { tables: { hulls: { gunboat: { hits: 77 } } } };
  const page = await site.open(encodeState({ ...ruleSet("galax"), houseRules }));
  await press(page, "Start a game with these rules");
  await press(page, "Play it at this screen");
  await press(page, "Play");
  await atTurn(page, 1);
  await page.reload();
  await press(page, "Fleets");
  await sees(page, "77/77 hits");
  await page.getByRole("link", { name: "Rules", exact: true }).first().click();
  await sees(page.locator(".rules-own"), /Hits \(gunboat\): 77/i);
});

test("a blocked store is told, and the game goes on", async () => {
  const page = await (await site.profile()).newPage();
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await page.goto(`${site.host.url}#play=galax`);
  await endAnyway(page);
  await atTurn(page, 2);
  await sees(page, "lasts only while the tab is open");
});
