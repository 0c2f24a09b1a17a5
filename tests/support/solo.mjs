// What a player does in a game at one screen.

import { press } from "./browser.mjs";
import { openTab } from "./seat.mjs";

export const ordersBox = (page) => page.getByRole("textbox", { name: /^Orders of / });

export function atTurn(page, turn) {
  return page
    .locator('.seat[aria-busy="false"]')
    .getByRole("heading", { level: 1, name: new RegExp(`: (turn|ход) ${turn}$`) })
    .waitFor();
}

export async function type(page, orders) {
  await openTab(page, "Text");
  await ordersBox(page).fill(orders);
}

/** Ends a turn that the page has its doubts about. */
export async function endAnyway(page) {
  await press(page, "End turn");
  await press(page, "End it anyway");
}
