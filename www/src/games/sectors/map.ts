/** The board. It draws, and says which sector was picked; it knows no rule. */

import { html, nothing, svg } from "lit-html";
import { ARROW_KEYS, hexagon, layout, type Point, points } from "../../ui/hexes.js";
import type { Context } from "../page.js";
import { corners, legend, legendHeight } from "./legend.js";
import { drawMarks, type PlayerMark } from "./marks.js";
import { pictogram, shipCounts } from "./pictograms.js";
import {
  bannerOf,
  banSign,
  blockadeRing,
  DIM,
  type Game,
  initial,
  label,
  type Place,
  planet,
  SPACE,
  STARLIGHT,
  structure,
} from "./symbols.js";

type Sectors = Context<"sectors">;

export interface Board {
  game: Game;
  marks?: PlayerMark[];
  selected?: string;
  pick(sector: string): void;
}

const RADIUS = 40;
const MAP = layout(RADIUS);
const MARGIN = 8;
const WIDTH = 14 * RADIUS + 2 * MARGIN;
const BOTTOM = 9 * MAP.down + 2 * MARGIN;
const OUTLINE = points(hexagon(RADIUS - 1));

const isHome = (game: Game, { at, holding }: Place) => !!holding && game.world.empires[holding.player]?.home === at;
const bannersAt = (game: Game, sector: string) =>
  game.world.empires.flatMap(({ ban }, player) => (ban === sector ? player : []));

/** All that is in a sector, in words. */
export function describePlace(game: Game, place: Place, { t, description: { tables } }: Sectors): string {
  const { planets = [], holding, fleet } = place;
  const name = (player: number) => game.players[player]?.name;
  const kinds = planets.map((kind) => tables.planets.find(({ id }) => id === kind)?.name).join(", ");
  const held = isHome(game, place)
    ? t("home", "начална планета")
    : tables.structures.find(({ id }) => id === holding?.structure)?.name;
  const parts = [
    kinds || t("no planets", "без планети"),
    holding && `${held} ${t("of", "на")} ${name(holding.player)}`,
    fleet && `${t("fleet of", "флот на")} ${name(fleet.player)}: ${shipCounts(fleet.ships, tables).join(", ")}`,
    place.blockaded && t("blockaded", "под блокада"),
    ...bannersAt(game, place.at).map(
      (player) => `${t("influence banned by", "влиянието е забранено от")} ${name(player)}`,
    ),
  ];
  return `${place.at}: ${parts.filter(Boolean).join("; ")}`;
}

function fleetTag(game: Game, { player, ships }: NonNullable<Place["fleet"]>, { description }: Sectors) {
  const { color, letter } = bannerOf(game, player);
  let width = 16;
  const classes = description.tables.ships.map(({ id }) => {
    const [count, x] = [ships[`${id}s`], width];
    if (!count) return nothing;
    width += 16 + 7 * String(count).length;
    return svg`${pictogram(id, x + 8, 0, 0.62)}${label(count, x + 15, 4.3, 12, STARLIGHT, "start")}`;
  });
  width += 3;
  return svg`<g transform="translate(0 21) scale(${Math.min(1.05, 62 / width)}) translate(${-width / 2} 0)" fill=${STARLIGHT}>
    <rect y="-9" width=${width} height="18" rx="5" fill=${SPACE} stroke=${color} stroke-width="2"></rect>
    <rect y="-9" width="16" height="18" rx="5" fill=${color}></rect>${initial(letter, 8, 0)}${classes}</g>`;
}

function contents(game: Game, place: Place, context: Sectors) {
  const { planets = [], holding, fleet } = place;
  const banner = holding && bannerOf(game, holding.player);
  const slots = planets.length + (holding ? 1 : 0);
  const across = (slot: number) => (slot - (slots - 1) / 2) * 22;
  return svg`<polygon points=${OUTLINE} fill=${planets.length ? "#1c2640" : "#131b30"} stroke="#3a476b"></polygon>
    ${banner ? svg`<polygon points=${points(hexagon(RADIUS - 2.5))} fill=${banner.color} fill-opacity="0.3" stroke=${banner.color} stroke-width="2.5"></polygon>` : nothing}
    ${place.blockaded ? blockadeRing(RADIUS - 6) : nothing}
    ${label(place.at, 0, -19, 14, holding ? STARLIGHT : DIM)}
    <g transform="translate(0 ${fleet ? -2 : 3}) scale(${Math.min(fleet ? 1 : 1.15, 3 / slots)})">
      ${holding && banner ? structure(isHome(game, place) ? "home" : holding.structure, banner, across(0) - 1, 0) : nothing}
      ${planets.map((kind, index) => planet(kind, across(slots - planets.length + index), 0))}</g>
    ${fleet ? fleetTag(game, fleet, context) : nothing}
    ${bannersAt(game, place.at).map((player, index) => banSign(-21, -24 + 9 * index, bannerOf(game, player).color))}`;
}

export function map({ game, marks = [], selected, pick }: Board, context: Sectors) {
  const { sectors } = context.description.tables;
  const centre = (sector: string): Point => {
    const { column = 0, row = 0 } = sectors.find(({ id }) => id === sector) ?? {};
    const { x, y } = MAP.centre(column, row);
    return { x: MARGIN + x, y: MARGIN + y };
  };
  const press = (event: KeyboardEvent, index: number) => {
    const [from, step] = [sectors[index], ARROW_KEYS[event.key]];
    if (!from || !(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!step) return pick(from.id);
    const next = [0, -1, 1]
      .map((slip) =>
        sectors.findIndex(
          ({ column, row }) => column === from.column + step[0] && row === from.row + step[1] + slip * step[0],
        ),
      )
      .find((found) => found >= 0);
    ((event.currentTarget as Element).parentNode?.children[next ?? index] as SVGElement | undefined)?.focus();
  };
  const entry = selected ?? game.world.empires[0]?.home;
  const moved = ({ at }: Place) => `translate(${centre(at).x} ${centre(at).y})`;
  const drawn = (place: Place) => svg`<g transform=${moved(place)}>${contents(game, place, context)}</g>`;
  const target = (place: Place, index: number) => svg`
    <polygon class="sectors-sector" points=${OUTLINE} transform=${moved(place)} fill="none" role="button"
      tabindex=${place.at === entry ? 0 : -1} aria-label=${describePlace(game, place, context)} aria-current=${place.at === selected}
      @click=${() => pick(place.at)} @keydown=${(event: KeyboardEvent) => press(event, index)}></polygon>`;
  const height = BOTTOM + legendHeight(game);
  return html`<svg class="board sectors-map" viewBox="0 0 ${WIDTH} ${height}" role="group"
    aria-label=${context.t("The map. The arrow keys go from sector to sector.", "Картата. Стрелките водят от сектор на сектор.")}>
    <rect width=${WIDTH} height=${height} rx="14" fill=${SPACE}></rect>
    ${corners(game, WIDTH, context)}<g aria-hidden="true">${game.world.sectors.map(drawn)}</g>
    <g>${game.world.sectors.map(target)}</g>
    ${drawMarks(marks, game, centre)}${legend(game, WIDTH, BOTTOM, context)}</svg>`;
}
