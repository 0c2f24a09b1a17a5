// The desk loses nothing that the GM entered, files nothing for the wrong player, and says nothing untrue.

import assert from "node:assert/strict";
import { test } from "node:test";
import { amendCampaign, decodeState, headOrders, submitOrders, viewFor } from "turnwright";
import { checkScreen, copied, press, sees, useSite } from "../support/browser.mjs";
import {
  exported,
  filedOrders,
  importCampaign,
  link,
  paste,
  publish,
  resolveTurn,
  saved,
  shownView,
  writeOrders,
} from "../support/desk.mjs";
import { played, started } from "../support/games.mjs";

const site = useSite();
const THREE = ["Rome", "Carthage", "Troy"];
const inboxOf = ({ inbox }) => Object.fromEntries(inbox.map(({ player, orders }) => [player, orders]));

/** Fills in the form of a correction. Each value goes to the field of that name. */
async function correct(page, op, values, reason = "A slip") {
  await press(page, "Correct");
  await page.getByLabel("Change").selectOption(op);
  for (const [name, value] of Object.entries(values)) {
    const list = page.locator(".desk section").first().getByRole("combobox", { name, exact: true });
    await ((await list.count())
      ? list.selectOption(value)
      : page.getByLabel(new RegExp(`^${name}($|[ ,])`)).fill(value));
  }
  await page.getByLabel(/^Reason/).fill(reason);
}

async function roll(page, rolls) {
  await page.getByLabel(/^Roll a d6/).fill(rolls);
  await page.keyboard.press("Enter");
}

test("a Galaxy II thread files only what is surely a player's, and asks about the rest", async () => {
  const campaign = played(started("galaxy2", THREE), 1);
  const headed = (player, orders, state = campaign.state) => headOrders(state, player, orders).trim();
  const thread = [
    `Rome — Yesterday at 9:00\n${headed("Rome", "collect all food", campaign.start)}`,
    `Rome — Today at 10:15\n${headed("Rome", "explore")}`,
    `hannibal — Today at 10:16\n> ${headed("Rome", "> explore")}\ngrow all`,
    "paris — Today at 10:17\nI mean to stab Rome in the back, lol",
    `paris — Today at 10:20\n${headed("Troy", "collect all minerals")}`,
  ].join("\n");
  const page = await importCampaign(site, campaign);
  await paste(page, thread);
  await sees(page, "Filed for Rome and Troy.");
  await sees(page, "2 messages passed over");
  await checkScreen(page, "desk-thread");
  await saved(page);
  await page.reload();
  await press(page, "Resolve");
  await sees(page, "1 message that you pasted is not filed.");
  await press(page, "Show");
  await press(page, "File for Carthage");
  assert.equal(await page.locator(".desk-paste:focus").count(), 1, "the focus stays by the box");
  await writeOrders(page, "Rome", "explore\ngrow all");
  await paste(page, thread);
  await sees(page, "Nothing new from Rome and Troy.");
  assert.equal(await page.getByRole("button", { name: "File for Carthage" }).count(), 0);
  assert.deepEqual(Object.entries(inboxOf(await exported(page))), [
    ["Rome", "explore\ngrow all"],
    ["Carthage", `> ${headed("Rome", "> explore")}\ngrow all`],
    ["Troy", headed("Troy", "collect all minerals")],
  ]);
});

test("two players who send the same words are asked about apart, and act in the order in which they came", async () => {
  const page = await importCampaign(site, started("galaxy2", THREE));
  await page.evaluate(() => navigator.clipboard.writeText("explore"));
  await page.keyboard.press("Control+V");
  await sees(page, "Whose orders are these?");
  await page.getByLabel("Paste a message as it came").press("Control+V");
  await sees(page, "Pass over all 2");
  await page.getByRole("button", { name: "File for Rome" }).last().click();
  await press(page, "File for Troy");
  assert.deepEqual(Object.keys(inboxOf(await exported(page))), ["Troy", "Rome"]);
});

test("a wrong “File for” is asked about and can be taken back, and earlier versions can be restored", async () => {
  const page = await importCampaign(site, submitOrders(started("galaxy2"), "Rome", "explore"));
  await paste(page, "grow all");
  await press(page, "File for Rome");
  await sees(page, "Rome has orders in already.");
  await press(page, "Replace them");
  assert.equal(await filedOrders(page, "Rome"), "grow all");
  await press(page, "Wrong player");
  await press(page, "File for Carthage");
  assert.deepEqual([await filedOrders(page, "Carthage"), await filedOrders(page, "Rome")], ["grow all", "explore"]);

  await page.getByRole("textbox", { name: "Orders of Rome" }).pressSequentially("no\n");
  await page.getByText("1 earlier version").click();
  await press(page, "Restore");
  assert.equal(await filedOrders(page, "Rome"), "explore");
  await paste(page, "collect all food");
  await press(page, "File for Rome");
  await press(page, "Add to them");
  assert.equal(await filedOrders(page, "Rome"), "explore\n\ncollect all food");
});

test("real dice stay with their player through a new order of play, a change of orders, a reload and an undo", async () => {
  const campaign = THREE.reduce((all, player) => submitOrders(all, player, "explore"), started("galaxy2", THREE));
  const page = await importCampaign(site, campaign);
  const rolled = async () => {
    await press(page, "Resolve");
    const rows = await page.locator(".desk-rolls li").allTextContents();
    return rows.map((row) => row.replace(/:.*\s/, " "));
  };
  await press(page, "Resolve");
  await press(page, "Real dice");
  await roll(page, "1 1");
  assert.deepEqual(await rolled(), ["Rome 11"]);
  await press(page, "Orders");
  await press(page, "Rome came later");
  assert.deepEqual(await rolled(), [], "Carthage is now first, and has not rolled");
  await roll(page, "1 2");
  assert.deepEqual(await rolled(), ["Carthage 12", "Rome 11"]);
  await press(page, "Orders");
  await press(page, "Rome came earlier");
  await writeOrders(page, "Troy", "grow all");
  await saved(page);
  await page.reload();
  assert.deepEqual(await rolled(), ["Rome 11", "Carthage 12"]);
  await press(page, "The game's dice");
  await press(page, "Real dice");
  await checkScreen(page, "real-dice");
  await resolveTurn(page, 1);
  await press(page, "Undo");
  await press(page, "Undo turn 1");
  assert.deepEqual(await rolled(), ["Rome 11", "Carthage 12"]);
});

test("undoing and resolving again carries forward corrections and orders, and tells of what no longer fits", async () => {
  const page = await importCampaign(site, played(started("hive", THREE), 1));
  await writeOrders(page, "Rome", "buy 1 army at capitol");
  for (const nation of ["Rome", "Troy"]) {
    await correct(page, "set-credits", { Nation: nation, Credits: "77" }, `Gift to ${nation}`);
    await press(page, "Make the change");
  }
  await press(page, "Undo");
  await press(page, "Undo turn 1");
  await correct(page, "resign", { Nation: "Troy" });
  await press(page, "Make the change");
  await press(page, "Yes, make the change");
  await resolveTurn(page, 1);
  await sees(page, "1 thing that you entered no longer fits the game.");
  await press(page, "Show");
  await sees(page, "Gift to Troy");
  await checkScreen(page, "aside");
  const campaign = await exported(page);
  assert.deepEqual(inboxOf(campaign), { Rome: "buy 1 army at capitol" });
  assert.deepEqual(
    [campaign.state.amendments.map(({ reason }) => reason), campaign.state.world.nations[0].credits],
    [["Gift to Rome"], 77],
  );
});

test("a correction changes the link, can be withdrawn and restored, and is not “made” if it changes nothing", async () => {
  const campaign = played(started("hive", THREE), 1);
  const page = await importCampaign(site, campaign);
  const linked = async () => {
    const posts = await publish(page);
    const address = await link(page, "The link for everybody");
    assert.ok(posts.join().includes(address));
    const value = decodeState(address);
    return (value.next ?? value).world.nations[0].credits;
  };
  const { credits } = campaign.state.world.nations[0];
  await correct(page, "set-credits", { Nation: "Rome", Credits: String(credits) });
  await press(page, "Make the change");
  assert.match(await page.getByRole("alert").innerText(), /^This correction changes nothing/);
  await page.getByLabel(/^Credits/).fill(String(credits + 5));
  await press(page, "Make the change");
  assert.equal(await linked(), credits + 5);
  await press(page, "Correct");
  await press(page, "Withdraw");
  assert.deepEqual(shownView(page), viewFor(campaign.state, null));
  assert.equal(await linked(), credits);
  await press(page, "File");
  await press(page, "Restore");
  assert.equal(await linked(), credits + 5);
});

test("a box that is ticked and unticked sends nothing, and an empty list is sent only when asked for", async () => {
  const start = started("galaxy2");
  const force = start.state.world.empires[0].forces[0].name;
  const change = { op: "set-force", player: "Rome", force };
  const page = await importCampaign(site, amendCampaign(start, [{ ...change, addUpgrades: ["tanks"] }], "A gift"));
  await correct(page, "set-force", { Empire: "Rome", "Army or fleet": force, "Battalions or squadrons": "7" });
  const boxes = page.getByRole("group", { name: "Upgrades", exact: true }).getByRole("checkbox");
  await boxes.first().check();
  await boxes.first().uncheck();
  for (const answer of ["Yes", "–"]) await page.getByRole("combobox", { name: "Blockading" }).selectOption(answer);
  await press(page, "Make the change");
  await correct(page, "set-force", { Empire: "Rome", "Army or fleet": force });
  await boxes.last().check();
  await press(page, "Make the change");
  assert.deepEqual(
    (await exported(page)).state.amendments.slice(1).flatMap(({ changes }) => changes),
    [
      { ...change, battalions: 7 },
      { ...change, upgrades: [] },
    ],
  );
});

test("resigning asks, a resigned player's orders are not “Filed”, and a finished game asks for none", async () => {
  const campaign = played(started("hive", THREE), 1);
  const page = await importCampaign(site, campaign);
  await correct(page, "resign", { Nation: "Troy" });
  await press(page, "Make the change");
  await sees(page, "This takes Troy out of the game.");
  await press(page, "Close");
  assert.equal(shownView(page).players[2].out, undefined);
  await press(page, "Make the change");
  await press(page, "Yes, make the change");
  await press(page, "Orders");
  await paste(page, headOrders(campaign.state, "Troy", "buy 1 army at capitol"));
  await sees(page, "Not filed: Troy is out of the game.");
  assert.deepEqual((await exported(page)).inbox, []);

  await correct(page, "resign", { Nation: "Carthage" });
  await press(page, "Make the change");
  await press(page, "Yes, make the change");
  if (!shownView(page).outcome) await resolveTurn(page, 2);
  await sees(page, "The game is over: Rome wins.");
  await publish(page);
  for (const name of ["Orders", "Resolve"])
    assert.ok(await page.getByRole("button", { name, exact: true }).isDisabled());
  assert.doesNotMatch(await page.locator(".desk").innerText(), /take orders|send (your )?orders|are due|orders due/i);
});

test("the secret link carries the orders that are in", async () => {
  const campaign = submitOrders(played(started("galaxy2"), 1), "Rome", "explore\ngrow all");
  const page = await importCampaign(site, campaign);
  await press(page, "File");
  await press(page, "Get the secret link");
  const elsewhere = await site.open(await copied(page, "Copy the secret link"));
  await press(elsewhere, /^Save it /);
  assert.equal(await filedOrders(elsewhere, "Rome"), "explore\ngrow all");
});

test("a turn that is resolved again after its post went out says so, and one that is redone does not", async () => {
  const page = await importCampaign(site, played(started("sectors"), 2));
  const undo = async () => {
    await press(page, "Undo");
    await press(page, "Undo turn 2");
  };
  const replaces = /This post replaces the earlier one/;
  assert.doesNotMatch((await publish(page)).join(), replaces);
  await undo();
  await press(page, "Redo");
  await page.locator(".desk-post").waitFor();
  assert.doesNotMatch(await page.locator(".desk-post").innerText(), replaces);
  await undo();
  await resolveTurn(page, 2);
  assert.match((await publish(page)).join(), replaces);
});
