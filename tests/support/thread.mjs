// A turn without a GM, played by bots.

import { openTurn, sealTurn, suggestOrders } from "turnwright";

/** Every line that the players post in the turn. */
export function postedBy(view, orders = (name) => suggestOrders(view, name, { seed: "thread" })) {
  const sealed = view.players.filter(({ out }) => !out).map(({ name }) => sealTurn(view, name, orders(name)));
  const seals = sealed.map(({ seal }) => seal);
  return { sealed, lines: [...seals, ...sealed.flatMap(({ secret }) => openTurn(view, secret, seals.join("\n")))] };
}
