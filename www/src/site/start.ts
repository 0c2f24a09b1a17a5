/** start.js, the page's only script: it fetches the site's code and the engine for this address side by side. */

import { fetchRelease, folderSource } from "../engine/release.js";
import { elementWords } from "../words/element.js";
import { firstEngine } from "./addresses.js";
import type * as Entry from "./main.js";

const folder = new URL(".", location.href);
const source = folderSource(folder);
const LEFT = "turnwright:left";

/** After a redeploy this version's files are gone. Then it loads the page anew, once, and never returns. */
async function renew(): Promise<void> {
  try {
    const current = await (await fetch("start.js", { cache: "reload" })).text();
    if (current.includes(RELEASE.entry) || sessionStorage.getItem(LEFT) === RELEASE.entry) return;
    sessionStorage.setItem(LEFT, RELEASE.entry);
  } catch {
    return;
  }
  location.reload();
  await new Promise(() => {});
}

async function start(): Promise<void> {
  const engine = await firstEngine(location.hash.slice(1));
  (await fetchRelease<typeof Entry>(RELEASE, engine, folder, source)).main(source, renew);
}

start().catch(async () => {
  await renew();
  const say = elementWords[navigator.language.startsWith("bg") ? "bg" : "en"];
  document.getElementById("turnwright")?.replaceChildren(say.siteUnreachable);
});
