/** The empire's government and planets. */

import { html, nothing } from "lit-html";
import { offerButton } from "../../board/offers.js";
import { say } from "../../words/en/galaxy2.js";
import { type Contents, cardButton, list, orderBadge } from "./actions.js";
import type { Bridge } from "./model.js";
import { buildingIcon, globe } from "./pictograms.js";
import type { Empire, Planet, Scene } from "./scene.js";

/** Orders for the whole empire that are given on most days. */
const DAILY = ["explore", "grow"];
/** Orders that have a place of their own, though no planet or force gives them. */
const ELSEWHERE = ["research", "recon", "give", "accept", "cancel-offer", "end-loan"];

const governmentOf = (scene: Scene) => scene.label("government", scene.empire?.government ?? "planetary-council");

export function planetsView(bridge: Bridge, empire: Empire) {
  const { scene, orders } = bridge;
  const daily = orders?.draft.offers().filter(({ at, group }) => !at && DAILY.includes(group)) ?? [];
  const government = html`<b>${governmentOf(scene)}</b> <small>${say.government}</small>
    ${orderBadge(orders?.written(empireSheet(scene).holds))}`;
  const cards = (planets: Planet[] = [], isColony: boolean) =>
    list(
      "galaxy2-cards galaxy2-planets",
      planets
        .toSorted((a, b) => (b.population ?? 0) - (a.population ?? 0))
        .map((planet) => planetCard(bridge, planet, isColony)),
    );
  return html`${orders ? nothing : stockView(empire)}
    <div class="board-offers">${cardButton(bridge, { kind: "empire" }, "board-offer galaxy2-menu", government)}
      ${orders && daily.map((offer) => offerButton(orders, offer))}</div>
    ${cards(empire.planets, true)}
    ${empire.uncolonized?.length ? html`<h3>${say.uncolonized}</h3>` : nothing}${cards(empire.uncolonized, false)}
    ${scene.world.status.capped ? html`<p class="hint">${say.capped}</p>` : nothing}`;
}

/** A seat shows what is left of it in its own bar. */
function stockView({ stock = { food: 0, minerals: 0, energy: 0, science: 0 } }: Empire) {
  const tile = ([name, amount]: [string, number]) => html`<div><dt>${name}</dt><dd>${amount}</dd></div>`;
  return html`<dl class="galaxy2-stock">${Object.entries(stock).map(tile)}</dl>`;
}

function planetCard(bridge: Bridge, planet: Planet, isColony: boolean) {
  const { scene, orders } = bridge;
  const { name, population = 0, buildings = [] } = planet;
  const above = scene.above(planet);
  const alarm = above.some(({ blockading }) => blockading) ? say.blockaded : say.enemyAbove;
  const icons = html`<span class="galaxy2-buildings" role="img" aria-label=${scene.buildings(planet)}>
    ${[...new Set(buildings)].map(buildingIcon)}</span>`;
  return cardButton(
    bridge,
    { kind: "planet", name },
    `galaxy2-tile ${isColony ? "" : "galaxy2-wild"}`,
    html`${globe(planet, isColony ? population : undefined)}<span><b>${name}</b>
      <span class="unseen">${isColony ? say.population(population) : say.uncolonized}</span>
      <small>${scene.nature(planet)}</small>
      ${above.length ? html`<small class="galaxy2-alarm">${alarm}</small>` : buildings.length ? icons : nothing}</span>
      ${orderBadge(orders?.written(({ at }) => at === name))}`,
  );
}

export function planetSheet(scene: Scene, planet: Planet): Contents {
  const { name, population = 0, buildings = [] } = planet;
  const isColony = scene.empire?.planets?.includes(planet);
  const building = (id: (typeof buildings)[number]) => {
    const count = buildings.filter((other) => other === id).length;
    return html`${buildingIcon(id)} ${scene.label("building", id)}${count > 1 ? ` ×${count}` : ""}`;
  };
  const alarms = scene.above(planet).map(({ owner, fleet, blockading }) => {
    const told = (blockading ? say.blockadedBy : say.inOrbit)(scene.owned(owner, fleet));
    return html`<p class="galaxy2-alarm">${told}</p>`;
  });
  return {
    title: name,
    note: `${scene.nature(planet)} · ${isColony ? say.population(population) : say.uncolonized.toLowerCase()}`,
    facts: [alarms, list("galaxy2-legend", [...new Set(buildings)].map(building))],
    at: name,
    holds: ({ at }) => at === name,
    label: ({ group, target }) => (group === "give" ? say.giveTo(target ?? "") : undefined),
  };
}

export function empireSheet(scene: Scene): Contents {
  const standing = (scene.empire?.standingOrders ?? []).map((order) => standingOrder(scene, order));
  return {
    title: governmentOf(scene),
    note: scene.today,
    facts: standing.length ? html`<p class="hint">${say.standingOrders}</p>${list("galaxy2-list", standing)}` : nothing,
    holds: ({ at, group }) => !at && !ELSEWHERE.includes(group),
  };
}

function standingOrder(scene: Scene, order: NonNullable<Empire["standingOrders"]>[number]): string {
  const { to, building, site, force, refuge, plan } = order;
  return [
    say.matters[to],
    building && scene.label("building", building),
    site && say.at(scene.site(site)),
    force && say.with(force),
    refuge && say.to(refuge),
    plan?.length && `(${scene.plan(plan)})`,
  ]
    .filter(Boolean)
    .join(" ");
}
