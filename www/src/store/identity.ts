/** Which game is which. A game's `id` comes from its seed alone, so two games that were given one seed share it. */

import type { State } from "turnwright";
import { recallValue, remember } from "./drafts.js";

/** What no turn and no correction changes. */
interface Marks {
  game: string;
  title: string | null;
  founders: string[];
}

const FOUNDERS = 2;

function marksOf({ game, title, players }: State): Marks {
  return { game, title: title ?? null, founders: players.slice(0, FOUNDERS).map(({ name }) => name) };
}

/** A game may start with one player, and gain its second later. */
function agree(a: Marks, b: Marks): boolean {
  const sameFounders = a.founders.every((name, seat) => name === (b.founders[seat] ?? name));
  return a.game === b.game && a.title === b.title && sameFounders;
}

/**
 * The id under which this browser keeps a game's things. The first game that it meets keeps the bare id, and with it
 * all that release 0.1.0 stored. Each further one gets a number.
 */
export function storedId(state: State): string {
  const [key, marks] = [`games ${state.id}`, marksOf(state)];
  const met = recallValue<Marks[]>(key) ?? [];
  const known = met.findIndex((other) => agree(other, marks));
  if (known < 0) remember(key, JSON.stringify([...met, marks]));
  const place = known < 0 ? met.length : known;
  return place ? `${state.id}-${place + 1}` : state.id;
}
