/** The element as a reader will get it, and the height that an iframe needs for it. */

import { attributesOf, type Subject } from "./snippets.js";

/** From a phone's column to a wide blog's. The iframe is as high as the worst of them needs. */
const WIDTHS = [300, 360, 420, 480, 540, 600, 720, 860, 1000];
/** For readers whose fonts are wider than the author's. */
const SLACK = 16;

export class Preview {
  readonly element: HTMLElement;
  /** Known once the element is drawn and nothing in it is `aria-busy`. */
  height: number | undefined;

  constructor(subject: Subject, measured: () => void) {
    this.element = document.createElement(subject.tag);
    for (const [name, value] of attributesOf(subject)) this.element.setAttribute(name, value);
    this.element.setAttribute("state", subject.state);
    const root = this.element.shadowRoot;
    const watcher = new MutationObserver(() => {
      const frame = root?.querySelector(".frame");
      if (!frame?.clientHeight || frame.querySelector('[aria-busy="true"]')) return;
      watcher.disconnect();
      this.height = this.measure(frame);
      measured();
    });
    if (root) watcher.observe(root, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
  }

  private measure(frame: Element): number {
    // A blog's element has a line more than the site's: the link to the site.
    const link = Object.assign(document.createElement("p"), { className: "hint credit", textContent: "\u00a0" });
    frame.append(link);
    const heights = WIDTHS.map((width) => {
      this.element.style.width = `${width}px`;
      return this.element.offsetHeight;
    });
    this.element.style.width = "";
    link.remove();
    return Math.ceil((Math.max(...heights) + SLACK) / 10) * 10;
  }
}
