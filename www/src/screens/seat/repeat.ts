import { Draft } from "../../board/draft.js";
import type { Host } from "../parts/host.js";

export interface Repeated {
  added: string[];
  /** Those that are not legal any more. */
  dropped: string[];
}

/** Adds to a draft, as one step to undo, those of `readings` that are still legal and that it does not have yet. */
function repeatOrders(draft: Draft, readings: string[]): Repeated {
  let { text } = draft;
  const paper = {
    read: () => text,
    write: (next: string) => {
      text = next;
    },
  };
  const scratch = new Draft(draft.state, draft.player, draft.language, paper);
  const written = new Set(draft.orders.map(({ reading }) => reading));
  const added: string[] = [];
  const tryToAdd = (reading: string): boolean => {
    const { orders, refusal } = scratch.trial([reading]);
    if (refusal || !orders.length) return false;
    if (orders.every((order) => written.has(order.reading))) return true;
    scratch.add(reading);
    added.push(reading);
    return true;
  };
  const refusedOf = (lines: string[]) => lines.filter((line) => !tryToAdd(line));
  // A later order may pay for an earlier one, so the refused get a second try.
  const dropped = refusedOf(refusedOf(readings.filter((reading) => !written.has(reading))));
  draft.set(text);
  return { added, dropped };
}

/** Last turn's orders, and what came of giving them again. */
export class Repeater {
  private last: { result: Repeated; text: string } | undefined;

  constructor(
    private readonly host: Host,
    /** As the report has them. A draft's lines would not do: "Not this turn:" above one changes what it means. */
    readonly lastOrders: () => string[],
  ) {}

  repeat(draft: Draft): void {
    const result = repeatOrders(draft, this.lastOrders());
    this.last = { result, text: draft.text };
    this.host.redraw();
  }

  /** Nothing once the draft has changed again. */
  resultIn(draft: Draft): Repeated | undefined {
    return this.last?.text === draft.text ? this.last.result : undefined;
  }
}
