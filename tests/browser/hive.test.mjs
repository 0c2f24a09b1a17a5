import assert from "node:assert/strict";
import { test } from "node:test";
import { amend, encodeState, newGame, viewFor } from "turnwright";
import { checkScreen, press, sees, useSite } from "../support/browser.mjs";

const site = useSite();
const hex = (page, name) => page.locator(`[data-hex="${name}"]`);
const HOSTILE = "<img src=x onerror=alert(1)>";

/** Athens at B2, beside the top left corner, with a sea at C2 and an enemy at A1. */
function seat() {
  const map = Array.from({ length: 17 }, (_, row) => (row === 1 || row === 2 ? "..~~~~" : "").padEnd(26, "."));
  const players = [
    { name: "Athens", capitol: "B2" },
    { name: HOSTILE, capitol: "M9" },
  ];
  const changes = [
    { op: "set-units", hex: "B2", armies: 5, cavalry: 2, airwings: 1 },
    { op: "set-units", hex: "B1", player: "Athens", armies: 3 },
    { op: "set-building", hex: "B1", building: "town" },
    { op: "set-units", hex: "A1", player: HOSTILE, armies: 1 },
    { op: "set-building", hex: "A1", building: "fortress" },
    { op: "set-units", hex: "C2", player: "Athens", destroyers: 1, transports: 3, armies: 2 },
  ];
  const state = newGame({ game: "hive", seed: "page", map, players, houseRules: { startingCredits: 20 } });
  return encodeState(viewFor(amend(state, changes, "A position to play from"), "Athens"), { format: "packed" });
}

test("the calculator changes kind, and takes up the advice", async () => {
  const page = await site.open("calculator=hive");
  await sees(page, /^For 90% you need \d+ armies from 2 directions/);
  await checkScreen(page, "calculator");
  await press(page, "Attack with this force");
  await page
    .locator(".verdict")
    .getByText(/9\d(\.\d)?%/)
    .waitFor();
  await page.getByLabel("Kind of battle").selectOption("naval");
  await page.getByRole("img", { name: /The defender has Destroyers: 8/ }).waitFor();
  await sees(page, /^For 90% you need \d+ destroyers/);
});

test("clicks and keys on the map write orders, and arrows cross the wrap", async () => {
  const page = await site.open(seat());
  const orders = page.getByRole("textbox", { name: "Orders of Athens" });
  await hex(page, "B2").click();
  await press(page, "Buy 1 army");
  await page.getByRole("spinbutton", { name: "Send armies" }).fill("2");
  await hex(page, "A2").click();
  const map = page.getByRole("application");
  for (const key of ["ArrowRight", "ArrowUp", "Enter", "ArrowUp", "Enter"]) await map.press(key);
  const written = ["buy 1 army at B2", "move 2 armies from B2 to A2", "move 3 armies from B1 to B17"];
  assert.deepEqual((await orders.inputValue()).trim().split("\n"), written);
  // One arrow to A2, and two halves of one across the top edge.
  assert.equal(await page.locator(".hive-head").count(), 3);

  await orders.fill(`${written.join("\n")}\n2 cav B2 -> B1 -> A1\nairwing supports A1\nupgrade B1 to city`);
  await hex(page, "B2").click();
  await checkScreen(page, "seat");
  await hex(page, "A1").click({ force: true });
  assert.equal(await page.locator("svg.board img").count(), 0);
  assert.match(await page.locator(".hive-legend").textContent(), /<img src=x/);
});

test("units are the original's letters: small for armies, transports and cargo, capital for cavalry and destroyers", async () => {
  const page = await site.open(seat());
  assert.match(await hex(page, "B2").textContent(), /eB/);
  assert.match(await hex(page, "C2").textContent(), /Acb/);
  await press(page, "Numbers");
  assert.match(await hex(page, "C2").textContent(), /1d 3t2/);
});

test("a painted map and a picked start are those of the game", async () => {
  const page = await site.open("new=hive");
  const tool = page.getByLabel("Picking a hex");
  for (const [brush, name] of [
    ["paints sea", "E5"],
    ["paints land", "E6"],
    ["places the capitol of Aurora", "E6"],
  ]) {
    await tool.selectOption({ label: brush });
    await hex(page, name).click();
  }
  await checkScreen(page, "setup");
  await press(page, "Start the game");
  await page.getByRole("button", { name: "Start the game" }).waitFor({ state: "detached" });
  await hex(page, "E6").first().click();
  await sees(page, "E6: a province of Aurora; the capitol of Aurora.");
  await hex(page, "E5").first().click();
  await sees(page, "E5: sea.");
});
