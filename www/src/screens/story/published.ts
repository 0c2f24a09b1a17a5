/** What a screen hands over to be embedded. Whoever's it is, only what the public may know goes on. */

import { type History, type State, type Update, viewFor } from "turnwright";

export interface Shown {
  moment: State | Update;
  /** The whole game, where the screen has it. */
  history?: () => History;
}

export function publicPart(moment: State | Update): State | Update {
  if (!("next" in moment)) return viewFor(moment, null);
  const { format, type, game, view, report, next } = moment;
  return { format, type, game, view: viewFor(view, null), report: viewFor(report, null), next: viewFor(next, null) };
}
