// The seat on a phone, in a crowded mid-game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { briefing, completeOrders, decodeState, renderReport, updateFor, viewFor, workBattle } from "turnwright";
import { checkScreen, copied, press, sees, useSite } from "../support/browser.mjs";
import { GAMES, played, started } from "../support/games.mjs";
import { midGame } from "../support/positions.mjs";
import { openTab, PHONE, visit } from "../support/seat.mjs";

const site = useSite();
const box = (page) => page.getByRole("textbox", { name: /^Orders of / });

async function seated(value, player) {
  const page = await (await site.profile(PHONE)).newPage();
  await visit(site, page, value, `&seat=${encodeURIComponent(player)}`);
  return page;
}

/** The latest turn in which somebody who is still in the game fought a battle. */
function turnOfWar(game) {
  // Galaxy II's bots build for longer before they fight.
  const campaign = midGame(game, { turns: game === "galaxy2" ? 20 : 15 });
  for (let index = campaign.turns.length - 1; index >= 0; index--) {
    for (const { name: player } of campaign.turns[index].state.players.filter(({ out }) => !out)) {
      const update = updateFor(campaign, index, player);
      const briefed = briefing(update, player);
      if (briefed.news.some(({ battle }) => battle)) return { update, player, ...briefed };
    }
  }
  assert.fail("the bots never fought");
}

const frameOf = (page) =>
  page
    .locator(".seat-bar > button, .seat-tabs")
    .evaluateAll((parts) => parts.map((part) => Object.values(part.getBoundingClientRect().toJSON()).map(Math.round)));

for (const { id, openBoard } of GAMES) {
  test(`${id}: a link opens on the news, tells of threats and idle forces, and its bar never moves`, async () => {
    const { update, player, news, threats, idle } = turnOfWar(id);
    const page = await seated(update, player);
    const frame = await frameOf(page);
    await page.getByRole("heading", { name: "What happened to you" }).waitFor();
    await sees(page, news[0].text);
    await sees(page, threats[0]?.text ?? "No enemy that you know of");
    await checkScreen(page, `news-${id}`);
    await page.locator("button.note-text").first().tap();
    assert.ok(await page.locator(".seat-board").isVisible());

    await press(page, "Hand in");
    await sees(page, idle[0]?.text ?? "Nothing is left idle.");
    await checkScreen(page, `review-${id}`);
    await openTab(page, "Text");
    await box(page).fill("pay 5\n".repeat(40));
    assert.deepEqual(await frameOf(page), frame);
    await openTab(page, openBoard ? "Map" : "Empire");
    assert.ok((await page.locator(".seat-board").boundingBox()).height > 550);
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), PHONE.viewport.height);
  });

  test(`${id}: a battle in the news opens in the calculator, with its sides and its dice`, async () => {
    const { update, player, news } = turnOfWar(id);
    const { battle, sides, rolls } = news.find((note) => note.battle);
    const reader = update.next.players.find(({ name }) => name === player);
    const page = await seated(update, player);
    await page.goto(
      await page
        .locator(".note-battle")
        .first()
        .evaluate(({ href }) => href),
    );
    await sees(page, `▲ ${sides.attacker} against ▼ ${sides.defender}`);
    // A side's name starts with its player's, except that of the reader's own force.
    const colorOf = (role) => (update.next.players.find(({ name }) => sides[role].startsWith(name)) ?? reader).color;
    const { attacker, defender } = decodeState(page.url()).sides;
    assert.deepEqual([attacker.color, defender.color], [colorOf("attacker"), colorOf("defender")]);
    const working = renderReport(workBattle(battle, { rolls }), { format: "html" });
    const text = await page.evaluate(
      (markup) => new DOMParser().parseFromString(markup, "text/html").body.textContent,
      working,
    );
    assert.equal((await page.locator(".working .prose").textContent()).trim(), text.trim());
  });
}

test("a battle of a Bulgarian game opens in Bulgarian", async () => {
  const { update, player } = turnOfWar("sectors");
  const page = await seated({ ...update, next: { ...update.next, language: "bg" } }, player);
  const [calculator] = await Promise.all([page.waitForEvent("popup"), page.locator(".note-battle").first().tap()]);
  await sees(calculator, / срещу /);
});

test("the last turn is played back, and the position is one tap away", async () => {
  const page = await seated(updateFor(played(started("sectors"), 2), 1, null), "Rome");
  await press(page, "Play back turn 2");
  await sees(page, "Turn 2, played back");
  await checkScreen(page, "playback");
  await press(page, "Back to now");
  await page.getByRole("button", { name: "Hand in" }).waitFor();
});

test("a completion is tapped in at the caret, and undone", async () => {
  const view = viewFor(started("galaxy2").state, "Rome");
  const page = await seated(view, "Rome");
  await openTab(page, "Text");
  await box(page).fill("expl\ngrow all");
  await box(page).press("Control+Home");
  await box(page).press("End");
  const [{ label, text }] = completeOrders(view, "Rome", "expl\ngrow all", 4);
  await page.locator(".completions").getByRole("button", { name: label, exact: true }).tap();
  assert.equal(await box(page).inputValue(), `${text}\ngrow all`);
  assert.deepEqual(await box(page).evaluate((area) => [area.matches(":focus"), area.selectionEnd]), [
    true,
    text.length,
  ]);
  await press(page, "Undo");
  assert.equal(await box(page).inputValue(), "expl\ngrow all");
  await press(page, "Redo");
  assert.equal(await box(page).inputValue(), `${text}\ngrow all`);
});

test("each of a fault's nearest legal orders is one tap away, even while handing in", async () => {
  const page = await seated(viewFor(started("galaxy2").state, "Rome"), "Rome");
  await openTab(page, "Text");
  await box(page).fill("explore; switch to");
  await press(page, "Hand in");
  await sees(page, "Orders with an error will be skipped.");
  await page.getByRole("button", { name: "Use “switch to Bureaucracy”" }).tap();
  assert.match(await copied(page, "Copy orders"), /\nexplore; switch to Bureaucracy/);
});

test("a tap on the strip of map gives it the screen", async () => {
  const page = await seated(viewFor(started("hive").state, null), "Rome");
  await page.locator(".seat-board").tap();
  await page.locator('.seat-tabs [aria-current="true"]', { hasText: "Map" }).waitFor();
});

test("long names overflow nothing", async () => {
  const names = ["Llanfairpwllgwyngyllgogerychwyrndrobwll", "The Most Serene Republic of Venezia"];
  const campaign = played(started("hive", names), 2);
  const update = updateFor(campaign, 1, null);
  update.next.title = "W".repeat(40);
  const page = await seated(update, names[0]);
  for (const tab of ["News", "Map", "Text", "More"]) {
    await openTab(page, tab);
    const overflowing = await page
      .locator(".seat-head, .seat-title > *, .seat-panel, .seat-bar")
      .evaluateAll((parts) =>
        parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.outerHTML.slice(0, 60)),
      );
    assert.deepEqual(overflowing, [], tab);
  }
});
