/** The map of a new game: generated, painted by hand, with the homes picked on it. */

import { html, nothing } from "lit-html";
import type { Setup } from "turnwright";
import { button, segments } from "../../ui/fields.js";
import type { Panel, SetupContext } from "../page.js";
import { capitalized } from "./pictograms.js";
import { viewer } from "./position.js";
import type { Game, Planet } from "./symbols.js";

type Context = SetupContext<"sectors">;

const HOME = "home ";

function mapOf({ world }: Game): Record<string, Planet[]> {
  return Object.fromEntries(world.sectors.flatMap(({ at, planets }) => (planets ? [[at, planets]] : [])));
}

export function pin(setup: Setup<"sectors">, preview: Game): Setup<"sectors"> {
  return { ...setup, map: setup.map ?? mapOf(preview) };
}

/** `brush` is a kind of planet to add, `clear`, or the home of the player with a number. */
function painted({ setup, description }: Context, preview: Game, brush: string, sector: string): Setup<"sectors"> {
  if (brush.startsWith(HOME)) {
    const mover = Number(brush.slice(HOME.length));
    return {
      ...setup,
      players: setup.players.map((player, index) => (index === mover ? { ...player, home: sector } : player)),
    };
  }
  const map = pin(setup, preview).map ?? {};
  const planets = brush === "clear" ? [] : [...(map[sector] ?? []), brush as Planet];
  return { ...setup, map: { ...map, [sector]: planets.slice(-description.tables.maxPlanets) } };
}

export const setupPanel: Panel<Context> = (redraw) => {
  const view = viewer(redraw);
  let brush = `${HOME}0`;
  let selected: string | undefined;
  const choose = (chosen: string) => {
    brush = chosen;
    redraw();
  };
  return (context) => {
    const { t, setup, preview, description } = context;
    if (!preview) return nothing;
    const pick = (sector: string) => {
      selected = sector;
      context.change(painted(context, preview, brush, sector));
    };
    const regenerate = () => {
      if (setup.map) context.change({ ...setup, map: undefined });
      context.reroll();
    };
    const homes = setup.players.map(({ name }, index) => ({ id: HOME + index, name }));
    const planets = description.tables.planets
      .map(({ id, name }) => ({ id, name: `+ ${capitalized(name)}` }))
      .reverse();
    const [homesTitle, planetsTitle] = [
      t("Place the home of", "Начална планета на"),
      t("Paint planets", "Рисуване на планети"),
    ];
    const hint = t(
      "Choose a home or a planet, then pick a sector.",
      "Изберете начална планета или вид планета, после сектор.",
    );
    return html`<h2>${t("The map", "Картата")}</h2><div class="sectors-setup"><div class="stack">
        <h3>${homesTitle}</h3>${segments(homesTitle, brush, homes, choose)}
        <h3>${planetsTitle}</h3>${segments(planetsTitle, brush, [...planets, { id: "clear", name: t("Clear", "Изчисти") }], choose)}
        <p class="hint">${
          setup.map
            ? t(
                "This map is painted by hand, so it stays as it is when a home moves.",
                "Картата е рисувана на ръка и не се променя, когато местите начална планета.",
              )
            : t(
                "The map is dealt anew when a home moves, to keep the starts even.",
                "Когато местите начална планета, картата се създава наново, за да започнат всички при равни условия.",
              )
        }</p>
        <div>${button(t("Deal a new map", "Нова карта"), regenerate)}</div></div>
      <div class="stack">${view({ ...context, board: { game: preview, selected, pick }, hint })}</div></div>`;
  };
};
