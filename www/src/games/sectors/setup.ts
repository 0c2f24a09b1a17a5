/** The map of a new game: generated, painted by hand, with the homes picked on it. */

import { html, nothing } from "lit-html";
import type { Setup } from "turnwright";
import { Board } from "../../board/model.js";
import { Painter } from "../../board/painter.js";
import { startPicker } from "../../board/start-picker.js";
import { boardView } from "../../board/view.js";
import { button, segments } from "../../ui/fields.js";
import { playerName } from "../../ui/players.js";
import { sectorsBoardWords } from "../../words/sectors-board.js";
import type { Panel, SetupContext, StartContext } from "../page.js";
import { capitalized } from "./pictograms.js";
import type { Game, Planet } from "./pieces.js";
import { scenes } from "./scene.js";
import { mirrorsOf } from "./symmetry.js";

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
  const [painter, sceneOf] = [new Painter(redraw), scenes()];
  return (context) => {
    const { setup, preview, description, language } = context;
    if (!preview) return nothing;
    const say = sectorsBoardWords[language].setup;
    const homes = preview.players.map((player, index) => ({ id: HOME + index, name: playerName(player) }));
    const kinds = description.tables.planets
      .toReversed()
      .map(({ id, name }) => ({ id, name: `+ ${capitalized(name)}` }));
    const planets = [...kinds, { id: "clear", name: say.clear }];
    const brush = painter.brushAmong([...homes, ...planets]);
    const choose = (id: string) => painter.choose(id);
    const pick = (sector: string) => {
      painter.board.cursor = sector;
      context.change(painted(context, preview, brush, sector));
    };
    const regenerate = () => {
      context.change({ ...setup, map: undefined });
      context.reroll();
    };
    const scene = sceneOf(preview, context);
    const mirrors = mirrorsOf(
      scene.grid,
      preview.world.empires.map(({ home }) => home),
    );
    const mirror = () => {
      const map = mapOf(preview);
      const mirrored = [...(mirrors ?? [])].flatMap(([sector, source]) => (map[source] ? [[sector, map[source]]] : []));
      context.change({ ...setup, map: Object.fromEntries(mirrored) });
    };
    return html`<div class="row spread"><h2>${say.title}</h2>
        <div class="row">${mirrors ? button(say.mirror, mirror) : nothing}${button(say.deal, regenerate)}</div></div>
      <div class="brushes"><h3>${say.homes}</h3>${segments(say.homes, brush, homes, choose)}
        <h3>${say.planets}</h3>${segments(say.planets, brush, planets, choose)}</div>
      <div>${boardView(painter.board, { scene, language, pick })}</div>
      <p class="hint">${say.hint} ${setup.map ? say.painted : say.dealt}</p>`;
  };
};

export const start: Panel<StartContext<"sectors">> = (redraw) => {
  const [board, sceneOf] = [new Board(redraw), scenes()];
  return (context) => {
    const { preview, player, change, language } = context;
    return startPicker(board, sceneOf(preview, context), player.home, (home) => change({ ...player, home }), language);
  };
};
