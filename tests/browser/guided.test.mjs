// The guided games, on a phone. Each is played to its end by doing what its lessons say.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sheet, tapButton, tapHex } from "../support/board.mjs";
import { checkScreen, press, sees, useSite } from "../support/browser.mjs";
import { openTab, PHONE } from "../support/seat.mjs";
import { atTurn, endAnyway, ordersBox, type } from "../support/solo.mjs";

const site = useSite();
const WRITE = "Write the order";
const guide = (page) => page.getByRole("region", { name: "Guide" });

/** The guide's words are all in sight. */
async function isWhole(page) {
  const text = page.locator(".solo-coach > p");
  assert.ok(await text.evaluate((box) => box.scrollHeight <= box.clientHeight), await text.textContent());
}

/** Hexes and sectors are tapped on the map, and all else is a button. */
async function tap(page, target) {
  if (typeof target === "string" && /^([A-Z]\d+|\d{4})$/.test(target)) return tapHex(page, target);
  const inSheet = sheet(page).getByRole("button", { name: target, exact: typeof target === "string" });
  if (await inSheet.count()) return inSheet.first().tap();
  return tapButton(page.locator(".seat-board"), target);
}

/** For each game its turns, and for each turn the taps of its steps. */
const TAPS = {
  hive: [
    [
      ["L8", /^\+ Armies/, WRITE],
      ["L8", "K8", WRITE],
    ],
    [
      ["M8", /town/i],
      ["N8", /^Attack/, WRITE],
    ],
    [["O8", /^Attack/, WRITE]],
  ],
  sectors: [
    [
      ["D4", /influence/i, WRITE],
      ["Market", /^Sell/, WRITE, "Close"],
    ],
    [
      ["D5", /cruiser/i],
      ["D5", "E5", WRITE],
    ],
    [
      ["Science", /^Buy.*2 energy/, "Close"],
      ["E5", "F5", WRITE],
    ],
  ],
  galax: [
    [["0508", "0506", WRITE]],
    [["0506", "Fire", "0404", "Lasers +1", WRITE]],
    [["0506", "Fire", "0707", "Nukes +1", WRITE]],
  ],
  galaxy2: [
    [[/^Terra/, /^Collect/, WRITE, "Close"], [/^Explore/], [/^Haven/, /^Colonize/, "Close"]],
    [
      ["Forces", /^Home Fleet/, /^Add.* squadrons/i, WRITE],
      ["Research", /Warp Drive/, /^Research/],
    ],
    [
      [/Answer$/, /^Defend with Home Fleet/, WRITE],
      ["Forces", /^Legion/, /^Board/],
    ],
    [
      ["Forces", /^Home Fleet/, /^Attack.*Utica/, WRITE],
      [/^Legion/, /^Attack.*Utica/, WRITE],
    ],
  ],
};

for (const [game, turns] of Object.entries(TAPS)) {
  test(`${game}: the guided game is won by tapping what it asks for, and leads on to a real one`, async () => {
    const page = await site.open(`learn=${game}`, PHONE);
    for (const [index, steps] of turns.entries()) {
      await atTurn(page, index + 1);
      await sees(page, `Lesson ${index + 1} of ${turns.length}`);
      await tapButton(page, "Give orders");
      const board = await page.locator(".seat-board").boundingBox();
      if (index === 1) await checkScreen(page, `guided-${game}`);
      for (const [step, taps] of steps.entries()) {
        await guide(page)
          .getByRole("img", { name: `${step + 1}: To do` })
          .waitFor();
        await isWhole(page);
        for (const target of taps) await tap(page, target);
      }
      await sees(page, "That is all for this lesson.");
      assert.deepEqual(await page.locator(".seat-board").boundingBox(), board);
      await tapButton(page, "End turn");
    }
    await tapButton(page, "Summary");
    await sees(page, "You have won");
    await sees(page, `after ${turns.length} turns`);
    await page.getByRole("link", { name: "Play a real game" }).tap();
    await sees(page, /against (a bot|3 bots)/);
  });
}

test("Sectors is taught in Bulgarian, by orders that the guide writes", async () => {
  const page = await site.open("learn=sectors", { ...PHONE, locale: "bg" });
  for (const turn of [1, 2, 3]) {
    await atTurn(page, turn);
    await tapButton(page, "Към заповедите");
    for (const _ of [1, 2]) {
      assert.match(await page.locator(".solo-coach > p").textContent(), /докоснете|отворете/i);
      await tapButton(page, /^Напиши вместо мен: [^a-z]+$/);
    }
    await tapButton(page, "Край на хода");
  }
  await tapButton(page, "Равносметка");
  await sees(page, "Вие спечелихте");
});

test("a lesson takes other words and other ways, waits for one who skips it, and has no dead end", async () => {
  const page = await site.open("learn=hive", PHONE);
  await type(page, "build a town at M8");
  await sees(page, "Your other orders are in the way");
  await tapButton(page, /^Write it for me/);
  assert.equal(await ordersBox(page).inputValue(), "buy 2 armies at L8\n");
  await endAnyway(page);

  await atTurn(page, 2);
  await sees(page, "the rival has waited for you");
  await sees(page, "Lesson 1 of 3");
  await type(page, "recruit one army at the capitol\nM9 -> N9 with everything");
  await press(page, "End turn");

  await atTurn(page, 3);
  await sees(page, "Lesson 2 of 3");
  await type(page, "build a town at M9\nmove everything from M8 to L8\nmove everything from N9 to M9");
  await endAnyway(page);
  await atTurn(page, 4);
  await type(page, "build a town at M8");
  await sees(page, "Things stand otherwise");
  await type(page, "move everything from M9 to L8");
  await endAnyway(page);

  await atTurn(page, 5);
  await type(page, "build a town at M8");
  await sees(page, "cannot be done from here");
  await press(page, "End turn");
  await sees(page, "Lesson 3 of 3");
  await openTab(page, "More");
  await press(page, "Take back turn 5");
  await atTurn(page, 5);
  await page.goto(`${site.host.url}#learn=hive`);
  await page.reload();
  await atTurn(page, 5);
  await openTab(page, "News");
  await sees(page, "Lesson 2 of 3");
});
