// Games in a thread, each player in a profile of their own.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "turnwright";
import { checkScreen, copied, downloaded, press, sees, useSite } from "../support/browser.mjs";
import { played, started } from "../support/games.mjs";
import { openTab, PHONE } from "../support/seat.mjs";
import { postedBy } from "../support/thread.mjs";

const site = useSite();
const shownIn = (page) => api.decodeState(page.url());
const viewIn = (page) => shownIn(page).next ?? shownIn(page);

async function paste(page, thread) {
  await openTab(page, "Thread");
  await page.evaluate((text) => navigator.clipboard.writeText(text), [thread].flat().join("\n"));
  await page.getByLabel("The thread, as it is").press("ControlOrMeta+v");
  await page.waitForFunction(() => !document.querySelector(".table-paste textarea")?.value);
}

async function sit(link, name, options) {
  const page = await site.open(link, options);
  await page.locator(".seat-choices").getByRole("button", { name, exact: true }).click();
  return page;
}

async function seal(page, name, orders) {
  await openTab(page, "Text");
  await page.getByRole("textbox", { name: `Orders of ${name}` }).fill(orders);
  await press(page, "Seal orders");
  return copied(page, "Seal and copy");
}

/** As a forum's page is copied: with a byline, chatter, and a wrapped quotation of the post above. */
function reply(thread, name, line) {
  const quoted = (thread.at(-1) ?? "")
    .split("\n")
    .at(-1)
    .replace(/.{1,48}/g, "> $&\n");
  thread.push(`${name} wrote on Saturday:\n${quoted}Good luck, all :)\n${line}`);
}

test("three profiles play three turns of Hive, and a bystander follows from one paste", async () => {
  const founder = await site.open("new=hive");
  await press(founder, /^Add a player/);
  await press(founder, "Play it without a GM");
  await press(founder, "Post the game");
  await press(founder, /^phpBB/);
  const opening = await copied(founder, "Copy: The post");
  assert.match(opening, /This game has no GM/);
  const [link] = /http[^\s[\]]+#packed[^\s[\]]+/.exec(opening);
  await founder.keyboard.press("Escape");
  const names = api.decodeState(link).players.map(({ name }) => name);
  await openTab(founder, "Thread");
  await founder.locator(".seat-choices").getByRole("button", { name: names[0] }).click();
  const pages = [founder, await sit(link, names[1], PHONE), await sit(link, names[2])];
  const thread = [opening];

  for (const turn of [1, 2, 3]) {
    const view = viewIn(founder);
    const orders = names.map((name) => api.suggestOrders(view, name, { seed: "thread" }));
    for (const [seat, page] of pages.entries()) {
      reply(thread, names[seat], await seal(page, names[seat], orders[seat]));
      if (seat > 0) continue;
      await paste(page, thread);
      await sees(page, `Still to seal: ${names[1]} and ${names[2]}.`);
    }
    if (turn === 2) await pages[1].reload();
    for (const [seat, page] of pages.entries()) {
      await paste(page, thread);
      if (seat === 1) await sees(page, `Still to open: ${names[2]}.`);
      reply(thread, names[seat], await copied(page, "Copy the opening"));
    }
    for (const page of pages) {
      await paste(page, thread);
      await sees(page, "What happened to you");
      assert.deepEqual(shownIn(page), shownIn(founder));
    }
    const update = shownIn(founder);
    assert.deepEqual([update.report.turn, api.verifyUpdate(update).ok], [turn, true]);
    const readings = (name, seat) => api.validateOrders(view, name, orders[seat]).orders.map(({ reading }) => reading);
    assert.deepEqual(
      update.report.orders.map((each) => each.readings),
      names.map(readings),
    );
  }

  const bystander = await site.open(link);
  await paste(bystander, thread);
  assert.deepEqual(shownIn(bystander), shownIn(founder));
  const box = (part) => bystander.locator(part).boundingBox();
  assert.equal((await box(".seat-band")).x, (await box(".seat-board")).x);
  await press(bystander, "Post turn 3");
  await press(bystander, /^phpBB/);
  await press(founder, "Post turn 3");
  assert.equal(await copied(bystander, "Copy: The post"), await copied(founder, "Copy: The post"));
  assert.equal(
    await bystander.locator(".table-post > svg").textContent(),
    await founder.locator(".table-post > svg").textContent(),
  );
  await checkScreen(bystander, "table-post");

  await pages[2].goto(link);
  await sees(pages[2], "This turn has been played.");
  await pages[2].goto(site.host.url);
  await pages[2].getByRole("link", { name: /Played without a GM/ }).click();
  await sees(pages[2], "Give your orders, and seal them.");
  assert.deepEqual(shownIn(pages[2]), shownIn(founder));
});

test("a player seals again, goes on in another browser, votes, and follows a turn that a vote overturned", async () => {
  const names = ["Rome", "Carthage", "Gaul", "Egypt"];
  const view = api.withoutGm(played(started("hive", names), 8).state);
  const rome = await sit(api.shortestFragment(view), "Rome");
  const first = await seal(rome, "Rome", "");
  await rome.reload();
  await sees(rome, "Your sealed orders");
  await press(rome, "Change and seal again");
  await rome.getByRole("textbox", { name: "Orders of Rome" }).fill(api.suggestOrders(view, "Rome"));
  await press(rome, "Seal orders");
  await sees(rome, "You have sealed this turn already.");
  const others = names.slice(1).map((name) => api.sealTurn(view, name, api.suggestOrders(view, name)));
  const thread = [first, await copied(rome, "Seal and copy"), ...others.map(({ seal }) => seal)];
  await checkScreen(rome, "table-sealed");

  const elsewhere = await sit(api.shortestFragment(view), "Rome");
  await paste(elsewhere, thread);
  await sees(elsewhere, "This browser cannot open your seal.");
  await sees(elsewhere, "a line in your name that this browser did not make");
  await openTab(rome, "More");
  const { name, buffer } = await downloaded(rome, "Save it as a file");
  await elsewhere.goto(`${site.host.url}#open`);
  await elsewhere.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await press(elsewhere, "Take this side");
  assert.doesNotMatch(elsewhere.url(), /side=/);
  const [carthage, gaul, egypt] = others.map(({ secret }) => api.openTurn(view, secret, thread.join("\n")));
  thread.push(await copied(elsewhere, "Copy the opening"), ...carthage, ...gaul);
  await paste(elsewhere, thread);
  await press(elsewhere, /Go on without Egypt/);
  thread.push(await copied(elsewhere, "Copy a vote for this turn"));
  await paste(elsewhere, thread);
  await sees(elsewhere, "To go on without, 1 of 2: Rome");
  await checkScreen(elsewhere, "table-vote");

  await paste(elsewhere, egypt);
  assert.equal(shownIn(elsewhere).report.proof.orders.length, 4);
  thread.push(...egypt, api.goOnWithout(view, "Gaul", "Egypt"));
  await paste(elsewhere, thread.at(-1));
  await sees(elsewhere, "so the turn came out otherwise");
  await sees(elsewhere, "The turn was played without Egypt, by the vote of Rome and Gaul.");
  assert.deepEqual(shownIn(elsewhere), api.readThread(view, thread.join("\n")).update);
  await checkScreen(elsewhere, "table-news");
});

test("a seated player takes no link on trust, and leaves the game by a line", async () => {
  const view = api.withoutGm(started("galax").state);
  const rome = await sit(api.shortestFragment(view), "Rome");
  const { update } = api.readThread(view, postedBy(view).lines.join("\n"));
  await rome.goto(`${site.host.url}#${api.shortestFragment(update)}`);
  await sees(rome, "This link is at turn 2, and this browser at turn 1.");
  await press(rome, "Trust the link instead");
  await openTab(rome, "More");
  await press(rome, "Leave the game");
  await paste(rome, await copied(rome, rome.getByRole("dialog").getByRole("button", { name: "Copy the line" })));
  await sees(rome, "The game is over.");
  assert.equal(viewIn(rome).outcome.winner, "Carthage");
});
