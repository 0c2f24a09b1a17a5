/** A resolved turn on the board: moves, then shots, then losses. */

import { html, svg } from "lit-html";
import type { GameEvent } from "turnwright";
import { segments } from "../../ui/fields.js";
import type { Panel, ReplayContext } from "../page.js";
import { type Board, board, colorOf, counter } from "./board.js";
import * as draw from "./overlays.js";
import type { Ship } from "./types.js";
import { viewport } from "./viewport.js";

type Context = ReplayContext<"galax">;
type Event = GameEvent<"galax">;
type Kind = Event extends infer Each ? (Each extends object ? keyof Each : never) : never;
type Happening<K extends Kind> = Extract<Event, Record<K, unknown>>[K];
type Phase = "moves" | "shots" | "losses";
type Frame = Omit<Board, "tables"> & { caption: string };

const PHASES: { id: Phase; name: string }[] = [
  { id: "moves", name: "1. Moves" },
  { id: "shots", name: "2. Shots" },
  { id: "losses", name: "3. Losses" },
];

function happenings<K extends Kind>({ report }: Context, kind: K): Happening<K>[] {
  return report.events.flatMap(({ event }) => (event as Record<K, Happening<K> | undefined>)[kind] ?? []);
}

const isShip = (ship: Ship) => (event: { ship: { owner: number; name: string } }) =>
  event.ship.owner === ship.owner && event.ship.name === ship.name;

const counted = (count: number, name: string) => `${count} ${name}${count === 1 ? "" : "s"}`;

/** The ships as they stood when the shooting began. */
function afterMoves(context: Context): Ship[] {
  const [moved, launched, docked] = [
    happenings(context, "moved"),
    happenings(context, "launched"),
    happenings(context, "docked"),
  ];
  return context.before.world.ships.map((ship) => {
    const move = moved.find(isShip(ship));
    const landing = docked.filter(({ aboard }) => aboard).find(isShip(ship));
    const carriedBy = landing?.host ?? (launched.some(isShip(ship)) ? undefined : ship.carriedBy);
    return { ...ship, hex: move?.path.at(-1) ?? ship.hex, facing: move?.facing ?? ship.facing, carriedBy };
  });
}

function moves(context: Context): Frame {
  const { before: state, description } = context;
  const moved = happenings(context, "moved");
  const starts = state.world.ships.filter((ship) => !ship.carriedBy && moved.some(isShip(ship)));
  const under = [
    moved.map(({ ship, path }) => draw.path(path, colorOf(state, ship.owner))),
    svg`<g opacity="0.3">${starts.map((ship) => counter(ship, state, description.tables))}</g>`,
  ];
  const caption = `${counted(moved.length, "ship")} moved. Faint counters show where they started.`;
  return { state, ships: afterMoves(context), under, caption };
}

function shots(context: Context): Frame {
  const state = context.before;
  const fired = happenings(context, "fired");
  const total = (salvos: typeof fired) => salvos.reduce((sum, { count }) => sum + count, 0);
  const over = fired.map(({ ship, from, at, target }) => draw.aim(from, at, colorOf(state, ship.owner), !!target));
  const found = total(fired.filter(({ target }) => target));
  const caption = `${counted(total(fired), "shot")} fired, ${found} on target. Solid lines found a ship; dashed ones missed.`;
  return { state, ships: afterMoves(context), over, caption };
}

function losses(context: Context): Frame {
  const destroyed = happenings(context, "destroyed");
  const damage = new Map<string, number>();
  for (const { hex, fought } of happenings(context, "struck")) {
    const lost = (fought.battle.defender.hits ?? 0) - fought.survivors.defender.hits;
    damage.set(hex, (damage.get(hex) ?? 0) + lost);
  }
  const over = [
    destroyed.map(({ hex }) => draw.wreck(hex)),
    [...damage].map(([hex, lost]) => draw.note(hex, lost ? `−${lost}` : "shielded")),
  ];
  const names = destroyed.map(({ ship }) => `${ship.name} (${context.after.players[ship.owner]?.name})`);
  return { state: context.after, over, caption: names.length ? `Lost: ${names.join(", ")}.` : "No ship was lost." };
}

export const replay: Panel<Context> = (redraw) => {
  let phase: Phase = "moves";
  const frame = viewport(redraw);
  const show = (chosen: Phase) => {
    phase = chosen;
    redraw();
  };
  return (context) => {
    const { caption, ...picture } = { moves, shots, losses }[phase](context);
    return html`<div class="row spread">${segments("Phase", phase, PHASES, show)}${frame.toggle()}</div>
      <p class="hint" role="status">${caption}</p>${frame.around(board({ ...picture, tables: context.description.tables }))}`;
  };
};
