// Both elements on pages that were not made for it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { encodeState, publicHistory, shortestFragment, updateFor, viewFor } from "turnwright";
import { checkScreen, press, sees, useSite } from "../support/browser.mjs";
import { GAMES, played, started } from "../support/games.mjs";
import { checkOnAnyPage, launchFirefox, strictPolicy, until, useBlog } from "../support/hosts.mjs";
import { DIST } from "../support/server.mjs";

const site = useSite();
const blog = useBlog(site);

const ANSWER = "with 16 battalions left to the attacker's 26";
const FIGHT = encodeState({ game: "hive", attacker: "4 armies", defender: "3 armies" });
const LAYOUTS = ["whole", "compact", "card"];
const CAMPAIGNS = GAMES.map(({ id }) => played(started(id), 1));

/** Ten calculators: every game and every layout. */
async function tenCalculators(page) {
  site.host.requests.length = 0;
  const element = (index) =>
    `<turnwright-battle game="${GAMES[index % 4].id}" layout="${LAYOUTS[index % 3]}"></turnwright-battle>`;
  const texts = await checkOnAnyPage(page, site, blog, element);
  for (const [index, text] of texts.entries())
    assert.match(text, GAMES[index % 4].id === "galaxy2" ? new RegExp(ANSWER) : /[\d.]+% of the time/);
  assert.equal(site.host.requests.filter((path) => path.endsWith(".wasm")).length, 4);
}

/** Ten games: each of the four, as a position, a turn and a history. */
async function tenGames(page) {
  site.host.requests.length = 0;
  const forms = [
    [({ state }) => viewFor(state, null), "After turn 1"],
    [(campaign) => updateFor(campaign, 0, null), "Turn 1"],
    [publicHistory, "The start"],
  ];
  const element = (index) =>
    `<turnwright-game state="${shortestFragment(forms[index % 3][0](CAMPAIGNS[index % 4]))}"></turnwright-game>`;
  const texts = await checkOnAnyPage(page, site, blog, element);
  for (const [index, text] of texts.entries())
    assert.ok(text.includes(GAMES[index % 4].name + forms[index % 3][1]), text);
  // One engine reads the links, and each game has its own.
  assert.equal(site.host.requests.filter((path) => path.endsWith(".wasm")).length, 5);
  const history = 'document.querySelector("#place-2 [data-tested]").shadowRoot';
  await page.evaluate(`${history}.querySelector(".primary").click()`);
  await until(page, `${history}.textContent.includes("${GAMES[2].name}Turn 1")`);
}

/** As a cache plugin leaves it: joined to the theme's scripts, in another folder, on a page in an old encoding. */
async function bundled(page) {
  const script = readFileSync(join(DIST, "turnwright.js"), "utf8");
  blog.pages["/cache/all.js"] = `${script}undeclared = "the theme's script ran"`;
  const elements = `<turnwright-battle id="lost" lang="bg">Children</turnwright-battle>
    <turnwright-battle id="found" base="${site.host.url.slice(0, -1)}"></turnwright-battle>`;
  await page.goto(blog.post(`<meta charset="windows-1252"><script src="/cache/all.js" defer></script>${elements}`));
  const shown = (id) => {
    const root = document.getElementById(id).shadowRoot;
    const frame = root.querySelector("[part=frame]");
    return frame && { text: frame.textContent, link: root.querySelector("a")?.href ?? "" };
  };
  const [lost, found] = [await until(page, shown, "lost"), await until(page, shown, "found")];
  assert.ok(found.text.includes(ANSWER) && found.link.startsWith(`${site.host.url}#`));
  assert.ok(lost.text.includes(`изтеглен от ${blog.origin}/cache/.`) && lost.text.includes("„base“"), lost.text);
  assert.equal(lost.link, "", "a link to a folder with nothing in it");
  assert.equal(await page.evaluate(() => undeclared), "the theme's script ran");

  await page.evaluate((base) => document.getElementById("lost").setAttribute("base", base), site.host.url);
  await until(page, () => document.getElementById("lost").shadowRoot.querySelector(".verdict")?.textContent);
}

/** The manual's listener, and a frame whose own host has a strict policy. */
async function resized(page) {
  const [listener] = /addEventListener\("message".*?\n\}\);/s.exec(readFileSync("docs/embedding.md", "utf8"));
  site.host.pages["/some/where/embed.html"] = {
    body: readFileSync(join(DIST, "embed.html")),
    headers: strictPolicy(""),
  };
  const frame = (layout) =>
    `<iframe id="${layout}" src="${site.host.url}embed.html?layout=${layout}#${FIGHT}" width="400" height="50"></iframe>`;
  // A browser does not draw a frame that is out of sight, so both stay at the top.
  const top = "<style>iframe { vertical-align: top }</style>";
  await page.goto(blog.post(`${top}<script>${listener}</script>${frame("card")}${frame("whole")}`));
  const fitted = async (layout) => {
    const inside = page.frames().find((each) => each.url().includes(`layout=${layout}`));
    const root = 'document.querySelector("turnwright-battle")?.shadowRoot';
    await until(inside, `${root}?.textContent.includes("of the time")`);
    const height = await until(inside, () => Math.abs(document.body.offsetHeight - innerHeight) <= 1 && innerHeight);
    return { height, open: () => inside.evaluate(`${root}.querySelector("summary").click()`) };
  };
  const [card, whole] = [await fitted("card"), await fitted("whole")];
  assert.ok(card.height < 500 && whole.height > 700, `${card.height} and ${whole.height} pixels`);
  await card.open();
  assert.ok((await fitted("card")).height > card.height + 200);
}

const CHECKS = {
  "ten calculators in ten layouts, under a hostile stylesheet and a strict policy": tenCalculators,
  "ten games, likewise": tenGames,
  "a bundled script finds its files by `base`, and asks for one that is missing": bundled,
  "a frame tells its host how high it is, and again when a card is opened": resized,
};

for (const [name, check] of Object.entries(CHECKS)) {
  test(`Chromium: ${name}`, async () => check(await (await site.profile()).newPage()));
}

test("Firefox", async (t) => {
  const firefox = await launchFirefox();
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  await page.setViewport({ width: 1280, height: 900 });
  for (const [name, check] of Object.entries(CHECKS)) await t.test(name, () => check(page));
});

test("a frame's address cannot choose the folder of its scripts", async () => {
  const page = await site.open(`${site.host.url}embed.html?base=${blog.origin}/elsewhere/`);
  await sees(page, ANSWER);
  assert.ok(!blog.requests.some((path) => path.startsWith("/elsewhere/")));
});

test("the compact layout keeps its height while it is edited, and a card opens to the rest", async () => {
  const page = await site.open(
    blog.post(`${blog.script}<main><turnwright-battle layout="compact"></turnwright-battle>
      <turnwright-battle layout="card"></turnwright-battle></main>`),
  );
  const [compact, card] = [0, 1].map((index) => page.locator("turnwright-battle").nth(index));
  await sees(card, ANSWER);
  await checkScreen(page, "compact-and-card");
  const { height } = await compact.boundingBox();
  await press(compact, "Forces");
  await compact.getByLabel("Column 1 battalions").first().fill("16");
  await sees(compact, "The attacker wins by 2 columns to 0");
  assert.equal((await compact.boundingBox()).height, height);

  const working = card.getByText("15 battalions + 10 flank = 25");
  assert.ok((await card.getByRole("img").isVisible()) && !(await working.isVisible()));
  await card.getByRole("img").click();
  await working.waitFor();
  assert.equal(await card.locator("input, textarea, select, button").count(), 0);
  await checkScreen(page, "compact-and-card-open");
});

test("a Bulgarian element opens in Bulgarian, on the site and where there is only the frame's page", async () => {
  const page = await site.open(
    blog.post(`${blog.script}<turnwright-battle game="sectors" lang="bg"></turnwright-battle>`),
  );
  const link = await page.getByRole("link").getAttribute("href");
  for (const address of [link, link.replace("#", "embed.html#")]) {
    await page.goto(address);
    await sees(page, "Нападателят печели");
  }
});
