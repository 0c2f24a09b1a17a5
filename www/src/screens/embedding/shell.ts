/** A widget's box inside its element: the styles, the theme, the link to the site, and events out. */

import { html, nothing, render } from "lit-html";
import base from "../../ui/base.css";
import { sheetOf } from "../../ui/styles.js";
import { elementWords } from "../../words/element.js";
import { languageOf } from "./element.js";
import styles from "./shell.css";

/** One sheet for each text, however many elements use it. */
const sheets = new Map<string, CSSStyleSheet>();

function sharedSheet(text: string): CSSStyleSheet {
  const sheet = sheets.get(text) ?? sheetOf(text);
  sheets.set(text, sheet);
  return sheet;
}

export class Shell {
  readonly box = Object.assign(document.createElement("div"), { className: "shell" });

  constructor(private readonly element: HTMLElement) {
    element.shadowRoot?.replaceChildren(this.box);
  }

  /** The widget's own styles, which come after those that all share. */
  style(...own: string[]): void {
    const root = this.element.shadowRoot;
    if (root) root.adoptedStyleSheets = [base, styles, ...own].map(sharedSheet);
  }

  /** On a blog, `link` leads to the same thing on the site. */
  draw(content: unknown, link: string | undefined, language = languageOf(this.element)): void {
    const theme = this.element.getAttribute("theme") ?? "";
    const credit = html`<p class="hint credit">
      <a href=${link} target="_blank" rel="noopener">${elementWords[language].openOnSite}</a></p>`;
    render(
      html`<div class="turnwright frame ${theme}" part="frame" lang=${language}>${content}${link ? credit : nothing}</div>`,
      this.box,
    );
  }

  fire(type: string, detail: object): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
