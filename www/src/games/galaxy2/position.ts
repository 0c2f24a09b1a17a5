/** Galaxy II's position: one empire as its player knows it, and the rivals. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { receipt } from "../../board/offers.js";
import { sheetView } from "../../board/sheet.js";
import { select } from "../../ui/fields.js";
import { addStyles } from "../../ui/styles.js";
import { say } from "../../words/en/galaxy2.js";
import type { Panel, PositionContext } from "../page.js";
import { affairsView } from "./affairs.js";
import { forcesView } from "./forces.js";
import { Bridge, TABS, type Tab } from "./model.js";
import planStyles from "./plan.css";
import planetStyles from "./planets.css";
import { planetsView } from "./planets.js";
import styles from "./position.css";
import { researchView } from "./research.js";
import { rivalsView } from "./rivals.js";
import { sheetOf } from "./sheets.js";

addStyles(styles, planStyles, planetStyles);

export const position: Panel<PositionContext<"galaxy2">> = (redraw) => {
  const bridge = new Bridge(redraw);
  return (context) => {
    bridge.use(context);
    return bridgeView(bridge);
  };
};

function bridgeView(bridge: Bridge) {
  const { scene, orders, pointed } = bridge;
  const sheet = sheetOf(bridge);
  const leave = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || !sheet) return;
    (sheet.back ?? sheet.close)();
    keepFocus(event);
  };
  const done = orders?.done && html`<div class="galaxy2-receipt" role="status">${receipt(orders)}</div>`;
  return html`<div class="galaxy2-position" lang="en" @keydown=${leave} @click=${keepFocus} @submit=${keepFocus}>
    ${scene.empire ? tabs(bridge) : nothing}
    ${keyed(
      bridge.tab,
      html`<div class="galaxy2-page" tabindex="-1" ${guard([pointed], () => ref((page) => reveal(page)))}>
        ${heading(bridge)}${affairsView(bridge)}${tabView(bridge)}</div>`,
    )}
    ${sheet ? sheetView(sheet, "en") : done}</div>`;
}

/** A seat names the player itself. */
function heading(bridge: Bridge) {
  const { scene, watchable, orders } = bridge;
  const viewer = scene.view.viewer ?? say.galaxy;
  const options = watchable.map((name) => ({ id: name, name }));
  if (orders) return nothing;
  return html`<div class="row spread"><h2>${viewer}: ${scene.today}</h2>
    ${options.length ? select(say.whose, viewer, options, (name) => bridge.watch(name)) : nothing}</div>`;
}

function tabs(bridge: Bridge) {
  const tab = (id: Tab) =>
    html`<button type="button" aria-current=${id === bridge.tab} @click=${() => bridge.openTab(id)}>${say.tabs[id]}</button>`;
  return html`<nav class="galaxy2-tabs" aria-label=${say.parts}>${TABS.map(tab)}</nav>`;
}

function tabView(bridge: Bridge) {
  const { empire } = bridge.scene;
  if (!empire || bridge.tab === "rivals") return rivalsView(bridge);
  if (bridge.tab === "planets") return planetsView(bridge, empire);
  return bridge.tab === "forces" ? forcesView(bridge) : researchView(bridge);
}

function reveal(page: Element | undefined): void {
  requestAnimationFrame(() => page?.querySelector(".galaxy2-pointed")?.scrollIntoView({ block: "nearest" }));
}

/** The card whose sheet was last open, in each position. */
const openers = new WeakMap<Element, HTMLElement>();

/** The keyboard goes into a sheet as it opens or changes, and back to its card as it closes. */
function keepFocus({ currentTarget }: Event): void {
  const frame = currentTarget as Element;
  const find = (selector: string) => frame.querySelector<HTMLElement>(selector);
  queueMicrotask(() => {
    const [sheet, opener] = [find(".board-sheet"), find('.galaxy2-page [aria-expanded="true"]')];
    if (opener) openers.set(frame, opener);
    if (sheet && !sheet.contains(document.activeElement)) sheet.focus({ preventScroll: true });
    if (document.activeElement !== document.body) return;
    const card = openers.get(frame);
    (card?.isConnected ? card : find(".galaxy2-page"))?.focus({ preventScroll: true });
  });
}
