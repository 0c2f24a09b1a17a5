/** What a change in the kind of battle sets aside, such as a fortress at sea, so that changing back loses nothing. */

import type { CheckedBattle } from "turnwright";
import type { Role } from "../../ui/sides.js";

export interface KindChange {
  /** All that had been entered. */
  entered: CheckedBattle;
  /** What the game made of that for the new kind. */
  made: CheckedBattle;
}

/** All that had been entered before the change, with the edits that `form` has had since. */
export function allEntered(form: CheckedBattle, change: KindChange | undefined): CheckedBattle {
  if (!change) return form;
  const side = (role: Role) => {
    const [now, made] = [Object(form[role]), Object(change.made[role])];
    const edited = Object.keys({ ...made, ...now }).filter(
      (key) => JSON.stringify(now[key]) !== JSON.stringify(made[key]),
    );
    return { ...change.entered[role], ...Object.fromEntries(edited.map((key) => [key, now[key]])) };
  };
  return { ...form, attacker: side("attacker"), defender: side("defender") } as CheckedBattle;
}
