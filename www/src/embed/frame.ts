/**
 * embed.html's script, which is a file so that a strict content security policy lets it run.
 * The fragment is the element's `state`; the query names the element and sets its other attributes.
 */

import { parameter } from "../store/parameters.js";

const query = new URLSearchParams(location.search);
const named = `turnwright-${query.get("element")}`;
const tag = customElements.get(named) ? named : "turnwright-battle";
const { observedAttributes = [] } = Object(customElements.get(tag)) as { observedAttributes?: string[] };
const element = Object.assign(document.createElement(tag), { textContent: document.body.textContent });

function showFragment(): void {
  if (location.hash.length > 1) element.setAttribute("state", location.hash.slice(1));
  // This page stands in for the site on a host that has only the files for blogs, so it reads the site's links.
  const language = parameter(location.hash, "lang");
  if (language) element.lang = language;
}

function tellHeight(): void {
  const height = Math.ceil(element.getBoundingClientRect().height);
  // Until the element is drawn, the height that the host gave the frame is the better guess.
  if (element.shadowRoot?.querySelector("[part=frame]")) parent.postMessage({ type: "turnwright-resize", height }, "*");
}

for (const [name, value] of query) {
  // An address that anybody can write must not choose which scripts this page runs.
  if (name !== "base" && observedAttributes.includes(name)) element.setAttribute(name, value);
}
showFragment();
addEventListener("hashchange", showFragment);
document.body.style.margin = "0";
document.querySelector("main")?.replaceChildren(element);
new ResizeObserver(tellHeight).observe(element);
