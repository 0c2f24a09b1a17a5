/** The viewer's own empire. Its menus offer orders; whether one is legal is for the editor to say. */

import { html, nothing } from "lit-html";
import { type Empire, type Force, globe, type Offer, type Planet, type Scene, section } from "./position-parts.js";

export function empireView(scene: Scene, empire: Empire) {
  const { planets = [], uncolonized = [], forces = [], standingOrders = [] } = empire;
  const government = scene.label("government", empire.government ?? "planetary-council");
  const stock = empire.stock ?? { food: 0, minerals: 0, energy: 0, science: 0 };
  const tile = (name: keyof typeof stock) => html`<div><dt>${name}</dt><dd>${stock[name]}</dd></div>`;
  const offers: Offer[] = [
    ["Explore", "explore with all observatories"],
    ["Grow all planets", "grow all"],
    ...scene
      .choices("government")
      .filter(({ name }) => name !== government)
      .map(({ name }): Offer => [`Switch to ${name}`, `switch to ${name}`]),
  ];
  const colony = (planet: Planet) => planetCard(scene, planet);
  const found = (planet: Planet) =>
    html`${globe(planet)}<div><b>${planet.name}</b><p class="hint">${scene.nature(planet)}</p></div>
      ${scene.button("Colonize", `colonize ${planet.name}`)}`;
  const force = (own: Force) => forceCard(scene, empire, own);
  return html`<dl class="galaxy2-stock">${(["food", "minerals", "energy", "science"] as const).map(tile)}</dl>
    <div class="row spread"><p>Government: <b>${government}</b></p>${scene.menu("the empire", offers)}</div>
    ${section("Planets", planets.map(colony))}
    ${section("Uncolonized planets", uncolonized.map(found), "galaxy2-cards galaxy2-found")}
    ${section("Armies and fleets", forces.map(force))}
    ${section(
      "Research",
      lines(scene).map((line, index) => researchRow(scene, line, empire.research?.[index] ?? 1)),
      "galaxy2-research",
    )}
    ${section(
      "Standing orders",
      standingOrders.map((order) => standingOrder(scene, order)),
      "galaxy2-list",
    )}`;
}

function planetCard(scene: Scene, planet: Planet) {
  const { name, population = 0, buildings = [] } = planet;
  const above = (scene.world.sightings ?? []).filter(({ site }) => site.owner === scene.me && site.planet === name);
  const offers: Offer[] = [
    ["Grow", `grow ${name}`],
    ...["food", "minerals", "energy"].map((it): Offer => [`Collect ${it}`, `${name}: collect all ${it}`]),
    ...scene.choices("building").map((it): Offer => [`Build ${it.name}`, `build ${it.name} on ${name}`]),
  ];
  return html`<div class="galaxy2-head">${globe(planet)}<div><b>${name}</b><p class="hint">${scene.nature(planet)}</p></div>
      <p class="galaxy2-figure">${population}<small>population</small></p></div>
    ${buildings.length ? html`<p class="hint">${scene.buildings(planet)}</p>` : nothing}
    ${above.map(({ owner, fleet, blockading }) => html`<p class="galaxy2-alarm">${blockading ? "Blockaded by" : "In orbit:"} ${scene.owned(owner, fleet)}</p>`)}
    ${scene.menu(name, offers)}`;
}

/** The classes A to D, each in the order of its research. */
function lines({ context }: Scene) {
  const { classes, upgrades } = context.description.tables;
  return (["army", "fleet"] as const).flatMap((kind) =>
    [classes, upgrades].map((rows) => ({ kind, steps: [...rows].filter((row) => row.kind === kind) })),
  );
}

function researchRow(scene: Scene, { steps }: ReturnType<typeof lines>[number], level: number) {
  const next = steps[level];
  return html`<div><b>${steps[level - 1]?.name}</b>
      <span class="galaxy2-pips" role="img" aria-label="level ${level} of ${steps.length}">
        ${steps.map((_, index) => html`<i class=${index < level ? "galaxy2-known" : ""}></i>`)}</span>
      ${next ? html`<p class="hint">Next: ${next.name}, listed at ${next.science} science</p>` : nothing}</div>
    ${next ? scene.button("Research", `research ${next.name}`) : nothing}`;
}

function forceOffers(scene: Scene, empire: Empire, force: Force): Offer[] {
  const { name, kind, place } = force;
  const known = lines(scene)
    .flatMap((line, index) => (line.kind === kind ? line.steps.slice(0, empire.research?.[index] ?? 1) : []))
    .filter((step) => !("columns" in step) || step.columns > force.class);
  const here = typeof place === "object" && "at" in place && place.at.owner === scene.me ? place.at.planet : undefined;
  const units = kind === "army" ? "battalions" : "squadrons";
  const targets = scene.world.status.empires.flatMap(({ planets }, owner) =>
    owner === scene.me ? [] : planets.map((planet) => scene.site({ owner, planet })),
  );
  const fleets = (empire.forces ?? []).filter((force) => force.kind === "fleet");
  const ofKind: Offer[] =
    kind === "army"
      ? fleets.map((fleet) => [`Board ${fleet.name}`, `load ${name} onto ${fleet.name}`])
      : [["Blockade", `${name} blockades`], ...targets.map((it): Offer => [`Attack ${it}`, `${name} attacks ${it}`])];
  return [
    [`Add 5 ${units}`, `add 5 ${units} to ${name}`],
    ...(typeof place === "object" && "aboard" in place ? [["Invade", `${name} invades`] as Offer] : []),
    ...known.map((it): Offer => [`Add ${it.name}`, `upgrade ${name} with ${it.name}`]),
    ...(empire.planets ?? [])
      .filter((it) => it.name !== here)
      .map((it): Offer => [`Move to ${it.name}`, `move ${name} to ${it.name}`]),
    ...ofKind,
  ];
}

function forceCard(scene: Scene, empire: Empire, force: Force) {
  const { name, kind, battalions, experience = "green", home } = force;
  return html`<div class="galaxy2-head"><div><b>${name}</b><p class="hint">${experience} ${kind}, ${scene.place(force)}</p></div>
      <p class="galaxy2-figure">${battalions}<small>${kind === "army" ? "battalions" : "squadrons"}</small></p></div>
    <p class="hint">${scene.equipment(force)}</p>
    ${home ? nothing : html`<p class="galaxy2-alarm">No ${kind === "army" ? "barracks" : "starbase"}</p>`}
    ${scene.menu(name, forceOffers(scene, empire, force))}`;
}

const MATTERS = {
  defend: "If attacked, defend",
  withdraw: "If attacked, withdraw",
  "fall-back": "If beaten, fall back",
  respawn: "If destroyed, respawn",
  "give-up": "If population falls, give up",
};

function standingOrder(scene: Scene, order: NonNullable<Empire["standingOrders"]>[number]) {
  const { to, building, site, force, refuge, plan } = order;
  const columns = plan?.map(({ battalions, upgrade }) =>
    `${battalions} ${scene.label("upgrades", upgrade ?? "")}`.trim(),
  );
  return [
    MATTERS[to],
    building && scene.label("building", building),
    site && `at ${scene.site(site)}`,
    force && `with ${force}`,
    refuge && `to ${refuge}`,
    columns && `(${columns.join(" / ")})`,
  ]
    .filter(Boolean)
    .join(" ");
}
