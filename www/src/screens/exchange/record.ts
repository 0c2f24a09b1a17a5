/** What this browser remembers of its exchanges across links: its seat, each turn's seal, and the list of its games. */

import { storedId } from "../../store/identity.js";
import { kept, type TurnTerms } from "../../store/kept.js";
import { noteOpened } from "../../store/opened.js";
import { withParameter } from "../../store/parameters.js";
import type { Side, TurnContest } from "./contest.js";

/** Apart from the game's own id, under which its views are compared. */
const listedAs = ({ state }: TurnTerms) => ({ id: `exchange ${storedId(state)}` });

export const seatIn = (terms: TurnTerms) => kept.seat(listedAs(terms));

export function turnFragment({ state }: TurnTerms): string {
  return `duel=${state.game}${withParameter("game", storedId(state))}`;
}

/** The address still opens an exchange that the store would not list. */
function list(entry: Pick<Parameters<typeof noteOpened>[0], "id" | "turn" | "game" | "title" | "over" | "fragment">) {
  noteOpened({ ...entry, holder: "", hasReport: false, openedAt: Date.now(), withoutGm: true }).catch(() => {});
}

/** `reached` is where the game stands after the link in `fragment`. */
export function recordTurn(contest: TurnContest, side: Side, fragment: string, reached = contest.terms.state): void {
  const { terms, names } = contest;
  const { game, title, turn, outcome } = reached;
  seatIn(terms).set(names[side]);
  list({ ...listedAs(terms), game, title, turn, over: !!outcome, fragment });
}

export function recordBattle(hash: string, title: string, fragment: string, over: boolean): void {
  list({ id: `duel ${hash}`, game: "galaxy2", title, turn: 0, over, fragment });
}
