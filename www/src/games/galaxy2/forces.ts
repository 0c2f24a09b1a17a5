/** The empire's armies and fleets. */

import { html, nothing } from "lit-html";
import type { Offer } from "turnwright";
import { say } from "../../words/en/galaxy2.js";
import { type Contents, cardButton, list, orderBadge } from "./actions.js";
import type { Bridge } from "./model.js";
import { counter } from "./pictograms.js";
import { type Act, actOf, type Force, type Scene } from "./scene.js";

const OPERATIONS = ["recruit", "upgrade", "move", "load", "attack", "blockade"];

const isFor =
  (name: string) =>
  ({ at, group, target }: Offer | Act) =>
    at === name || (group === "defend" && target === name);

export function forcesView(bridge: Bridge) {
  const { scene } = bridge;
  const met = (scene.world.sightings ?? []).filter(({ site }) => site.owner !== scene.me);
  const cards = [
    ...scene.forces.map((force) => forceCard(bridge, force)),
    ...raisedToday(bridge).map((name) => recruitCard(bridge, name)),
  ];
  return html`${cards.length ? list("galaxy2-cards galaxy2-broad", cards) : html`<p class="hint">${say.noForces}</p>`}
    ${met.map(({ owner, fleet, site }) => html`<p class="galaxy2-alarm">${say.alsoAbove(scene.owned(owner, fleet), scene.site(site))}</p>`)}`;
}

function forceCard(bridge: Bridge, force: Force) {
  const { scene, orders } = bridge;
  const written = orders?.written(isFor(force.name));
  const readings = written?.map(({ reading }) => reading).join("; ");
  const idle = scene.world.waiting?.includes(force.name) ? say.waits : say.noOrder;
  const order = html`<small class="galaxy2-line ${readings ? "galaxy2-ordered" : ""}">${readings || idle}</small>`;
  return cardButton(
    bridge,
    { kind: "force", name: force.name },
    "galaxy2-tile",
    html`${counter(force, scene.view.players[scene.me]?.color)}<span><b>${force.name}</b>
      <small>${scene.size(force)}, ${scene.place(force)}</small><small>${scene.equipment(force)}</small>
      ${force.home ? nothing : html`<small class="galaxy2-alarm">${say.homeless(force.kind)}</small>`}
      ${orders ? order : nothing}</span>${orderBadge(written)}`,
  );
}

/** The draft may raise a force, which can act on the same day. */
function raisedToday({ scene, orders }: Bridge): string[] {
  const acts = orders ? [...orders.draft.offers(), ...orders.draft.orders.flatMap((order) => actOf(order) ?? [])] : [];
  const actors = acts.flatMap(({ group, at }) => (at && OPERATIONS.includes(group) ? at : []));
  return [...new Set(actors)].filter((actor) => !scene.forces.some(({ name }) => name === actor)).sort();
}

function recruitCard(bridge: Bridge, name: string) {
  const content = html`<span><b>${name}</b><small>${say.raisedToday}</small></span>
    ${orderBadge(bridge.orders?.written(isFor(name)))}`;
  return cardButton(bridge, { kind: "force", name }, "galaxy2-tile galaxy2-wild", content);
}

export function forceSheet(scene: Scene, name: string): Contents {
  const force = scene.forces.find((force) => force.name === name);
  return {
    title: name,
    note: force ? scene.place(force) : say.raisedToday,
    facts:
      force &&
      html`<p class="hint">${scene.size(force)}, ${scene.equipment(force)}</p>
        ${scene.world.waiting?.includes(name) ? html`<p class="galaxy2-alarm">${say.waits}</p>` : nothing}`,
    at: name,
    holds: isFor(name),
  };
}
