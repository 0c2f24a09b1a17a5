import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { copied, downloaded, press, sees, useSite } from "../support/browser.mjs";
import { resolveTurn, writeOrders } from "../support/desk.mjs";
import { ROOT, serve } from "../support/server.mjs";
import { output, scratch } from "../support/shell.mjs";

const site = useSite();
const ANSWER = "with 16 battalions left to the attacker's 26";
const PUBLIC = "https://example.org/referee/";

/** Another version of the site: one that knows its address. */
let built;
function secondVersion() {
  if (built) return built;
  built = join(scratch(), "site");
  output(ROOT, "node_modules/.bin/tsx", ["scripts/site.ts", "--quick"], {
    env: { ...process.env, SITE_DIR: built, SITE_URL: PUBLIC },
  });
  return built;
}

async function visited(host) {
  const page = await site.open(`${host.url}#calculator`, { serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return page;
}

async function playADay(page) {
  await page.getByRole("link", { name: "Games" }).click();
  await page.getByRole("link", { name: /^Galaxy II / }).click();
  await press(page, "Start the game");
  await writeOrders(page, "Aurora", "explore");
  await resolveTurn(page, 1);
}

test("after one visit the site works with its host gone, and can be installed", async (t) => {
  const host = await serve();
  t.after(host.close);
  const page = await visited(host);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  host.close();
  await page.reload();
  await sees(page, ANSWER);
  await page.getByRole("link", { name: "Rules" }).click();
  await sees(page, "Jordy Shute");
  await playADay(page);
});

test("a new version is taken only when all of it has arrived", async (t) => {
  const host = await serve();
  t.after(host.close);
  const page = await visited(host);
  const script = () => page.locator('link[rel="modulepreload"]').first().getAttribute("href");
  const old = await script();
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing") await new Promise((changed) => (installing.onstatechange = changed));
      return installing?.state;
    });

  host.folder = scratch();
  cpSync(secondVersion(), host.folder, { recursive: true });
  writeFileSync(join(host.folder, "index.html"), "half uploaded");
  assert.notEqual(await update(), "installed");
  await page.reload();
  await sees(page, ANSWER);
  assert.equal(await script(), old);

  host.folder = secondVersion();
  while ((await update()) === "redundant");
  await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
  await sees(page, ANSWER);
  assert.notEqual(await script(), old);
  assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);
});

test("with no offline copy, a tab left open over a redeploy loads the new version when it needs a file", async (t) => {
  const host = await serve();
  t.after(host.close);
  const next = secondVersion();
  const page = await site.open(`${host.url}#calculator`);
  await sees(page, ANSWER);
  await page.waitForLoadState("networkidle");
  host.folder = next;
  // This screen's code holds the site's address, so its files have other names in the second version.
  await Promise.all([page.waitForEvent("load"), page.getByRole("link", { name: "Open", exact: true }).click()]);
  await page.getByLabel("Or a campaign or battle file").waitFor();
});

test("the single file works from file://, and its links open anywhere", async () => {
  const online = await site.open();
  const [download] = await Promise.all([
    online.waitForEvent("download"),
    online.getByRole("link", { name: "Download it as one file" }).click(),
  ]);
  const file = join(scratch(), "turnwright.html");
  await download.saveAs(file);

  const page = await site.open(`${pathToFileURL(file)}#calculator=hive`, { offline: true });
  await sees(page, /The attacker wins [\d.]+% of the time/);
  const verdict = await page.locator(".verdict").innerText();
  await press(page, "Embed");
  assert.ok("turnwright.js" in unzipSync((await downloaded(page, "Download the files")).buffer));
  await press(page, "Close");
  await online.getByRole("link", { name: "Open", exact: true }).click();
  await online.getByLabel(/^A link from any copy/).fill(await copied(page, "Copy link"));
  await press(online, "Open the link");
  await sees(online, verdict);
  await playADay(page);

  const addressed = await site.open(`${pathToFileURL(join(secondVersion(), "turnwright.html"))}#calculator`);
  assert.ok((await copied(addressed, "Copy link")).startsWith(`${PUBLIC}#`));
});
