// Nothing that is typed into a calculator is lost or misread, and its links hold all that it shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { battleOdds, decodeState, encodeState, workBattle } from "turnwright";
import { checkScreen, copied, press, sees, useSite } from "../support/browser.mjs";
import { useBlog } from "../support/hosts.mjs";

const site = useSite();
const blog = useBlog(site);

const hive = (attacker, defender, more) => ({ game: "hive", attacker, defender, ...more });
const side = (page, role) => page.locator(`fieldset.${role}`);
const count = (page, role, name) => side(page, role).getByRole("spinbutton", { name, exact: true });
const text = (page, role) => side(page, role).locator("textarea");
const wins = (battle) => `The attacker wins ${+(battleOdds(battle).attacker * 100).toFixed(1)}% of the time`;
const shared = async (page, name = "Copy link") => decodeState(await copied(page, name));
const forces = (battle) => {
  const { attacker, defender } = workBattle(battle, { seed: "" }).battle;
  return { attacker, defender };
};

/** The site's calculator, once its advice is there too. */
async function opened(battle, options) {
  const page = await site.open(typeof battle === "string" ? battle : encodeState(battle), options);
  await page.locator('[slot="inputs"] summary').first().waitFor();
  return page;
}

test("a change of language keeps the advice alive, the link true and a refused form as it was", async () => {
  const page = await opened({
    game: "galaxy2",
    attacker: "15 medics / 8 tanks / 7",
    defender: "25 medics / 10 bombers",
  });
  await press(page, "Български");
  await press(page, "Използвай този план");
  await sees(page, "The attacker wins");
  assert.equal(workBattle(await shared(page, "Копирай връзката")).winner, "attacker");

  await side(page, "attacker").getByRole("spinbutton").first().fill("0");
  await text(page, "defender").fill("20 tnaks");
  const alert = page.getByRole("alert").first();
  await sees(alert, "Текстът не може да се прочете");
  assert.doesNotMatch(await alert.textContent(), /[a-z]/i);
  await page.getByText("Подробности на английски").click();
  await sees(page, 'Did you mean "Tanks"?');
  await text(page, "defender").fill("20 tanks");
  await sees(alert, "Нападател, колона 1, брой: Планът нарушава");
  await press(page, "English");
  await sees(page, "Every column needs at least 1 battalion.");
  assert.equal(await side(page, "attacker").getByRole("spinbutton").first().inputValue(), "0");
  assert.equal(await text(page, "defender").inputValue(), "20 tanks");
  for (const name of ["Copy link", "Embed", "Copy the working as"])
    assert.ok(await page.getByRole("button", { name }).isDisabled(), name);
});

test("changing the kind of battle and back loses nothing, and keeps what was edited meanwhile", async () => {
  const start = hive("8 armies, 2 cavalry, 1 airwing from 2 directions", "4 armies in a fortress");
  const page = await opened(start);
  for (const kind of ["naval", "air", "contest"]) await page.getByLabel("Kind of battle").selectOption(kind);
  await count(page, "defender", "Armies").fill("5");
  await page.getByLabel("Kind of battle").selectOption("land");
  assert.deepEqual(forces(await shared(page)), forces({ ...start, defender: "5 armies in a fortress" }));

  const army = { game: "galaxy2", attacker: "9 tanks, reserve: medics", defender: "7 / 2, population 3, 1 fortress" };
  await page.goto(`${site.host.url}#${encodeState(army)}`);
  await page.getByRole("group", { name: "Kind of battle" }).getByRole("button").last().click();
  await count(page, "attacker", "Planetary guns").waitFor();
  await page.getByRole("group", { name: "Kind of battle" }).getByRole("button").first().click();
  assert.deepEqual(forces(await shared(page)), forces(army));
});

test("typed text outlasts the form and other screens, until the example is asked for", async () => {
  const page = await opened("calculator=hive");
  await text(page, "defender").fill("3 armies and a dragon");
  await text(page, "attacker").fill("6 armies");
  await count(page, "attacker", "Cavalry").fill("1");
  const asTyped = async () => {
    await sees(page, "Defender: Line 1");
    const values = [
      text(page, "attacker"),
      text(page, "defender"),
      count(page, "attacker", "Armies"),
      count(page, "attacker", "Cavalry"),
    ];
    assert.deepEqual(await Promise.all(values.map((box) => box.inputValue())), [
      "6 armies",
      "3 armies and a dragon",
      "6",
      "1",
    ]);
  };
  await asTyped();
  await checkScreen(page, "calculator-set-aside");
  for (const back of [() => page.goBack(), () => page.getByRole("link", { name: "Calculator" }).click()]) {
    await page.getByRole("link", { name: "Rules" }).click();
    await page.locator("turnwright-battle").waitFor({ state: "detached" });
    await back();
    await asTyped();
  }
  await text(page, "defender").fill("3 armies");
  await sees(page, wins(hive("6 armies, 1 cavalry", "3 armies")));
  await press(page, "Use this text");
  await sees(page, wins(hive("6 armies", "3 armies")));
  await press(page, "Back to the example");
  await sees(page, "Fortress +");
});

test("a salvo of minus 2 shots is refused, not read as none", async () => {
  const page = await site.open("calculator=galax");
  const shots = page.getByLabel("Salvo 1 shots");
  for (const wrong of ["-2", "0", "1.5"]) {
    await shots.fill(wrong);
    await sees(page, "Salvo 1 needs a whole number of shots, 1 or more.");
    assert.equal(await shots.inputValue(), wrong);
    await shots.fill("3");
    await sees(page, "The volley destroys");
  }
});

test("the wanted chance is read in percent or as a fraction, and refused in percent", async () => {
  const page = await opened(hive("1 army", "2 armies"));
  const wanted = page.getByLabel("Chance to win, %");
  for (const [typed, read] of [
    ["0.8", 80],
    ["75%", 75],
    ["3/5", 60],
    ["0,5", 50],
    ["95", 95],
  ]) {
    await wanted.fill(typed);
    await sees(page, `For ${read}% you need`);
  }
  await wanted.fill("100");
  await sees(page, "above 0% and below 100%, such as 90%");
  assert.equal(await page.getByText("you need").count(), 0);
});

test("sampled odds are worded as an estimate", async () => {
  const battle = {
    game: "sectors",
    attacker: "60 frigates, 40 cruisers, 30 destroyers",
    defender: "14 frigates, 12 cruisers, 9 destroyers",
  };
  const page = await site.open(
    blog.post(`${blog.script}<turnwright-battle state="${encodeState(battle)}"></turnwright-battle>`),
  );
  await sees(page, "sampled, ±");
  await sees(page, "The attacker wins nearly 100% of the time and the defender nearly 0%");
});

test("sides are swapped with their names but not the fortress, and a pinned battle is compared", async () => {
  const sides = { attacker: { name: "Rome", color: "#00aa00" }, defender: { name: "Carthage" } };
  const [before, after] = [
    hive("6 armies from 2 directions", "3 armies in a fortress"),
    hive("3 armies from 2 directions", "6 armies in a fortress"),
  ];
  const page = await opened({ ...before, sides });
  await press(page, "Pin to compare");
  await press(page, "Swap the sides");
  await sees(page, wins(after));
  await sees(page, "▲ Carthage against ▼ Rome");
  const link = await shared(page);
  assert.deepEqual([forces(link), link.sides], [forces(after), { attacker: sides.defender, defender: sides.attacker }]);

  const [was, now] = [before, after].map((battle) => battleOdds(battle).attacker * 100);
  const figures = [`${+was.toFixed(1)}%`, `${+now.toFixed(1)}%`, `−${+(was - now).toFixed(1)}`];
  assert.deepEqual(await page.getByRole("row", { name: "Attacker wins" }).getByRole("cell").allTextContents(), figures);
  await page.getByText("Names and colours").click();
  await checkScreen(page, "calculator-pinned");
  await press(page, "Switch to the pinned one");
  await sees(page, wins(before));
  await sees(page, "▲ Rome against ▼ Carthage");
  await press(page, "Unpin");
  assert.equal(await page.getByRole("region", { name: "Comparison" }).count(), 0);
});

test("a link's dice survive wrapping, a cut or a change is told, and old links still open", async () => {
  const battle = hive("9 armies", "8 armies");
  const page = await opened(`${encodeState(battle)}&seed=dawn&attacker=Rome&defender=Carthage`);
  const { summary } = workBattle(battle, { seed: "dawn" });
  await sees(page, summary);
  const link = await copied(page, "Copy link");
  const wrap = (text) => text.replace(/.{19}/g, "$&\n> ");
  const delivered = [
    [wrap(link), summary],
    [`${encodeState(battle)}&seed=da\n> wn`, summary],
    [link.slice(0, -2), "This link is cut short"],
    [link.replace(/.(?=.{20}$)/, (letter) => (letter === "a" ? "b" : "a")), "This link was changed on its way"],
    [encodeState({ ...battle, dice: { rolls: "3" } }), "This must be a list."],
  ];
  const elements = delivered.map(([state]) => `<turnwright-battle readonly state="${state}"></turnwright-battle>`);
  const post = await site.open(blog.post(blog.script + elements.join("")));
  for (const [index, [, shown]] of delivered.entries()) {
    const element = post.locator("turnwright-battle").nth(index);
    await element.scrollIntoViewIfNeeded();
    await sees(element, shown);
  }
  await sees(post.locator("turnwright-battle").first(), "▲ Rome against ▼ Carthage");
});

test("a calculator's tables have the prices that its advice goes by, and not the campaign's", async () => {
  for (const [game, price, other] of [
    ["hive", "Cost (army)", "Plunder for each province"],
    ["galax", "Cost in sixths of a point (nuke)", "Seconds for orders"],
  ]) {
    const page = await site.open(`calculator=${game}`);
    await page.locator("summary", { hasText: "Tables" }).first().click();
    const box = (name) => page.getByRole("spinbutton", { name, includeHidden: true });
    await box(price).waitFor({ state: "attached" });
    assert.equal(await box(other).count(), 0);
  }
});

test("a GM's tables are shown, edited, and kept through every edit, link and embed", async () => {
  const tables = { fortressBonus: 100, units: { army: { cost: 2 } } };
  const page = await opened(hive("6 armies", "3 armies in a fortress", { houseRules: { tables } }));
  await sees(page, "Fortress or own capitol (+100%)");
  await sees(page, /Fortress bonus: 100 in place of \d+; 1 number outside battles/);
  await count(page, "attacker", "Armies").fill("7");
  await text(page, "defender").fill("2 armies in a fortress");
  for (const kind of ["naval", "land"]) await page.getByLabel("Kind of battle").selectOption(kind);
  for (const name of ["Swap the sides", "Roll it", "Attack with this force"]) await press(page, name);
  assert.deepEqual((await shared(page)).houseRules, { tables });

  for (const fold of ["Tables", "Bonuses, in percent"])
    await page.locator("summary", { hasText: fold }).first().click();
  const bonus = page.getByRole("spinbutton", { name: "Fortress bonus" });
  await bonus.fill("9999");
  await page.locator(".answer").getByRole("alert").waitFor();
  await bonus.fill("200");
  await sees(page.locator(".picture"), "Fortress +200%");
  await checkScreen(page, "calculator-tables");
  await press(page, "Embed");
  await page.getByLabel("Address of the folder").fill(site.host.url);
  await press(page, "Card");
  const snippet = await page.getByLabel("Code to paste").inputValue();
  assert.deepEqual(decodeState(snippet.split('state="')[1]).houseRules, { tables: { ...tables, fortressBonus: 200 } });
  await sees(await site.open(blog.post(snippet)), "Fortress bonus: 200 in place of");
});

test("an author's names are text, and any colours can be read in light and dark", async () => {
  const names = 'attacker-name="<b>Rome</b>" defender-name="Carthage" attacker-color="yellow" defender-color="#000080"';
  const elements = ["light", "dark"].map(
    (theme) => `<turnwright-battle layout="card" theme="${theme}" ${names}></turnwright-battle>`,
  );
  const page = await site.open(blog.post(`${blog.script}<main>${elements.join("")}</main>`));
  for (const element of await page.locator("turnwright-battle").all()) {
    await sees(element, "▲ <b>Rome</b> against ▼ Carthage");
    await sees(element.locator(".picture"), "▼ Carthage wins");
    const color = await element.locator(".names .defender").evaluate((name) => getComputedStyle(name).color);
    const [red, green, blue] = color.match(/-?[\d.]+/g).map(Number);
    assert.ok(blue > green && blue > red, color);
  }
  await checkScreen(page, "named-cards");
  const { sides } = decodeState(await page.getByRole("link").first().getAttribute("href"));
  assert.deepEqual(sides.attacker, { name: "<b>Rome</b>", color: "yellow" });
});

test("on a phone the answer stays in sight while the last box is edited, above the keyboard too", async () => {
  const page = await site.open("calculator=sectors", { viewport: { width: 360, height: 640 } });
  await text(page, "defender").fill("1 frigate");
  await text(page, "defender").evaluate((box) => box.scrollIntoView({ block: "center" }));
  const top = async () => Math.round((await page.locator(".answer").boundingBox()).y);
  assert.ok((await page.evaluate(() => scrollY)) > 640);
  assert.equal(await top(), 0);
  // No test browser has a keyboard on its screen, so this does to the viewport what one does.
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, "offsetTop", { value: 120 });
    visualViewport.dispatchEvent(new Event("scroll"));
  });
  assert.equal(await top(), 120);
});
