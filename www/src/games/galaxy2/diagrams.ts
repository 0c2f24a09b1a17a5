/** The diagrams of Galaxy II's rules. */

import { type Battle, workBattle } from "turnwright";
import { addStyles } from "../../ui/styles.js";
import type { Diagrams } from "../rules.js";
import styles from "./battle.css";
import { field } from "./field.js";

addStyles(styles);

export const diagrams: Diagrams<"galaxy2"> = {
  columns(context) {
    const result = workBattle<"galaxy2">({
      ...(context.description.sampleBattle as Battle<"galaxy2">),
      game: "galaxy2",
    });
    return field({ ...context, battle: result.battle, result });
  },
};
