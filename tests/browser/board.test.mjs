// What every game's board does, tried on Hive's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shortestFragment, viewFor } from "turnwright";
import { findHex, sheet, spoken, still, swipe, tapButton, tapHex } from "../support/board.mjs";
import { checkScreen, downloaded, press, useSite } from "../support/browser.mjs";
import { importCampaign } from "../support/desk.mjs";
import { midGame, NAMES } from "../support/positions.mjs";
import { PHONE } from "../support/seat.mjs";

const site = useSite();
const { state } = midGame("hive");
const { capitol } = state.world.nations[0];
const detail = (page) => page.getByRole("application").getAttribute("data-detail");

async function seat() {
  const page = await site.open(shortestFragment(viewFor(state, "Rome")), { ...PHONE, reducedMotion: "no-preference" });
  await tapButton(page, "Map");
  return page;
}

test("it opens on the player's capitol, and a drag changes nothing but transforms", async () => {
  const page = await seat();
  await still(page);
  assert.match(await spoken(page), new RegExp(`^${capitol}: the capitol of Rome`));
  await page.locator(".board-frame").evaluate((frame) => {
    window.changed = new Set();
    const note = ({ target, attributeName }) => changed.add(`${attributeName} of ${target.className}`);
    new MutationObserver((records) => records.forEach(note)).observe(frame, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  });
  const from = await findHex(page, capitol);
  assert.equal(await page.evaluate(() => changed.size), 0, "the capitol was in sight without a drag");
  await swipe(page, [from, { x: from.x + 60, y: from.y - 40 }]);
  const to = await findHex(page, capitol);
  assert.deepEqual([Math.round(to.x - from.x), Math.round(to.y - from.y)], [60, -40]);
  const moved = ["columns", "gaze", "rows", "world"].map((part) => `style of board-${part}`);
  assert.deepEqual(await page.evaluate(() => [...changed].sort()), moved);
  assert.equal(await sheet(page).count(), 0, "a drag selects nothing");
});

test("it scrolls round both edges", async () => {
  const page = await seat();
  await tapHex(page, "A1");
  const corner = await findHex(page, "A1");
  await page.touchscreen.tap(corner.x - 40, corner.y - 24);
  await sheet(page).getByText("Z17", { exact: true }).waitFor();
});

test("a pinch, the wheel, the buttons and the keys zoom, and detail comes with it", async () => {
  const page = await seat();
  await still(page);
  assert.equal(await detail(page), "near");
  await swipe(
    page,
    [
      { x: 60, y: 400 },
      { x: 160, y: 400 },
    ],
    [
      { x: 300, y: 400 },
      { x: 200, y: 400 },
    ],
  );
  assert.equal(await detail(page), "far");
  assert.equal(await page.locator(`[data-hex="${capitol}"]`).isVisible(), false);
  await page.mouse.move(180, 400);
  await page.mouse.wheel(0, -900);
  await page.locator('[data-detail="near"]').waitFor();
  await tapButton(page, "Whole map");
  await page.locator('[data-detail="far"]:not([data-moving])').waitFor();
  for (const key of "++") {
    await page.getByRole("application").press(key);
    await still(page);
  }
  await page.locator('[data-detail="mid"]').waitFor();
  await tapButton(page, "Legend");
  await sheet(page).getByText("military base").waitFor();
  await checkScreen(page, "board-legend");
});

test("the GM's picture holds the whole map, its legend and the turn's battles, under the turn's number", async () => {
  const page = await importCampaign(site, midGame("hive"));
  await press(page, "Publish");
  const { name, buffer } = await downloaded(page, "As SVG");
  const picture = String(buffer);
  assert.equal(name, "Hive-turn-15.svg");
  for (const text of [...NAMES.slice(0, 6), "A1", "Z17", "fortress", "Turn 15"])
    assert.ok(picture.includes(`>${text}<`), text);
  const count = (text) => picture.split(text).length - 1;
  const battles = midGame("hive").turns[14].report.events.flatMap(({ event: { battle } }) =>
    battle ? `${battle.hex} ${battle.nations.attacker}` : [],
  );
  // Only a burst is filled red and is no arrowhead, and the legend has one too. An attack's arrow has a red shaft.
  assert.equal(picture.match(/<path(?![^>]*paint-order=)[^>]*fill="#d81e2c"/g).length, new Set(battles).size + 1);
  assert.ok(count('stroke="#d81e2c"') > new Set(battles).size);
  assert.doesNotMatch(picture, /class=|style="[^"]*var\(/, "it needs none of the page's styles");
});
