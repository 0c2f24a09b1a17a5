/** Orders and events drawn over the map: arrows for moves, badges for the rest. */

import { svg } from "lit-html";
import type { GameEvent, Mark, Report } from "turnwright";
import type { Point } from "../../ui/hexes.js";
import {
  ALARM,
  type Banner,
  bannerOf,
  banSign,
  blockadeRing,
  burst,
  type Game,
  label,
  SPACE,
  STARLIGHT,
} from "./symbols.js";

export type PlayerMark = Mark & { player: number };

/** What a resolved turn leaves on the map. */
export function marksOfTurn(report: Report): PlayerMark[] {
  return report.events.flatMap((told): PlayerMark[] => {
    const event = told.event as GameEvent<"sectors">;
    if ("moved" in event) {
      const { player, from, to, ships } = event.moved;
      const count = ships.destroyers + ships.cruisers + ships.frigates;
      return [{ kind: "move", player, hexes: [from, to], label: String(count) }];
    }
    if ("influenced" in event) {
      const { at, bids } = event.influenced;
      return bids.map(({ player, points }) => ({ kind: "influence", player, hexes: [at], label: String(points) }));
    }
    return "battle" in event ? [{ kind: "battle", player: 0, hexes: [event.battle.at], label: "" }] : [];
  });
}

/** One mark for all that a player does of one kind in one place, with the counts added up. */
function merged(marks: PlayerMark[]): PlayerMark[] {
  const all = new Map<string, PlayerMark>();
  for (const mark of marks) {
    const key = `${mark.kind} ${mark.player} ${mark.hexes}`;
    all.set(key, { ...mark, label: String(Number(mark.label || 1) + Number(all.get(key)?.label ?? 0)) });
  }
  return [...all.values()];
}

function badge(text: string, { x, y }: Point, color: string) {
  const width = 8 + text.length * 7.5;
  return svg`<rect x=${x - width / 2} y=${y - 8} width=${width} height="16" rx="8" fill=${STARLIGHT} stroke=${color} stroke-width="2.5"></rect>
    ${label(text, x, y + 4.3, 12, SPACE)}`;
}

/** Keeps to its right, so that two fleets passing each other do not overlap. */
function arrow(from: Point, to: Point, text: string, { color }: Banner, attacks: boolean) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const turn = Math.atan2(to.y - from.y, to.x - from.x);
  const [start, tip] = [20, length - 10];
  const along = start + 11;
  const at = {
    x: from.x + along * Math.cos(turn) - 7 * Math.sin(turn),
    y: from.y + along * Math.sin(turn) + 7 * Math.cos(turn),
  };
  return svg`<path class="sectors-arrow" d="M${start} 4H${tip - 14}V-2L${tip} 7 ${tip - 14} 16V10H${start}Z" fill=${attacks ? ALARM : color}
    stroke=${STARLIGHT} stroke-width="1.3" transform="translate(${from.x} ${from.y}) rotate(${(turn * 180) / Math.PI})"></path>
    ${badge(attacks ? `${text}!` : text, at, color)}`;
}

export function drawMarks(marks: PlayerMark[], game: Game, centre: (sector: string) => Point) {
  const bids = new Map<string, number>();
  const several = new Set(marks.map(({ player }) => player)).size > 1;
  const draw = ({ kind, hexes: [at = "", to = ""], label: count, player }: PlayerMark) => {
    const [{ x, y }, banner] = [centre(at), bannerOf(game, player)];
    switch (kind) {
      case "move":
      case "attack":
        return arrow({ x, y }, centre(to), count, banner, kind === "attack");
      case "influence": {
        const earlier = bids.get(at) ?? 0;
        bids.set(at, earlier + 1);
        return badge(`${several ? banner.letter : ""}+${count}`, { x: x + 25, y: y - 27 + earlier * 17 }, banner.color);
      }
      case "build":
        return badge(`▲${count}`, { x: x - 34, y: y + 3 }, banner.color);
      case "feed":
        return badge("✓", { x: x - 25, y: y - 25 }, banner.color);
      case "ban":
        return banSign(x + 31, y, banner.color);
      case "raid":
        return svg`<g transform="translate(${x} ${y})">${blockadeRing(33)}</g>`;
      default:
        return burst(x - 22, y - 22);
    }
  };
  return svg`<g class="sectors-marks" aria-hidden="true">${merged(marks).map(draw)}</g>`;
}
