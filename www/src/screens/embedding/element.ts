/**
 * What all of Turnwright's elements do alike: wait, download, and say so if they cannot. A widget then does the rest.
 * This file is in turnwright.js, which a browser may keep after a redeploy, and so may meet a newer widget.
 */

import type { GameId, Language } from "turnwright";
import { elementWords } from "../../words/element.js";

export interface Widget {
  /** Takes up a changed attribute. False if that needs other files. */
  follow(attribute: string): boolean;
  stop(): void;
}

/** Fills the element's shadow root. `siteUrl` is absent on the site itself. */
export type Mount = (siteUrl: string | undefined) => Widget;

/** What is known of one element without an engine. */
export interface Kind {
  tag: string;
  /** Its own. Every element also has `lang`, `theme` and `base`. */
  attributes: string[];
  /** The game that the attributes seem to ask for. It only chooses the download. */
  guess?(element: HTMLElement): Promise<GameId>;
  /** The fragment that shows the same on the site. */
  fragment(element: HTMLElement): string;
}

export interface Surroundings {
  /** Downloads what the element's attributes need. */
  load(element: HTMLElement, game: GameId | undefined): Promise<Mount>;
  /** Absent on the site itself. */
  blog?: {
    /** Where the element's files are looked for. */
    folder(element: HTMLElement): string;
    /** The page that "Open in Turnwright" leads to, if there is one. */
    site(element: HTMLElement): string | undefined;
  };
}

/** How near the viewport an element on a blog starts to load. */
const NEARBY = "600px";
/** A host's dialog needs these to close, and to keep the focus inside itself. */
const HOSTS_KEYS = ["Escape", "Tab"];

export function languageOf(element: HTMLElement): Language {
  return element.lang.toLowerCase().startsWith("bg") ? "bg" : "en";
}

export function defineElement(kind: Kind, surroundings: Surroundings): void {
  if (customElements.get(kind.tag)) return;
  customElements.define(
    kind.tag,
    class extends WaitingElement {
      static observedAttributes = [...kind.attributes, "lang", "theme", "base"];

      constructor() {
        super(kind, surroundings);
      }
    },
  );
}

const make = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, values: Partial<HTMLElementTagNameMap[Tag]> = {}) =>
  Object.assign(document.createElement(tag), values);

/** A host cannot see into a shadow root, and would take what is typed there for its shortcuts. */
function keepKeys(root: ShadowRoot): void {
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => {
      if (!HOSTS_KEYS.includes((event as KeyboardEvent).key)) event.stopPropagation();
    });
  }
}

class WaitingElement extends HTMLElement {
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #kind: Kind;
  readonly #surroundings: Surroundings;
  #nearby: IntersectionObserver | undefined;
  #widget: Widget | undefined;
  #loads = 0;

  constructor(kind: Kind, surroundings: Surroundings) {
    super();
    this.#kind = kind;
    this.#surroundings = surroundings;
    keepKeys(this.#root);
  }

  connectedCallback(): void {
    if (this.#loads > 0) return;
    this.#showChildren();
    if (!this.#surroundings.blog) {
      this.#load();
      return;
    }
    const approached = (entries: IntersectionObserverEntry[]) =>
      entries.some((entry) => entry.isIntersecting) && this.#load();
    this.#nearby = new IntersectionObserver(approached, { rootMargin: NEARBY });
    this.#nearby.observe(this);
  }

  disconnectedCallback(): void {
    this.#nearby?.disconnect();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (this.#loads === 0 || old === value) return;
    if (name === "base" || !this.#widget?.follow(name)) this.#load();
  }

  async #load(): Promise<void> {
    this.#nearby?.disconnect();
    this.#dismiss();
    const turn = ++this.#loads;
    const loaded = await Promise.resolve(this.#kind.guess?.(this))
      .then((game) => this.#surroundings.load(this, game))
      .catch((error: Error) => error);
    if (turn !== this.#loads) return;
    this.#dismiss();
    const site = this.#surroundings.blog?.site(this);
    if (typeof loaded === "function") this.#widget = loaded(site);
    else this.#apologise(loaded, site);
  }

  #dismiss(): void {
    this.#widget?.stop();
    this.#widget = undefined;
  }

  #showChildren(...after: Node[]): void {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":host(:not([hidden])) { display: block } p { overflow-wrap: anywhere }");
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.replaceChildren(make("slot"), ...after);
  }

  #apologise(error: Error, site: string | undefined): void {
    const say = elementWords[languageOf(this)];
    const folder = this.#surroundings.blog?.folder(this);
    // Browsers differ in how they say that a content security policy stopped the wasm.
    const forbidden = typeof WebAssembly === "undefined" || /Compile|Eval|Runtime/.test(error.name);
    const unreachable = folder ? say.notIn(folder) : say.siteUnreachable;
    const notice = make("p", { role: "status", textContent: `${forbidden ? say.forbidden : unreachable} ` });
    notice.part.add("frame");
    if (site) {
      const href = `${site}#${this.#kind.fragment(this)}`;
      notice.append(make("a", { href, target: "_blank", textContent: say.openOnSite }));
    }
    this.#showChildren(notice);
  }
}
