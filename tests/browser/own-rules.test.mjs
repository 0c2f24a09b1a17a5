// A GM's own rules on the page: tables, saved sets, traps, corrections, and the balance lab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { encodeState, invite, newGame, simulate, startCampaign, updateFor } from "turnwright";
import { checkScreen, copied, press, sees, useSite } from "../support/browser.mjs";
import { exported, importCampaign, resolveTurn, saved, shownView } from "../support/desk.mjs";
import { OWN_RULES } from "../support/own-rules.mjs";

const site = useSite();
const players = [{ name: "Rome" }, { name: "Carthage" }];
const unfold = (page, start) => page.locator("summary", { hasText: RegExp(`^${start}`) }).click();
const box = (page, name) => page.getByRole("spinbutton", { name, exact: true });
const keptSetup = (page, game) => page.evaluate((key) => JSON.parse(localStorage[key]), `turnwright:setup ${game}`);

async function start(page) {
  await press(page, "Start the game");
  await page.waitForURL(/save=/);
  return shownView(page);
}

test("tables are edited, refused at their cell, saved under a name, and opened from a link", async () => {
  const gm = await site.open("new=galaxy2", { width: 360 });
  await unfold(gm, "Tables");
  await unfold(gm, "Army upgrades");
  const tanks = box(gm, "Attack (Tanks)");
  await tanks.fill("9999");
  assert.match(await gm.locator("tr", { has: tanks }).getByRole("alert").innerText(), /must be from .* not 9999/);
  assert.ok(await gm.getByRole("button", { name: "Start the game" }).isDisabled());
  await tanks.fill("6");
  await box(gm, "Defense (Tanks)").fill("7");
  await sees(gm, "2 changed");
  await checkScreen(gm, "tables-editor");
  await press(gm, "Put Defense (Tanks) back to 4");
  assert.equal(await box(gm, "Defense (Tanks)").inputValue(), "4");

  await unfold(gm, "Saved rules");
  await gm.getByLabel("Name for these rules").fill("Heavy <b>armour</b>");
  await press(gm, "Save");
  await press(gm, "Put every number back");
  assert.equal((await keptSetup(gm, "galaxy2")).houseRules, undefined);
  await gm.reload();
  await unfold(gm, "Saved rules");
  await press(gm, "Use Heavy <b>armour</b>");
  await sees(gm, "1 changed");
  await checkScreen(gm, "saved-rules");

  const other = await site.open(await copied(gm, "Copy link to Heavy <b>armour</b>"));
  await sees(other, "Heavy <b>armour</b>");
  await sees(other, /Attack \(Tanks\): 6\s+\(standard: 4\)/);
  await checkScreen(other, "rule-set");
  assert.match(await other.locator("a", { hasText: "How to play" }).getAttribute("href"), /houseRules=.*tanks/);
  assert.match(await other.locator(".numbers .differs").textContent(), /^6\s+standard: \(4\)$/);
  await press(other, "Save them in this browser");
  await press(other, "Start a game with these rules");
  await sees(other, "Saved rules (1)");
  assert.deepEqual((await start(other)).houseRules.tables, { upgrades: { tanks: { attack: 6 } } });
});

test("a trap is mended in one tap, and a list of numbers is written whole", async () => {
  const gm = await site.open("new=sectors");
  await gm.locator(".setup-warning").waitFor();
  await unfold(gm, "Tables");
  await gm.locator(".tables-editor details").evaluateAll((all) => all.map((fold) => fold.toggleAttribute("open")));
  await box(gm, "Price of the first extra influence").fill("1");
  await checkScreen(gm, "setup-warning");
  await gm.locator(".setup-warning button").click();
  assert.equal(await gm.locator(".setup-warning").count(), 0);
  const { tradeLimit, tables } = (await start(gm)).houseRules;
  assert.ok(tradeLimit > 0);
  assert.deepEqual(tables, { influencePrices: [1, 3, 4, 5] });
  await press(gm, "Publish");
  await press(gm, /^Reddit /);
  assert.match(await copied(gm, /^Copy/), /#rules=sectors&houseRules=\S*influencePrices/);
});

test("a map of Sectors is made to look the same from both homes", async () => {
  const gm = await site.open("new=sectors");
  await press(gm, "Make the starts identical");
  const { sectors } = (await start(gm)).world;
  // Turned half way round, the sectors come in the opposite order.
  const planets = sectors.map(({ planets }) => planets ?? []);
  assert.deepEqual(planets, planets.toReversed());
  assert.ok(planets.flat().length > 30);
});

test("one who signs up sees what differs, and builds a fleet of the GM's hulls", async () => {
  const houseRules = { tables: { hulls: { cruiser: { cost: 5 } } } };
  const player = await site.open(encodeState(invite({ game: "galax", scenario: "skirmish", players: [], houseRules })));
  await sees(player, /Cost \(cruiser\): 5\s+\(standard: 4\)/i);
  await sees(player, "+ cruiser (5)");
  await checkScreen(player, "sign-up-own-rules");
});

test("rules change at the desk from their present values, and the players are told", async () => {
  const state = newGame({ game: "hive", players, houseRules: OWN_RULES.hive, seed: "own" });
  const gm = await importCampaign(site, startCampaign(state));
  await press(gm, "Correct");
  await gm.getByLabel("Change", { exact: true }).selectOption("set-credits");
  await gm.getByRole("combobox", { name: "Nation" }).selectOption("Rome");
  await sees(gm, "Credits (now 10)");
  await gm.getByLabel("Change", { exact: true }).selectOption("change-rules");
  await unfold(gm, "Tables");
  await unfold(gm, "Units");
  await unfold(gm, "Bonuses");
  assert.equal(await box(gm, "Cost (army)").inputValue(), "2");
  await box(gm, "Cost (army)").fill("3");
  await press(gm, "Put Fortress bonus back to 50");
  await sees(gm, "Cost (army): 3 in place of 2");
  await gm.getByLabel(/^Reason/).fill("Armies were too cheap");
  await checkScreen(gm, "change-rules");
  await press(gm, "Make the change");
  await sees(gm, "Withdraw");
  await resolveTurn(gm, 1);
  await saved(gm);
  await gm.reload();
  const campaign = await exported(gm);
  assert.deepEqual(campaign.state.houseRules.tables, { units: { army: { cost: 3 } } });

  const player = await site.open(`${encodeState(updateFor(campaign, 0, null))}&seat=Rome`);
  await sees(player, "Fortress bonus: 50 in place of 25");
  await sees(player, /Cost \(army\): 3\s+\(standard: 1\)/);
  await press(player, /^Check/);
  await player.locator(".notice", { hasText: "Cost (army): 3 in place of 2" }).waitFor();
  await checkScreen(player, "seat-own-rules");
});

test("the lab's workers play the very games of `simulate`, beside the standard rules, and can be stopped", async () => {
  const gm = await site.open("new=galax");
  await unfold(gm, "Points a side");
  // On a small map and with a turn limit, the games have winners to count.
  for (const name of ["Map columns", "Map rows", "Turn limit"]) await box(gm, name).fill("10");
  await unfold(gm, "House rules");
  await gm.getByLabel("Sideslip").check();
  await gm.getByLabel("Games", { exact: true }).selectOption("20");
  await gm.getByLabel("Turns at most").selectOption("20");
  await press(gm, "Try this setup");
  await sees(gm, "40 of 40 games played");
  const setup = await keptSetup(gm, "galax");
  const { seed } = await gm.evaluate(() => JSON.parse(localStorage["turnwright:sign-up galax"]));
  const runs = [setup, { ...setup, houseRules: undefined }].map((each) =>
    simulate(each, { games: 20, turns: 20, seed }),
  );
  const shares = ["Aurora", "Borealis"].flatMap((player) => runs.map(({ wins }) => `${wins[player] * 5}%`));
  assert.notDeepEqual(shares, ["0%", "0%", "0%", "0%"]);
  assert.deepEqual((await gm.locator(".lab-shares dd b").allInnerTexts()).slice(0, 4), shares);
  await checkScreen(gm, "lab");

  await gm.getByLabel("Sideslip").uncheck();
  await sees(gm, "The setup has changed since these games.");
  await gm.getByLabel("Games", { exact: true }).selectOption("1000");
  await press(gm, "Try this setup");
  await sees(gm, /^[1-9]\d* of 1000 games played/);
  await press(gm, "Stop");
  await sees(gm, /^Stopped after [1-9]\d* of 1000 games/);
});
