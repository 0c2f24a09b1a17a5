/** The site's entry: shows the screen that the address asks for, then fetches the rest. */

import { loadEngine, useSource } from "../engine/load.js";
import { once, type Source } from "../engine/release.js";
import { battleElement } from "../screens/calculator/attributes.js";
import { loadWidget } from "../screens/calculator/widget.js";
import { defineElement } from "../screens/embedding/element.js";
import type { App } from "../screens/frame/app.js";
import { mountApp } from "../screens/frame/mount.js";
import base from "../ui/base.css";
import lists from "../ui/lists.css";
import { sheetOf, stylePage } from "../ui/styles.js";
import { calculatorGame } from "./addresses.js";
import { workOffline } from "./offline.js";
import { route } from "./routes.js";
import styles from "./site.css";

/** `renew` is awaited when a download fails, and loads the page anew if a redeploy is the cause. */
export function main(source: Source, renew: () => Promise<void>): void {
  const renewing = async (error: unknown) => {
    await renew();
    throw error;
  };
  document.adoptedStyleSheets = [sheetOf(base, lists, styles)];
  stylePage();
  useSource(source);
  defineElement(battleElement, { load: (element, game) => loadWidget(element, game).catch(renewing) });
  const app = mountApp(document.getElementById("turnwright") ?? document.body, async (fragment) => {
    const open = await route(fragment).catch(renewing);
    if (!(await calculatorGame(fragment))) fetchRest(app);
    return open;
  });
  // A calculator's first answer does not share the line with anything.
  for (const type of ["turnwright-result", "turnwright-error"]) addEventListener(type, () => fetchRest(app));
}

const fetchRest = once(async (app: App) => {
  // A screen that needs it asks again, and says if it cannot be had.
  await loadEngine("full").catch(() => {});
  await workOffline((takeNewVersion) => app.offerNewVersion(takeNewVersion));
});
