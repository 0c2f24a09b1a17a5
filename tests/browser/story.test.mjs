// <turnwright-game> in other people's posts, and Embed on the site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { briefing, decodeState, publicHistory, shortestFragment, updateFor, viewFor } from "turnwright";
import { checkScreen, press, sees, useSite } from "../support/browser.mjs";
import { GAMES, played, started } from "../support/games.mjs";
import { until, useBlog } from "../support/hosts.mjs";

const site = useSite();
const blog = useBlog(site);

const campaigns = Object.fromEntries(GAMES.map(({ id }) => [id, played(started(id), 2)]));
const turnOf = (game, player = null) => updateFor(campaigns[game], 1, player);
const element = (value, rest = "") => `<turnwright-game state="${shortestFragment(value)}" ${rest}></turnwright-game>`;
const open = (body) => site.open(blog.post(`<meta charset="utf-8">${blog.script}<main>${body}</main>`));

test("a history from a file loads when it comes near, steps and plays, and follows its captions", async () => {
  blog.pages["/game.json"] = JSON.stringify(publicHistory(campaigns.sectors));
  site.host.requests.length = 0;
  const page =
    await open(`<div style="height:3000px"></div><turnwright-game src="/game.json" turn="1" caption="A <b>quiet</b> start.">
    <p slot="turn-2" data-area="A1 B3">Rome digs in.</p></turnwright-game>`);
  await page.waitForLoadState("networkidle");
  assert.deepEqual(site.host.requests, ["/some/where/turnwright.js"]);
  const game = page.locator("turnwright-game");
  await game.scrollIntoViewIfNeeded();
  await sees(game, "A <b>quiet</b> start.");
  assert.equal(site.host.requests.filter((path) => /game-campaign-/.test(path)).length, 1, "one game's board");
  const engines = site.host.requests.flatMap((path) => /([a-z\d-]+)-\w+\.wasm$/.exec(path)?.[1] ?? []);
  assert.deepEqual(engines, ["story-links", "story-sectors"]);
  const mapWidth = async () => (await game.locator(".board-world").boundingBox()).width;
  const [whole, { height }] = [await mapWidth(), await game.boundingBox()];

  await press(game, "Next turn");
  await sees(page, "Rome digs in.");
  await sees(game, briefing(turnOf("sectors"), null).news[0].text);
  await game.locator(".board-stage:not([data-moving])").waitFor();
  assert.ok((await mapWidth()) > 1.5 * whole, "it has gone to the caption's part of the map");
  assert.equal((await game.boundingBox()).height, height);
  await press(game, "Standings");
  await game.getByRole("rowheader", { name: "Carthage" }).waitFor();

  await page.clock.install();
  await press(game, "Play");
  await sees(game, "Turn 1");
  await page.clock.runFor(5000);
  await sees(game, "Turn 2");
  await game.getByRole("button", { name: "Play" }).waitFor();
  assert.deepEqual(await page.evaluate(() => [document.adoptedStyleSheets.length, "litHtmlVersions" in window]), [
    0,
    false,
  ]);
});

test("GALAX is shown where its ships are, unless the author asks for another part", async () => {
  const view = viewFor(campaigns.galax.state, null);
  const page = await open(element(view) + element(view, 'area="0101 2420"'));
  const width = async (index) => (await page.locator(".board-world").nth(index).boundingBox()).width;
  await page.locator(".board-stage[data-detail]").nth(1).waitFor();
  assert.ok((await width(0)) > 1.2 * (await width(1)));
});

test("the wheel scrolls the post until the map is tapped", async () => {
  const page = await open(`${element(turnOf("hive"))}<div style="height:3000px"></div>`);
  const board = page.locator(".story-board");
  await board.hover();
  await page.mouse.wheel(0, 40);
  await page.waitForFunction(() => scrollY > 0);
  await board.click();
  const { width } = await page.locator(".board-world").boundingBox();
  await page.mouse.wheel(0, -300);
  await page.waitForFunction(
    (width) =>
      document.querySelector("turnwright-game").shadowRoot.querySelector(".board-world").offsetWidth > width + 50,
    width,
  );
  await checkScreen(page, "story-sectors");
});

test("secrets are refused, and whatever else is wrong is named", async () => {
  const history = publicHistory(campaigns.galaxy2);
  const cases = [
    [element(campaigns.hive.state), /whole game/],
    [element(campaigns.galaxy2), /whole game/],
    [element(turnOf("galaxy2", "Rome")), /private view/],
    [element(viewFor(campaigns.galaxy2.state, "Rome")), /private view/],
    [element({ ...history, start: viewFor(campaigns.galaxy2.start, "Rome") }), /private|public/],
    [element({ game: "hive", attacker: "1 army", defender: "1 army" }), /use turnwright-battle/],
    [`<turnwright-game state="${shortestFragment(turnOf("hive")).slice(0, -30)}"></turnwright-game>`, /cut|missing/],
    ['<turnwright-game src="/lost.json"></turnwright-game>', /lost.json could not be fetched: its host answered 404/],
    ["<turnwright-game></turnwright-game>", /Give this element/],
  ];
  const page = await open(
    `${cases.map(([markup]) => markup).join("")}${element(history, 'turn="9"')}${element(turnOf("sectors"), 'area="A1 Z9"')}`,
  );
  for (const [index, [, expected]] of cases.entries()) {
    const refused = page.locator("turnwright-game").nth(index);
    await refused.scrollIntoViewIfNeeded();
    assert.match(await refused.getByRole("alert").textContent(), expected);
    assert.equal(await refused.locator("a, .story").count(), 0);
  }
  await sees(page, "“turn” asks for 9, and this has turns 0 to 2.");
  await page.locator("turnwright-game").last().scrollIntoViewIfNeeded();
  await sees(page, "not on the map: Z9.");
});

async function snippet(page, level) {
  await press(page, level);
  const code = page.getByRole("textbox", { name: "Code to paste" });
  await until(
    page,
    (start) => document.querySelector("dialog .code")?.value.startsWith(start),
    { Script: "<script", Iframe: "<iframe" }[level] ?? "",
  );
  return code.inputValue();
}

test("Embed at a private seat gives three snippets that hold only what is public, and they work", async () => {
  const page = await site.open(shortestFragment(turnOf("galaxy2", "Rome")));
  await press(page, "More");
  await press(page, "Embed");
  await page.getByLabel("Address of the folder").fill(site.host.url);
  await page.getByLabel("Caption").fill('Day "two" [b]');
  const snippets = [await snippet(page, "Script"), await snippet(page, "Iframe")];
  await checkScreen(page, "story-embed");
  await press(page, "Picture and text");
  const posted = await page.getByRole("textbox", { name: "Code to paste" }).inputValue();
  assert.ok(posted.includes("[\u200bb]"));
  for (const code of [...snippets, posted])
    assert.deepEqual(decodeState(/packed=[\w.-]+/.exec(code)[0]), turnOf("galaxy2"));

  const post = await site.open(blog.post(`<meta charset="utf-8"><main>${snippets.join("")}</main>`));
  await sees(post, 'Day "two" [b]');
  await press(post, "Report");
  await sees(post, "Day 2 is a Sunday.");
  await checkScreen(post, "story-galaxy2");
  await post.locator("iframe").scrollIntoViewIfNeeded();
  await sees(post.frameLocator("iframe"), 'Day "two" [b]');
  assert.ok(
    await post.frames()[1].evaluate(() => document.documentElement.scrollHeight <= innerHeight),
    "the frame is high enough",
  );
});

test("Embed at the GM's desk gives the whole public history, or the map as a picture", async () => {
  const page = await site.open(shortestFragment(campaigns.sectors));
  await press(page, "Save it in this browser");
  await press(page, "Publish");
  await press(page, "Embed");
  await page.getByLabel("Address of the folder").fill(site.host.url);
  await press(page, "This position");
  const area = page.getByLabel("Part of the map");
  await area.fill("A1 to Z9");
  await sees(page, "The map has no Z9");
  await area.fill("a1 to b3");
  const position = await snippet(page, "Script");
  assert.match(position, /area="A1 B3"/);
  assert.equal(decodeState(/packed=[\w.-]+/.exec(position)[0]).type, "view");
  await press(page, "The whole game");
  const code = await snippet(page, "Script");
  assert.deepEqual(decodeState(/packed=[\w.-]+/.exec(code)[0]), publicHistory(campaigns.sectors));
  await press(page, "Picture and text");
  await page.locator("dialog .prose img").evaluate((image) => image.decode());
  await checkScreen(page, "story-embed-picture");
});

test("the demonstration post tells a game with both elements, and a headline opens its battle's working", async () => {
  const page = await site.open();
  await page.getByRole("link", { name: "Read a game told that way" }).click();
  await sees(page, "Four homes, and a galaxy");
  const turn = page.locator("turnwright-game").last();
  await turn.scrollIntoViewIfNeeded();
  await press(turn.locator("li", { hasText: "Altair beat Vega at C2" }), "Working");
  await sees(turn, "The attacker wins with 1 destroyer and 1 cruiser left.");
  const { dice, sides } = decodeState(
    await turn.getByRole("link", { name: "Open in the calculator" }).getAttribute("href"),
  );
  assert.deepEqual([dice.rolls.slice(0, 3), sides.attacker.name], [[3, 5, 2], "Altair"]);
  assert.ok(sides.attacker.color && sides.attacker.color !== sides.defender.color);
  for (const [index, odds] of [/8[78]/, /34/].entries()) {
    const battle = page.locator("turnwright-battle").nth(index);
    await battle.scrollIntoViewIfNeeded();
    await sees(battle.locator(".verdict"), odds);
  }
  assert.equal(await page.getByRole("alert").count(), 0);
  await checkScreen(page, "demonstration");
});
