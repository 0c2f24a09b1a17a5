import assert from "node:assert/strict";
import { test } from "node:test";
import {
  describeGame,
  encodeState,
  newGame,
  shortestFragment,
  stateBefore,
  updateFor,
  validateOrders,
  viewFor,
} from "turnwright";
import { checkScreen, press, sees, useSite } from "../support/browser.mjs";
import { GAMES, played, started } from "../support/games.mjs";

const site = useSite();
const orders = (page) => page.getByRole("textbox", { name: "Orders of Rome" });

test("problems and the budget show as orders are typed, and the draft survives a reload", async () => {
  const page = await site.open(shortestFragment(viewFor(started("hive").state, null)));
  await press(page, "Rome");
  await orders(page).fill("buy 1 army at capitol\ndon't attack F7");
  await sees(page, /Left: credits 0/i);
  await sees(page, "nothing in it is carried out");
  assert.equal(await page.locator("mark.error").textContent(), "don't");
  await page.reload();
  assert.equal(await orders(page).inputValue(), "buy 1 army at capitol\ndon't attack F7");
  await page.getByText("Order forms and examples").click();
  const [{ example }] = describeGame("hive").orders;
  await press(page, example);
  assert.ok((await orders(page).inputValue()).endsWith(`F7\n${example}\n`));
});

for (const { id } of GAMES) {
  test(`${id}: an attack order leads to the calculator, filled in`, async () => {
    let campaign = started(id, id === "galax" ? undefined : ["Rome", "Carthage", "Athens", "Sparta", "Thebes", "Troy"]);
    let attack;
    while (!attack) {
      assert.ok(campaign.turns.length < 60 && !campaign.state.outcome, "the bots never attacked");
      campaign = played(campaign, 1);
      const state = stateBefore(campaign, campaign.turns.length - 1);
      const attacks = ({ player, orders }) => validateOrders(state, player, orders).orders.some(({ battle }) => battle);
      const submission = campaign.turns.at(-1).submissions.find(attacks);
      attack = submission && { ...submission, view: viewFor(state, submission.player) };
    }
    const page = await site.open(shortestFragment(attack.view));
    await page.getByRole("textbox", { name: `Orders of ${attack.player}` }).fill(attack.orders);
    await checkScreen(page, `attack-${id}`);
    await page.getByRole("link", { name: "Work this battle" }).first().click();
    await page.getByRole("button", { name: "Embed" }).waitFor();
  });
}

test("a turn is rehearsed against a guess, and says that it decides nothing", async () => {
  const page = await site.open(shortestFragment(viewFor(played(started("sectors"), 2).state, "Rome")));
  await press(page, "Rehearse");
  await press(page, "Let a bot guess");
  await press(page, "Rehearse with my orders");
  await sees(page, "This is a rehearsal with throwaway dice");
  await checkScreen(page, "rehearsal");
});

test("the check catches a GM who changed the key", async () => {
  const update = updateFor(played(started("hive"), 1), 0, null);
  update.report.proof.key = "0".repeat(64);
  const page = await site.open(shortestFragment(update));
  await press(page, "Report of turn 1");
  await press(page, "Check the GM");
  await sees(page, "This turn does not hold. The key is not the one");
});

test("the check catches a position that was changed between two links", async () => {
  const campaign = played(started("hive"), 1);
  const page = await site.open(shortestFragment(updateFor(campaign, 0, null)));
  await sees(page, "Pick your seat");
  const doctored = structuredClone(campaign);
  doctored.state.houseRules.turnLimit = 9;
  doctored.turns[0].state = doctored.state;
  for (const [next, finding] of [
    [campaign, "It starts from the position"],
    [doctored, "does not start from the position"],
  ]) {
    await page.goto(`${site.host.url}#${shortestFragment(updateFor(played(next, 1), 1, null))}`);
    await press(page, "Report of turn 2");
    await press(page, "Check the GM");
    await sees(page, finding);
  }
});

test("a Bulgarian game opens in Bulgarian, and the switch changes the page and the engine's words", async () => {
  const state = newGame({ game: "sectors", language: "bg", seed: "1", players: [{ name: "Рим" }, { name: "Троя" }] });
  const page = await site.open(encodeState(viewFor(state, "Рим")));
  await page.getByRole("textbox", { name: "Заповеди на Рим" }).fill("строя една фрегата");
  await page.locator(".account .good", { hasText: "фрегата" }).waitFor();
  const latin = (await page.locator("#turnwright").innerText())
    .match(/[A-Za-z]{4,}/g)
    .filter((word) => !/^[a-f]+$/.test(word));
  assert.deepEqual([...new Set(latin)].sort(), ["English", "Turnwright"]);
  await checkScreen(page, "seat-bulgarian");
  await press(page, "English");
  await page.locator(".account .good", { hasText: "frigate" }).waitFor();
});

for (const { id } of GAMES) {
  test(`${id}: the site has its orders and rulings`, async () => {
    const page = await site.open(`rules=${id}`);
    await page
      .getByRole("heading", { name: /Orders/ })
      .first()
      .waitFor();
    await page
      .getByRole("heading", { name: /Rulings/i })
      .first()
      .waitFor();
    await checkScreen(page, `rules-${id}`);
  });
}
