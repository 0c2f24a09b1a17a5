import assert from "node:assert/strict";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { describeGame, encodeState } from "turnwright";
import { checkScreen, downloaded, press, sees, useSite } from "../support/browser.mjs";
import { HOSTILE, useBlog } from "../support/hosts.mjs";
import { EXAMPLES } from "../support/manual.mjs";

const site = useSite();
const blog = useBlog(site);

const SAMPLE = 'game="galaxy2" attacker="15 medics / 8 tanks / 7" defender="25 medics / 10 bombers"';
const ANSWER = "with 16 battalions left to the attacker's 26";

const wasmRequests = () => site.host.requests.filter((path) => path.endsWith(".wasm"));

async function post(body, headers) {
  site.host.requests.length = 0;
  return site.open(`${blog.post(body, headers)}#comments`);
}

test("three calculators on a hostile page of another origin: an engine a game, and no mark on the host", async () => {
  const page = await post(`<style>${HOSTILE} main { width: 300px }</style><script>
      var results = []; addEventListener("turnwright-result", (event) => results.push(event.detail));
      var globals = Object.keys(window);
    </script>${blog.script}<main>
    <turnwright-battle ${SAMPLE} style="--turnwright-attacker: rgb(1, 2, 3)"></turnwright-battle>
    <turnwright-battle game="hive" attacker="1 army" defender="1 army" readonly></turnwright-battle>
    <turnwright-battle lang="bg" state="${encodeState(describeGame("sectors").sampleBattle, { format: "packed" })}"></turnwright-battle></main>`);
  const [galaxy, hive, sectors] = [0, 1, 2].map((index) => page.locator("turnwright-battle").nth(index));
  await sees(galaxy, ANSWER);
  for (const [element, text] of [
    [hive, "both sides die in 100%"],
    [sectors, "Нападателят печели"],
  ]) {
    await element.scrollIntoViewIfNeeded();
    await sees(element, text);
  }
  assert.equal(await hive.locator("input, textarea, button").count(), 0);
  const engines = wasmRequests().map((path) => /battles-(\w+)-/.exec(path)?.[1]);
  assert.deepEqual(engines.sort(), ["galaxy2", "hive", "sectors"]);

  const style = (target, name) => target.first().evaluate((element, name) => getComputedStyle(element)[name], name);
  assert.equal(await style(galaxy.locator(".verdict"), "letterSpacing"), "normal");
  assert.equal(await style(galaxy.locator("legend"), "color"), "rgb(1, 2, 3)");
  for (const element of [galaxy, hive, sectors]) {
    assert.ok(
      await element.locator(".frame").evaluate((frame) => frame.scrollWidth <= 300 && frame.offsetWidth === 300),
    );
  }
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/blog.png`, fullPage: true });

  await galaxy.getByLabel("Column 1 battalions").first().fill("16");
  const { results, added } = await page.evaluate(() => ({
    results,
    added: Object.keys(window).filter((key) => !globals.includes(key)),
  }));
  assert.deepEqual(results.map(({ battle, result }) => result?.winner ?? battle.game).sort(), [
    "attacker",
    "defender",
    "hive",
    "sectors",
  ]);
  assert.deepEqual(added, []);
  assert.equal(page.url(), `${blog.origin}/post.html#comments`);
});

test("shows its children, and fetches no wasm, until it is near the viewport", async () => {
  const page = await post(
    `${blog.script}<div style="height: 5000px"></div><turnwright-battle ${SAMPLE}>The defender holds.</turnwright-battle>`,
  );
  await page.waitForFunction(() => document.querySelector("turnwright-battle").shadowRoot?.querySelector("slot"));
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await sees(page, "The defender holds.");
  assert.deepEqual(wasmRequests(), []);
  await page.locator("turnwright-battle").scrollIntoViewIfNeeded();
  await sees(page, ANSWER);
});

test("follows its attributes, and says what is wrong with them", async () => {
  const page = await post(`${blog.script}<turnwright-battle game="galaxy"></turnwright-battle>`);
  await sees(page, 'Did you mean "galaxy2"?');
  await page.locator("turnwright-battle").evaluate((element) => element.setAttribute("game", "galaxy2"));
  await sees(page, ANSWER);
  await page.locator("turnwright-battle").evaluate((element) => element.setAttribute("game", "hive"));
  await sees(page, /The attacker wins [\d.]+% of the time/);
  await sees(await post(`${blog.script}<turnwright-battle game="hiv"></turnwright-battle>`), 'Did you mean "hive"?');
});

test("where a policy forbids wasm it says so and links to the site; where it forbids only workers and styles, it works", async () => {
  const policy = (more) => ({
    "content-security-policy": `default-src ${site.host.origin}; script-src ${site.host.origin} ${more}`,
  });
  const page = await post(`${blog.script}<turnwright-battle ${SAMPLE}></turnwright-battle>`, policy(""));
  await sees(page, "does not allow WebAssembly");
  await sees(
    await site.open(await page.getByRole("link", { name: "Open in Turnwright" }).getAttribute("href")),
    ANSWER,
  );
  const allowed = await post(
    `${blog.script}<turnwright-battle game="hive" attacker="1 army" defender="1 army"></turnwright-battle>`,
    policy("'wasm-unsafe-eval'"),
  );
  await sees(allowed, "both sides die in 100%");
});

test("the Embed button asks for an address, offers the files, and gives three snippets that work", async () => {
  const page = await site.open("calculator");
  await press(page, "Embed");
  await sees(page, "has no public address");
  const files = unzipSync((await downloaded(page, "Download the files")).buffer);
  for (const [name, content] of Object.entries(files)) blog.pages[`/own/${name}`] = Buffer.from(content);
  await page.getByLabel("Address of the folder").fill(`${blog.origin}/own/`);
  await checkScreen(page, "embed-dialog");
  const code = page.getByLabel("Code to paste");
  const snippet = async (level) => {
    await press(page, level);
    return code.inputValue();
  };
  const column = (content) => post(`<body style="margin: 0"><main style="width: 300px">${content}</main>`);

  await sees(page, "Access-Control-Allow-Origin");
  assert.ok((await snippet("Script")).includes(` base="${blog.origin}/own/" `));
  const scripted = await post(await snippet("Script"));
  await sees(scripted.locator(".verdict"), ANSWER);
  const onward = await scripted.getByRole("link", { name: "Open in Turnwright" }).getAttribute("href");
  await sees((await site.open(onward)).locator(".verdict"), ANSWER);

  await press(page, "Iframe");
  assert.match(await code.inputValue(), /layout=compact.* height="[56]\d0"/);
  for (const layout of ["Compact", "Card", "Whole calculator"]) {
    const framed = await column(await snippet(layout));
    await sees(framed.frameLocator("iframe").locator(".verdict"), ANSWER);
    const spare = await framed.frames()[1].evaluate(() => innerHeight - document.body.offsetHeight);
    assert.ok(spare >= 0 && spare < 120, `${layout}: the frame has ${spare} pixels to spare`);
  }

  assert.match(await snippet("Picture and text"), /^\[img\].*\[b\]The defender wins.*\[url=http/s);
  const { buffer } = await downloaded(page, "Download the picture");
  assert.equal(buffer.subarray(1, 4).toString(), "PNG");
  blog.pages["/battle.png"] = buffer;
  await page.getByRole("dialog").getByLabel("Format").selectOption("html");
  const plain = await column(await snippet("Picture and text"));
  assert.equal(await plain.locator("main").evaluate((main) => main.scrollWidth), 300);
  await plain.getByRole("link", { name: "Open this battle in Turnwright" }).click();
  await sees(plain.locator(".verdict"), ANSWER);
});

test("Embed waits for odds that are still being worked out", async () => {
  const page = await site.open("calculator=hive");
  await page.getByRole("button", { name: "Embed" }).waitFor();
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (request) {
      held.push(() => post.call(this, request));
    };
    window.release = () => {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    };
  });
  for (const box of await page.getByLabel("Or type or paste it").all()) await box.fill("1 army");
  await press(page, "Embed");
  await sees(page, "still being worked out");
  await page.evaluate(() => release());
  await page.getByLabel("Address of the folder").fill(site.host.url);
  assert.match(await page.getByLabel("Code to paste").inputValue(), /both sides die in 100%\.<\/turnwright-battle>/);
});

for (const { place, code } of EXAMPLES.filter(({ kind }) => kind === "html")) {
  test(place, async () => {
    const page = await post(
      `<meta charset="utf-8">${code.replaceAll("https://example.org/turnwright/", site.host.url)}`,
    );
    await sees((code.includes("<iframe") ? page.frameLocator("iframe") : page).locator(".verdict, .story-head"), /\d/);
  });
}
