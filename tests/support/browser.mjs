// Chromium on the built site, and what every screen is checked for.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "./server.mjs";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export function onPath(...names) {
  const found = names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(found, `${names[0]} is not on the PATH: run make browsers`);
  return found;
}

/** The headless shell opens a page in under half the time of a whole browser. */
export function launch(args = []) {
  return chromium.launch({
    args,
    executablePath:
      process.env.CHROMIUM ?? onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
  });
}

/** A test's pages close too soon to gain from an optimised engine, and compiling one takes the other tests' time. */
const UNOPTIMISED = "--js-flags=--no-wasm-tier-up,--no-wasm-dynamic-tiering";

/**
 * Call once in a test file. `site.open(fragment or link, options)` opens a page in a fresh profile.
 * A test fails if one of its pages throws.
 */
export function useSite() {
  const site = {};
  let profiles = [];
  let thrown = [];
  before(async () => {
    [site.host, site.browser] = await Promise.all([serve(), launch([UNOPTIMISED])]);
  });
  afterEach(async () => {
    await Promise.all(profiles.map((profile) => profile.close()));
    const errors = thrown;
    [profiles, thrown] = [[], []];
    assert.deepEqual(errors, []);
  });
  after(async () => {
    await site.browser.close();
    site.host.close();
  });
  site.profile = async ({ width = 1280, ...options } = {}) => {
    const profile = await site.browser.newContext({
      viewport: { width, height: 900 },
      permissions: ["clipboard-read", "clipboard-write"],
      serviceWorkers: "block",
      // A board that glides to each tap keeps the test waiting.
      reducedMotion: "reduce",
      ...options,
    });
    profile.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
    profile.on("weberror", (fault) => thrown.push(fault.error().stack));
    profiles.push(profile);
    return profile;
  };
  site.open = async (link = "", options = {}) => {
    const page = await (await site.profile(options)).newPage();
    await page.goto(link.includes("://") ? link : `${site.host.url}#${link}`);
    return page;
  };
  return site;
}

export function press(page, name) {
  return page
    .getByRole("button", { name, exact: typeof name === "string" })
    .first()
    .click();
}

/** Waits until the text shows. */
export function sees(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Clicks a button, and returns what it copied. */
export async function copied(page, name) {
  await page.bringToFront();
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await (name.click ? name.click() : press(page, name));
  for (let tries = 0; tries < 100; tries++) {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    if (text) return text;
    await page.waitForTimeout(50);
  }
  assert.fail(`${name} copied nothing`);
}

/** Clicks a button, and returns the name and the bytes of the file that it saved. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

/** At 360 pixels: no serious axe-core fault and no sideways scrolling. SHOTS names a folder for screenshots. */
export async function checkScreen(page, name) {
  const size = page.viewportSize();
  for (const width of process.env.SHOTS ? [1280, 360] : [360]) {
    await page.setViewportSize({ width, height: 900 });
    // A screen hears of its new width in the next frame, and only then changes its layout.
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    if (process.env.SHOTS)
      await page.screenshot({ path: join(process.env.SHOTS, `${name}-${width}.png`), fullPage: true });
  }
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `${name} is ${overflow} pixels too wide for a phone`);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].target}: ${nodes[0].failureSummary}`),
    [],
  );
  await page.setViewportSize(size);
}
