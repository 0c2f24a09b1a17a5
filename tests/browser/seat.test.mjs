import assert from "node:assert/strict";
import { test } from "node:test";
import {
  decodeState,
  describeGame,
  encodeState,
  newGame,
  shortestFragment,
  stateBefore,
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
  await page.locator(".seat-budget", { hasText: /credits\s*0/i }).waitFor();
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
    await page.goto(
      await page
        .getByRole("link", { name: "Work this battle" })
        .first()
        .evaluate(({ href }) => href),
    );
    await page.getByRole("button", { name: "Embed" }).waitFor();
    const sides = Object.values(decodeState(page.url()).sides);
    const fighting = attack.view.players.filter(({ name, color }) =>
      sides.some((side) => side.name === name && side.color === color),
    );
    assert.ok(fighting.length === 2 && fighting.some(({ name }) => name === attack.player), JSON.stringify(sides));
  });
}

test("a Bulgarian game opens in Bulgarian, and the switch changes the page and the engine's words", async () => {
  const state = newGame({ game: "sectors", language: "bg", seed: "1", players: [{ name: "Рим" }, { name: "Троя" }] });
  const page = await site.open(encodeState(viewFor(state, "Рим")));
  await page.getByRole("textbox", { name: "Заповеди на Рим" }).fill("строя една фрегата");
  await page.locator(".account .good", { hasText: "фрегата" }).waitFor();
  for (const step of ["Новини", "Предай", "Още", "Репетиция", "Изиграй ход 1", "Излез от репетицията"]) {
    await press(page, step);
    const latin = (await page.locator("#turnwright").innerText())
      .match(/[A-Za-z]{4,}/g)
      .filter((word) => !/^[a-f]+$/.test(word));
    assert.deepEqual([...new Set(latin)].sort(), ["English", "Turnwright"], step);
  }
  await checkScreen(page, "seat-bulgarian");
  await press(page, "English");
  await page.locator(".account .good", { hasText: "frigate" }).waitFor();
});
