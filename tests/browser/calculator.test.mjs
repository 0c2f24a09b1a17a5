import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeState, describeGame, encodeState, workBattle } from "turnwright";
import { checkScreen, copied, press, sees, useSite } from "../support/browser.mjs";

const site = useSite();
const verdict = (page) => page.locator(".verdict").textContent();
const side = (page, role) => page.getByRole("group", { name: role });

test("opens on the sample battle", async () => {
  const page = await site.open("calculator");
  await sees(page, "The defender wins on a tie of 1 column each, with 16 battalions left to the attacker's 26.");
  await sees(page, "15 battalions + 10 flank = 25");
  await page
    .getByRole("img", { name: "The field: column 3 unopposed, column 2 to the attacker, column 1 to the defender." })
    .waitFor();
});

test("an edit changes the answer, and a reload and a second browser show the same", async () => {
  const page = await site.open("calculator");
  await side(page, "Attacker").getByLabel("Column 1 battalions").fill("16");
  // 26 against 25 in column 1: the attacker loses 8 − 1 − 3 = 4 and the defender 12 + 1 − 3 = 10.
  const answer = "The attacker wins by 2 columns to 0, with 27 battalions left to the defender's 15.";
  await sees(page, answer);
  assert.equal(decodeState(page.url()).attacker.columns[0].battalions, 16);
  const link = await copied(page, "Copy link");
  assert.ok(link.length <= page.url().length);
  await page.reload();
  await sees(page, answer);
  await sees(await site.open(link), answer);
});

test("a pasted plan fills the form, and a faulty one says where", async () => {
  const page = await site.open("calculator");
  const text = side(page, "Defender").getByLabel("Or type or paste it");
  await text.fill("Column 1: 20 battalions & tnaks");
  await sees(page, /Line 1, column 27.*Did you mean "Tanks"/);
  await text.fill("Veteran. Column 1: 20 battalions & tanks");
  await sees(page, "20 battalions + 4 Tanks + 2 veteran = 26");
  assert.equal(await side(page, "Defender").getByLabel("Column 1 upgrade").inputValue(), "tanks");
});

test("a house rule travels in the link and shows on the page", async () => {
  const page = await site.open("calculator");
  await page.getByText("House rules").click();
  await page.getByLabel("Flank bonus").selectOption("wing");
  await sees(await site.open(page.url()), "House rules: Flank bonus (wing)");
});

test("a link cut short is reported, with no battle in its place", async () => {
  const page = await site.open(encodeState(describeGame("galaxy2").sampleBattle).slice(0, -9));
  await sees(page, "This link is cut short");
  assert.equal(await page.locator("turnwright-battle").count(), 0);
  await checkScreen(page, "broken-link");
});

test("works by keyboard alone", async () => {
  const page = await site.open("calculator");
  await sees(page, "The defender wins");
  const box = side(page, "Attacker").getByLabel("Column 1 battalions");
  for (let tabs = 0; !(await box.evaluate((input) => input.matches(":focus"))); tabs++) {
    assert.ok(tabs < 30, "the first column cannot be reached");
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("ArrowUp");
  await sees(page, "The attacker wins by 2 columns to 0");
});

for (const { id, rollsDice } of describeGame()) {
  test(`${id}: the calculator suits a phone, in light and dark`, async () => {
    const page = await site.open(`calculator=${id}`);
    await page.getByRole("heading", { name: "Advice", exact: true }).waitFor();
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await checkScreen(page, `calculator-${id}-${colorScheme}`);
    }
  });

  if (!rollsDice) continue;

  test(`${id}: rolled dice travel in the link, and real ones are asked for one by one`, async () => {
    const page = await site.open(`calculator=${id}`);
    await press(page, "Roll it");
    await page.waitForURL(/seed/);
    const { sampleBattle } = describeGame(id);
    const { summary } = workBattle(sampleBattle, decodeState(page.url()).dice);
    const second = await site.open(page.url());
    await sees(second, summary);
    await second.getByRole("button", { name: "Embed" }).waitFor();
    assert.equal(await verdict(second), await verdict(page));

    await press(page, "Use real dice");
    await page.getByLabel(/^Roll a d\d+/).fill("1");
    await page.keyboard.press("Enter");
    await sees(page, "Rolled: 1");
    await page.waitForURL((url) => decodeState(url.href).dice.rolls?.join() === "1");
  });
}

test("GALAX advises the cheapest volley and the best order of shots, and either goes into the form", async () => {
  const attacker = { shots: ["nuke", "missile"].map((weapon) => ({ weapon, range: 9 })) };
  const defender = { hull: "dreadnought", shields: { jammer: 1 } };
  const page = await site.open(encodeState({ game: "galax", attacker, defender }));
  // The one jammer stops the first shot, and a missile's 4d6 cannot take 80 hits.
  await sees(page, "The volley destroys the dreadnought 0%");
  await sees(page, "The cheapest volley at range 9 is 1 missile, then 1 nuke. It costs 3⅙ points");
  await checkScreen(page, "galax-advice");
  await press(page, "Put them in this order");
  await sees(page, "The volley destroys the dreadnought 100%");
  await sees(page, "No other order of your shots does more.");
  await press(page, "Try it without nukes");
  await sees(page.locator(".verdict"), /destroys the dreadnought 9\d/);
  await page.getByRole("spinbutton", { name: "At range" }).fill("13");
  await sees(page, "No weapon reaches range 13.");
});
