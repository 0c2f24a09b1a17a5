import assert from "node:assert/strict";
import { test } from "node:test";
import { amend, encodeState, newGame, resolveTurn, suggestOrders, viewFor } from "turnwright";
import { checkScreen, press, sees, useSite } from "../support/browser.mjs";

const site = useSite();
const RIVAL = "<img src=x onerror=alert(1)>";

/** Eight days between bots, and then an attack on Axis and an offer. */
function game() {
  const players = [{ name: "The Dominion", homeworld: "Axis" }, { name: RIVAL, fleet: "Raiders" }, { name: "UK" }];
  let state = newGame({ game: "galaxy2", seed: "page", players });
  while (state.turn <= 8) {
    const bots = players.map(({ name }) => ({ player: name, orders: suggestOrders(state, name, { seed: "page" }) }));
    state = resolveTurn(state, bots).state;
  }
  const changes = [
    { op: "add-planet", player: "The Dominion", planet: "Char", type: "ice", resource: "gold" },
    { op: "add-planet", player: "UK", planet: "Shanghai", population: 3 },
    { op: "add-building", player: "The Dominion", planet: "Axis", building: "black-ops" },
  ];
  return resolveTurn(amend(state, changes, "For the test"), [
    { player: "The Dominion", orders: "spy on Raiders\nif beaten retreat to Axis" },
    { player: RIVAL, orders: "Raiders attack Axis" },
    { player: "UK", orders: "trade 1 food to the Dominion for 1 energy" },
  ]).state;
}

test("a player sees their position, and its controls write orders", async () => {
  const state = game();
  const page = await site.open(encodeState(viewFor(state, "The Dominion"), { format: "packed" }));
  await sees(page, `${RIVAL}'s Raiders attacks above Axis this morning.`);
  await sees(page, "UK offers 1 food for 1 energy.");
  assert.equal(await page.getByText("Shanghai").count(), 0);
  await press(page, /^Defend/);
  await press(page, "Colonize: colonize Char");
  await page.getByLabel("Order for Axis", { exact: true }).selectOption({ label: "Collect energy" });
  await press(page, "Write the order for Axis");
  const orders = await page.getByRole("textbox", { name: "Orders of The Dominion" }).inputValue();
  assert.equal(orders.trim(), "defend Axis\ncolonize Char\nAxis: collect all energy");
  await checkScreen(page, "galaxy2-seat");

  const open = await site.open(encodeState(viewFor(state, null), { format: "packed" }), { colorScheme: "dark" });
  await sees(open, "The empires on Friday, day 7");
  await checkScreen(open, "galaxy2-public");
});
