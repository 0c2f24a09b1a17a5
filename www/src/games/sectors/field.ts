/** A battle as a picture: the two sides face each other across three lanes, one for each step of a round. */

import { html, svg } from "lit-html";
import { ROLES, sideLabel } from "../../ui/sides.js";
import { sectorsBattleWords } from "../../words/sectors-battle.js";
import type { PictureContext, Role } from "../page.js";
import { type Pictogram, pictogram, shipCounts } from "./pictograms.js";

type Context = PictureContext<"sectors">;

const STEPS = ["I", "II", "III"];
const [WIDTH, TOP, LANE] = [340, 22, 62];
/** More ships than this are drawn as one, with their number. */
const MOST_DRAWN = 12;

/** One side's units in a lane, from the middle outward. Those lost in the rolled battle are outlines. */
function units({ battle, result, description: { tables } }: Context, role: Role, lane: number) {
  const id = tables.ships[lane]?.id ?? "frigate";
  const [force, left] = [battle[role], result?.survivors[role] ?? battle[role]];
  const [count, alive] = [force[`${id}s`] ?? 0, left[`${id}s`] ?? 0];
  const crowded = count > MOST_DRAWN;
  const drawn = Array.from({ length: crowded ? 1 : count }, (_, index): [Pictogram, boolean] => [id, index < alive]);
  if (id === "cruiser" && force.structure) drawn.splice(crowded ? 0 : count, 0, [force.structure, !!left.structure]);
  const outward = role === "attacker" ? -1 : 1;
  const rows = drawn.length > 5 ? 2 : 1;
  const pitch = Math.min(28, 150 / Math.ceil(drawn.length / rows));
  const across = (index: number) => WIDTH / 2 + outward * (26 + Math.floor(index / rows) * pitch);
  const middle = TOP + lane * LANE + 35;
  const unit = ([shape, stands]: [Pictogram, boolean], index: number) => {
    const y = middle + (rows > 1 ? (index % 2) * 21 - 10 : 0);
    const turn = shape === id ? -90 * outward : 0;
    return svg`<g class="sectors-unit ${stands ? "" : "lost"}" transform="translate(${across(index)} ${y}) rotate(${turn})">
      ${pictogram(shape, 0, 0, rows > 1 ? 0.85 : 1.15)}</g>`;
  };
  const figure = result ? `${alive} / ${count}` : `× ${count}`;
  return svg`<g class=${role}>${drawn.map(unit)}
    ${crowded ? svg`<text x=${across(drawn.length + 1)} y=${middle + 4} font-size="14">${figure}</text>` : ""}</g>`;
}

export function field(context: Context) {
  const { language, battle, result, description } = context;
  const say = sectorsBattleWords[language];
  const { ships, structures } = description.tables;
  const names = { attacker: sideLabel(context, "attacker"), defender: sideLabel(context, "defender") };
  const told = (force: (typeof battle)[Role]) => {
    const structure = structures.filter(({ id }) => id === force.structure).map(({ name }) => name);
    return [...shipCounts(force, description.tables), ...structure].join(", ") || say.nothing;
  };
  const label = (role: Role) =>
    `${names[role]}: ${told(battle[role])}${result ? `; ${say.left}: ${told(result.survivors[role])}` : ""}.`;
  const hasStructure = battle.attacker.structure ?? battle.defender.structure;
  const lane = ({ id, names }: (typeof ships)[number], index: number) => svg`
    <rect class="sectors-lane" x="1" y=${TOP + index * LANE} width=${WIDTH - 2} height=${LANE - 4} rx="8"></rect>
    <text class="faint" x=${WIDTH / 2} y=${TOP + index * LANE + 12}>
      ${STEPS[index]}. ${names[2]}${id === "cruiser" && hasStructure ? say.andStructure : ""}</text>
    ${ROLES.map((role) => units(context, role, index))}`;
  return html`<svg class="sectors-field" viewBox="0 0 ${WIDTH} ${TOP + 3 * LANE}" role="img" aria-label=${ROLES.map(label).join(" ")}>
    <text class="start fill-attacker" x="4" y="14" font-weight="700">▲ ${names.attacker}</text>
    <text class="end fill-defender" x=${WIDTH - 4} y="14" font-weight="700">${names.defender} ▼</text>
    ${result ? svg`<text class="faint" x=${WIDTH / 2} y="14">${say.lost}</text>` : ""}
    ${ships.map(lane)}</svg>`;
}
