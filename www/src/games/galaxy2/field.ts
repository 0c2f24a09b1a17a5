/** The picture of a battle: the field 5 3 1 2 4, the defender above and the attacker below. */

import { html, nothing, svg } from "lit-html";
import type { BattleResult } from "turnwright";
import { MARKS, ROLES, sideLabel } from "../../ui/sides.js";
import { galaxy2BattleWords } from "../../words/galaxy2-battle.js";
import type { PictureContext, Role } from "../page.js";

type Step = BattleResult<"galaxy2">["steps"][number];
type Fighter = NonNullable<Step["attacker"]>;

/** The columns, as they stand from left to right. */
export const ORDER = [5, 3, 1, 2, 4];
const MIDDLE = 152;
const CARD = { width: 72, height: 84 };

const across = (column: number) => 40 + ORDER.indexOf(column) * 80;
/** A point `distance` from the line of battle, on that side's half. */
const down = (role: Role, distance: number) => MIDDLE + (role === "attacker" ? distance : -distance);
const cardTop = (role: Role) => down(role, 88) - CARD.height / 2;

function card(role: Role, column: number, fighter: Fighter | null | undefined, upgrade: string, unhurt: string) {
  const [x, top] = [across(column), cardTop(role)];
  const frame = (kind: string) =>
    svg`<rect class="galaxy2-card ${kind}" x=${x - CARD.width / 2} y=${top} width=${CARD.width} height=${CARD.height} rx="7"></rect>`;
  if (!fighter) return frame("vacant");
  const { battalions, left } = fighter;
  const lines = upgrade.split(" ");
  return svg`${frame(left ? role : `${role} destroyed`)}
    ${lines.map((line, index) => svg`<text class=${left ? "" : "galaxy2-gone"} x=${x} y=${top + 21 - lines.length * 4 + index * 11} font-size="10.5">${line}</text>`)}
    <text class="fill-${role}" x=${x} y=${top + 49} font-size=${left > 9999 ? 17 : 23} font-weight="700">${left || "✕"}</text>
    <text class="faint" x=${x} y=${top + 64} font-size="11">${left < battalions ? `${battalions} − ${battalions - left}` : unhurt}</text>
    <line class="galaxy2-losses" x1=${x - 28} x2=${x + 28} y1=${top + 74} y2=${top + 74}></line>
    <rect class="fill-${role}" x=${x - 28} y=${top + 71} width=${(56 * left) / battalions} height="6"></rect>`;
}

/** The two strengths, with a wedge that points the way the winner pushes. */
function clash({ column, winner, ...sides }: Step) {
  const x = across(column);
  const strength = (role: Role) => {
    const total = sides[role]?.strength?.total;
    return total === undefined
      ? nothing
      : svg`<text class="fill-${role}" x=${x} y=${down(role, 30) + 5} font-size="15" font-weight=${winner === role ? 700 : 400}>${total}</text>`;
  };
  if (!winner) return svg`<text class="faint" x=${x} y=${MIDDLE + 4} font-size="13">${column}</text>`;
  return svg`${ROLES.map(strength)}
    <path class="fill-${winner}" d="M${x - 19} ${down(winner, 13)}h38L${x} ${down(winner, -17)}z"></path>
    <text class="galaxy2-number" x=${x} y=${down(winner, 3) + 4.5} font-size="13" font-weight="700">${column}</text>`;
}

function flank(from: number, { side, to, bonus }: NonNullable<Step["flanks"]>[number]) {
  const way = Math.sign(across(to) - across(from));
  const [start, end, y] = [across(from) + way * 18, across(to) - way * 20, down(side, 35)];
  return svg`<path class="galaxy2-flank ${side}" d="M${start} ${y}H${end}m${-way * 6} -4l${way * 6} 4l${-way * 6} 4"></path>
    <text class="fill-${side}" x=${(start + end) / 2} y=${down(side, 24) + 4} font-size="12" font-weight="600">+${bonus}</text>`;
}

export function field({ result, description, language, sides }: PictureContext<"galaxy2">) {
  const say = galaxy2BattleWords[language];
  if (!result) return nothing;
  const stepAt = (column: number) => result.steps.find((step) => step.column === column) ?? { column };
  const nameOf = (fighter?: Fighter | null) =>
    description.tables.upgrades.find(({ id }) => id === fighter?.upgrade)?.name ?? "";
  const caption = (role: Role) => {
    const { battalions, experience } = result.survivors[role];
    const y = down(role, 141) + 4.5;
    return svg`<text class="start fill-${role}" x="4" y=${y} font-size="13" font-weight="700">${MARKS[role]} ${sideLabel({ language, sides }, role)}${result.winner === role ? ` ${say.wins}` : ""}</text>
      <text class="end" x="396" y=${y} font-size="13">${battalions ? say.left(battalions, experience) : say.destroyed}</text>`;
  };
  const told = result.steps.map(({ column, winner }) => say.outcome(column, say.outcomes[winner ?? "unopposed"]));
  return html`<svg viewBox="0 0 400 304" role="img" aria-label=${say.picture(told.join(", "))}>
    ${ROLES.map(caption)}
    ${ORDER.map(stepAt).map((step: Step) => [
      ROLES.map((role) => card(role, step.column, step[role], nameOf(step[role]), say.noLosses)),
      clash(step),
      step.flanks?.map((sent) => flank(step.column, sent)),
    ])}</svg>`;
}
