/** What surrounds the sectors on the map: the turn, the prices, the scores and the key. */

import { svg } from "lit-html";
import type { Context } from "../page.js";
import { pictogram } from "./pictograms.js";
import { bannerOf, banSign, blockadeRing, DIM, type Game, label, planet, STARLIGHT, structure } from "./symbols.js";

const COLUMNS = 3;
const ROW = 27;
const KEY_ROWS = 4;

const playerRows = (game: Game) => Math.ceil(game.players.length / 2);

export function legendHeight(game: Game): number {
  return (playerRows(game) + KEY_ROWS) * ROW + 22;
}

/** The board is a hexagon, so the upper corners of the picture are free. */
export function corners(game: Game, width: number, { t, description }: Context<"sectors">) {
  const price = ({ id }: { id: string }, index: number) => {
    const resource = id as keyof Game["world"]["prices"];
    const x = width - 156 + index * 54;
    return svg`${planet(resource, x, 48)}${label(`${game.world.prices[resource]}¥`, x + 12, 54, 16, STARLIGHT, "start")}`;
  };
  return svg`${label(t(`Turn ${game.turn}`, `Ход ${game.turn}`), 14, 32, 22, STARLIGHT, "start")}
    ${label(t("Prices", "Цени"), width - 14, 26, 15, DIM, "end")}${description.tables.resources.map(price)}`;
}

export function legend(game: Game, width: number, top: number, { t, description: { tables } }: Context<"sectors">) {
  const entry = (x: number, row: number, symbol: unknown, text: string, fill: string) =>
    svg`<g transform="translate(${x + 26} ${top + row * ROW + 14})">${symbol}${label(text, 19, 5, 16, fill, "start")}</g>`;
  const score = ({ name, out }: Game["players"][number], index: number) => {
    const points = game.world.empires[index]?.victoryPoints ?? 0;
    const short = [...name].length > 15 ? `${[...name].slice(0, 14).join("")}…` : name;
    const text = `${short}: ${out ? t("out", "вън") : t(`${points} pts`, `${points} т.`)}`;
    return entry(
      ((index % 2) * width) / 2,
      index >> 1,
      structure("home", bannerOf(game, index), 0, 0),
      text,
      STARLIGHT,
    );
  };
  const plain = { color: "none", letter: "" };
  const keys: [unknown, string][] = [
    ...tables.planets.map(({ id, name }): [unknown, string] => [planet(id as "food", 0, 0), name]).reverse(),
    [structure("home", plain, 0, 0), t("home", "начална")],
    ...tables.structures.map(({ id, name }): [unknown, string] => [structure(id, plain, 0, 0), name]),
    [blockadeRing(11), t("blockade", "блокада")],
    ...tables.ships.map(({ id, names }): [unknown, string] => [
      svg`<g fill=${STARLIGHT}>${pictogram(id, 0, 0)}</g>`,
      names[0] ?? "",
    ]),
    [banSign(0, 0, "none"), t("influence ban", "забрана")],
  ];
  const key = ([symbol, text]: [unknown, string], index: number) =>
    entry(
      (Math.floor(index / KEY_ROWS) * width) / COLUMNS,
      playerRows(game) + 0.4 + (index % KEY_ROWS),
      symbol,
      text,
      DIM,
    );
  return svg`<g aria-hidden="true">${game.players.map(score)}${keys.map(key)}</g>`;
}
