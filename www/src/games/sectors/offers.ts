/** Asks the engine whether an order may be added, so that the page offers only what is legal and words nothing itself. */

import { validateOrders } from "turnwright";
import { remembered } from "../../engine/attempt.js";
import { button } from "../../ui/fields.js";
import type { PositionContext } from "../page.js";

interface Answer {
  /** The order in its standard wording, if it is accepted and costs no other order its place. */
  reading?: string;
  why?: string;
}

const answers = remembered(
  (_state: unknown, _player: string, _written: string, _language: string) => new Map<string, Answer>(),
);

export function ask({ state, player, orders, language }: PositionContext<"sectors">, order: string): Answer {
  const written = orders.map(({ reading }) => `${reading}\n`).join("");
  const known = answers(state, player ?? "", written, language);
  let answer = known.get(order);
  if (!answer) {
    const result = validateOrders(state, player ?? "", written + order, { language });
    const why = result.problems.find(({ severity }) => severity === "error")?.message;
    answer = result.ok ? { reading: result.orders.at(-1)?.reading } : { why };
    known.set(order, answer);
  }
  return answer;
}

/** A button that writes the order. It is disabled while the order would be refused. */
export function orderButton(context: PositionContext<"sectors">, label: string, order: string) {
  const { reading } = ask(context, order);
  return button(label, () => reading && context.write?.(reading), { disabled: !reading });
}
