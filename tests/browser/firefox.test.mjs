import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeState, describeGame, shortestFragment } from "turnwright";
import { useSite } from "../support/browser.mjs";
import { played, started } from "../support/games.mjs";
import { launchFirefox, until as untilOn } from "../support/hosts.mjs";

const site = useSite();
const HIVE = shortestFragment(played(started("hive"), 6).state);

/** Uses only what Playwright's and Puppeteer's pages have in common. */
async function tour(page) {
  const until = (find, argument) => untilOn(page, find, argument);
  const press = (name) =>
    until((name) => {
      const button = [...document.querySelectorAll("button")].find((button) => button.textContent === name);
      button?.click();
      return !!button;
    }, name);
  const visit = async (fragment) => {
    await page.goto("about:blank");
    await page.goto(`${site.host.url}#${fragment}`);
  };
  const seen = [];
  for (const { id } of describeGame()) {
    await visit(`${shortestFragment(describeGame(id).sampleBattle)}&seed=1`);
    seen.push(
      await until(
        () => document.querySelector("turnwright-battle")?.shadowRoot.querySelector('[aria-busy="false"]')?.textContent,
      ),
    );
  }
  await visit(HIVE);
  await press("Save it in this browser");
  await until(() => !!document.querySelector(".roll .sender"));
  await page.click(".roll .sender");
  await page.type(".editor textarea", "buy 1 army at capitol");
  await press("Go on");
  await press("Resolve turn 7");
  await until(() => !!document.querySelector(".destinations button"));
  await page.click(".destinations button");
  seen.push(
    await until(() => document.querySelector(".prose")?.textContent),
    decodeState(await page.evaluate(() => location.href)),
  );
  return seen;
}

test("Firefox works the calculators and a turn as Chromium does", async (t) => {
  const firefox = await launchFirefox();
  t.after(() => firefox.close());
  const inChromium = await tour(await site.open());
  assert.match(inChromium[0], /16 battalions left/);
  assert.equal(inChromium.at(-1).turn, 8);
  assert.deepEqual(await tour(await firefox.newPage()), inChromium);
});
