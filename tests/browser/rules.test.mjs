// The rules for players, and the links that lead into them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newGame, shortestFragment, startCampaign, updateFor } from "turnwright";
import { checkScreen, sees, useSite } from "../support/browser.mjs";
import { GAMES, played } from "../support/games.mjs";

const site = useSite();
const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();

async function followed(page, link) {
  const [opened] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
  return opened;
}

for (const { id } of GAMES) {
  test(`${id}: the chapters lead one to the next on a phone, and every diagram is drawn`, async () => {
    const page = await site.open(`rules=${id}`, { width: 360 });
    await heading(page, "How to play");
    const titles = await page.locator(".rules-contents ol > li > a").allTextContents();
    let diagrams = 0;
    for (const [index, title] of titles.entries()) {
      await page.locator(".manual > h2", { hasText: title }).waitFor();
      for (const diagram of await page.locator(".rules-diagram").all()) {
        // Its arrows are those of orders that the engine has accepted.
        await diagram.locator(".board-signs > *, .galaxy2-flank").first().waitFor({ state: "attached" });
        diagrams++;
      }
      const isLast = index === titles.length - 1;
      if (isLast) await page.locator("table.numbers").first().waitFor();
      if (title === "Battles" || process.env.SHOTS) await checkScreen(page, `rules-${id}-${index}`);
      if (!isLast) await page.getByRole("link", { name: /^Next/ }).click();
    }
    assert.ok(diagrams > 0 && titles.length > 5);
  });
}

test("a search leads to the passage, and Back to the list", async () => {
  const page = await site.open("rules=hive");
  await page.getByRole("searchbox").fill("LANDLOCK naval");
  await sees(page, "1 passage");
  await checkScreen(page, "rules-search");
  await page.locator(".rules-found a").click();
  await page.locator(".rules-asked:focus", { hasText: "A landlocked nation pays" }).waitFor();
  const { y } = await page.locator(".rules-asked").boundingBox();
  assert.ok(y > 0 && y < 900, "it is in sight");
  await page.goBack();
  await sees(page, "1 passage");
  await page.getByRole("searchbox").fill("how do I win?");
  await page.locator(".rules-found mark", { hasText: /^win$/i }).first().waitFor();
  await page.getByRole("searchbox").fill("(zeppelin");
  await sees(page, "no passage");
});

test("Sectors reads in Bulgarian, and a worked example opens in the calculator with its dice", async () => {
  const page = await site.open("rules=sectors&lang=bg&at=battles");
  await heading(page, "Сражения");
  await page.locator(".rules-diagram svg").waitFor();
  await checkScreen(page, "rules-bulgarian");
  await page.getByRole("link", { name: "Отвори в калкулатора" }).last().click();
  await sees(page.locator("turnwright-battle"), "Нападателят побеждава и остава с 1 крайцер.");
});

test("a problem, a line of news and a line of the report open their rule, under the game's own tables", async () => {
  const houseRules = { startingCredits: 9, tables: { units: { army: { cost: 3 } }, fortressBonus: 0 } };
  const game = newGame({ game: "hive", seed: "1", houseRules, players: [{ name: "Rome" }, { name: "Carthage" }] });
  const page = await site.open(`${shortestFragment(updateFor(played(startCampaign(game), 1), 0, null))}&seat=Rome`);
  await page.getByRole("textbox", { name: "Orders of Rome" }).fill("maybe buy 1 army at capitol");
  const ofProblem = await followed(page, page.locator(".account .error").getByRole("link", { name: "The rule" }));
  await ofProblem.locator(".rules-asked", { hasText: "Second thoughts" }).waitFor();
  await page.locator("summary", { hasText: /report/i }).click();
  await checkScreen(page, "rule-links");
  await page.locator('.prose li > .rule-link[href$="topic=claim"]').first().waitFor();

  const rules = await followed(page, page.locator('.notes .rule-link[href$="topic=income"]'));
  await rules.locator(".rules-asked", { hasText: "Buildings" }).waitFor();
  await sees(rules, "Starting credits (9)");
  await rules.locator(".manual .numbers tr", { hasText: "army" }).locator(".differs", { hasText: /3.*1/s }).waitFor();
  await checkScreen(rules, "rules-own");
  await rules.getByRole("link", { name: /^Next/ }).click();
  await rules.getByRole("link", { name: "Work it by this game's rules" }).nth(1).click();
  await rules.waitForURL(/fortressBonus/);
  await sees(rules, "The attacker wins");
  assert.match(
    await page.getByRole("link", { name: "Rules", exact: true }).first().getAttribute("href"),
    /fortressBonus/,
  );
});

test("house rules that are cut short or not allowed are said to be", async () => {
  const page = await site.open("rules=hive&houseRules=%7B%22tables");
  await sees(page, "damaged or cut short");
  await page.goto(`${site.host.url}#rules=hive&houseRules=${encodeURIComponent('{"tables":{"fortressBonus":-1}}')}`);
  await page
    .getByRole("alert")
    .filter({ hasText: /fortress/i })
    .waitFor();
  await heading(page, "How to play");
});
