/** The fleet builder. The engine prices the fleet and finds its faults. */

import { html, nothing } from "lit-html";
import { advise, type Question } from "turnwright";
import { type Attempt, attempt } from "../../engine/attempt.js";
import { button, countField, selectField, textField } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import type { Context } from "../page.js";
import { armament, shielding } from "./roster.js";
import { type Design, FACINGS, type FleetAdvice, type Tables } from "./types.js";

/** What a fleet is built for. */
export type Terms = Pick<Question<"galax">, "scenario" | "points" | "map">;

/** More than any hull mounts, so that a typed number cannot make a huge list. */
const MOST_MOUNTS = 99;

/** Without `ships`, the ready fleet is priced. */
export function priced({ scenario, points, map }: Terms, ships?: Design[]): Attempt<FleetAdvice> {
  return attempt(() => advise<"galax">({ game: "galax", kind: "fleet", scenario, points, map, ships }) as FleetAdvice);
}

const plural = (name: string) => `${name[0]?.toUpperCase()}${name.slice(1)}s`;

function loadout(ship: Design, edit: (part: Partial<Design>) => void, tables: Tables) {
  const { weapons = [], shields } = ship;
  const mount = ({ id, name }: Tables["mounts"][number]) => {
    const others = weapons.filter((fitted) => fitted !== id);
    const fit = (count: number) => Array.from({ length: Math.min(count, MOST_MOUNTS) }, () => id);
    return countField(plural(name), weapons.length - others.length, (count) =>
      edit({ weapons: [...others, ...fit(count)] }),
    );
  };
  return [
    tables.mounts.map(mount),
    countField("Missiles", ship.missiles ?? 0, (missiles) => edit({ missiles })),
    countField("Nukes", ship.nukes ?? 0, (nukes) => edit({ nukes })),
    tables.shields.map(({ id, name }) =>
      countField(plural(name), shields?.[id] ?? 0, (count) => edit({ shields: { ...shields, [id]: count } })),
    ),
  ];
}

function placing(ship: Design, fleet: Design[], edit: (part: Partial<Design>) => void, { hulls }: Tables) {
  const hullOf = (design: Design) => hulls.find(({ id }) => id === design.hull);
  const hosts = fleet.filter((host) => hullOf(host)?.bays).map(({ name }) => name ?? "");
  const options = (none: string, names: string[]) => [{ id: "", name: none }, ...names.map((id) => ({ id, name: id }))];
  const carriers = options("Nobody", [...new Set([...hosts, ...(ship.carriedBy ? [ship.carriedBy] : [])])]);
  return [
    textField(
      "Hex",
      ship.hex ?? "",
      (hex) => edit({ hex: hex.replace(/\D/g, "").slice(0, 5) || undefined }),
      "at the edge",
    ),
    selectField("Facing", ship.facing ?? "", options("Inward", FACINGS), (id) =>
      edit({ facing: FACINGS.find((facing) => facing === id) }),
    ),
    hullOf(ship)?.fighter
      ? selectField("Carried by", ship.carriedBy ?? "", carriers, (name) => edit({ carriedBy: name || undefined }))
      : nothing,
  ];
}

function balance({ points, spent, left, spentSixths }: FleetAdvice) {
  if (points === null || points === undefined) return html`<b role="status">${spent} points spent</b>`;
  return html`<b role="status">Points left: ${left} of ${points}</b>
    <progress aria-label="Points spent" max=${points * 6} value=${spentSixths}></progress>`;
}

export function builder(terms: Terms, ships: Design[], change: (ships: Design[]) => void, context: Context<"galax">) {
  const { tables } = context.description;
  const { value: advice, error } = priced(terms, ships);
  const named = advice?.ships ?? ships;
  const card = (ship: Design, index: number) => {
    const hull = tables.hulls.find(({ id }) => id === ship.hull);
    const name = named[index]?.name ?? undefined;
    const edit = (part: Partial<Design>) => change(ships.with(index, { ...ship, ...part }));
    const rehosted = (host?: string) =>
      ships.map((guest) => (guest.carriedBy === name ? { ...guest, carriedBy: host } : guest));
    const rename = (typed: string) =>
      change(rehosted(typed || name).with(index, { ...ship, name: typed || undefined }));
    const faulty = advice?.faults.some(({ path }) => path.startsWith(`ships[${index}]`));
    return html`<details class="galax-design"><summary>${faulty ? "⚠ " : ""}${name} · ${advice?.costs[index]}
        <span class="hint">${armament(ship, tables)}; ${shielding(ship, tables)}</span></summary>
      <div class="fields" role="group" aria-label=${name ?? ""}>
        <p class="hint whole">A ${hull?.name}: move ${hull?.moves}, hits ${hull?.hits}, mounts ${hull?.mounts},
          shields ${hull?.shields}${hull?.bays ? `, fighter bays ${hull.bays}` : ""}.</p>
        ${textField("Name", ship.name ?? "", rename, name)}${loadout(ship, edit, tables)}${placing(ship, named, edit, tables)}
        ${button("Copy this ship", () => add({ ...ship, name: undefined }))}
        ${button("Remove this ship", () => change(rehosted().toSpliced(index, 1)))}</div></details>`;
  };
  const add = (ship: Design) => change(priced(terms, [...ships, ship]).value?.ships ?? ships);
  const offer = (design: Design) => {
    const hull = tables.hulls.find(({ id }) => id === design.hull);
    return button(`+ ${hull?.name} (${hull?.cost})`, () => add(design));
  };
  const faults = advice?.faults.map(({ message }) => message) ?? [];
  return html`<div class="galax-balance">${advice && balance(advice)}</div>${errorNotice(error, context)}
    ${faults.length ? notice("error", faults.join("\n")) : advice && notice("good", "This fleet is legal.")}
    <div>${ships.map(card)}</div>
    <p class="hint">Add a ship. The figure is the bare hull's cost; it comes armed, and can be refitted.</p>
    <div class="segments" role="group" aria-label="Add a ship">${advice?.standard.map(offer)}</div>`;
}
