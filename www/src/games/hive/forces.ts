/** The two sides, a token a unit. Once the dice are rolled, the dead are hollow. */

import { html, svg } from "lit-html";
import { sideLabel } from "../../ui/sides.js";
import { hiveBattleWords } from "../../words/hive-battle.js";
import type { PictureContext, Role } from "../page.js";
import { COUNTS, countsIn } from "./units.js";

const [PITCH, ACROSS, COLUMN] = [15, 10, 170];

function column(context: PictureContext<"hive">, role: Role) {
  const {
    battle,
    result,
    description: { tables },
    language,
  } = context;
  const say = hiveBattleWords[language];
  const force = battle[role];
  const parts = [svg`<text class="start hive-role" y="14">${sideLabel(context, role)}</text>`];
  const told: string[] = [];
  let y = 18;
  const caption = (text: string) => {
    y += 17;
    told.push(text);
    parts.push(svg`<text class="start" y=${y}>${text}</text>`);
  };
  for (const key of countsIn(battle.kind ?? "land")) {
    const count = force[key] ?? 0;
    if (!count) continue;
    const left = result?.survivors[role][key] ?? count;
    caption(`${say.counts[key]}: ${result ? say.leftOf(left, count) : count}`);
    for (let index = 0; index < count; index++) {
      const place = `translate(${7 + (index % ACROSS) * PITCH} ${y + 12 + Math.floor(index / ACROSS) * PITCH})`;
      parts.push(svg`<path class=${index < left ? "" : "hive-dead"} d=${COUNTS[key].shape} transform=${place}></path>`);
    }
    y += Math.ceil(count / ACROSS) * PITCH + 3;
  }
  if (!told.length) caption(say.noUnits);
  if (force.fortress) caption(say.fortress(tables.fortressBonus));
  const directions = force.directions ?? 1;
  if (directions > 1) caption(say.fromDirections(directions, (directions - 1) * tables.directionBonus));
  return { parts, height: y + 8, told: told.join(", ") };
}

export function forces(context: PictureContext<"hive">) {
  const [attacker, defender] = [column(context, "attacker"), column(context, "defender")];
  const height = Math.max(attacker.height, defender.height);
  return html`<svg class="hive-forces" viewBox="0 0 ${2 * COLUMN - 16} ${height}" role="img"
    aria-label=${hiveBattleWords[context.language].picture(attacker.told, defender.told)}>
    <g class="hive-attacker">${attacker.parts}</g>
    <line x1=${COLUMN - 10} x2=${COLUMN - 10} y2=${height}></line>
    <g class="hive-defender" transform="translate(${COLUMN} 0)">${defender.parts}</g></svg>`;
}
