/** A battle in the Embed dialog. */

import { html, nothing } from "lit-html";
import { type Markup, renderReport, shortestFragment } from "turnwright";
import { storedSum } from "../../store/sum.js";
import { flagField, segments } from "../../ui/fields.js";
import { embeddingWords } from "../../words/embedding.js";
import { embedDialog } from "../embedding/dialog.js";
import type { Level } from "../embedding/model.js";
import { inHtml, type Subject } from "../embedding/snippets.js";
import type { App, Screen } from "../frame/app.js";
import type { Layout } from "./attributes.js";
import { verdictOf } from "./chances.js";
import type { Calculator } from "./model.js";

const LAYOUTS: Layout[] = ["whole", "compact", "card"];

class Choices {
  private chosen: Layout | undefined;
  private readonly = false;

  constructor(
    private readonly app: App,
    private readonly calculator: Calculator,
    private readonly element: HTMLElement,
  ) {}

  /** A frame cannot grow by itself, so it starts with the layout whose height never changes. */
  private layoutAt(level: Level): Layout {
    return this.chosen ?? (level === "iframe" ? "compact" : "whole");
  }

  title(): string {
    return embeddingWords[this.app.words.language].title;
  }

  subject(level: Level): Subject | string {
    const { answer, settled } = this.calculator;
    const { language } = this.app.words;
    const say = embeddingWords[language];
    if (!answer || !settled) return say.waitForOdds;
    const { sum, result, description } = answer;
    const layout = this.layoutAt(level);
    const summary = verdictOf(answer) ?? "";
    const odds = (markup: Markup) => (markup === "html" ? `<p>${inHtml(summary)}</p>` : summary);
    return {
      tag: "turnwright-battle",
      state: shortestFragment(storedSum(sum)),
      attributes: {
        game: sum.battle.game,
        layout: layout !== "whole" && layout,
        readonly: layout !== "card" && this.readonly,
        lang: language !== "en" && language,
      },
      summary,
      picture: this.element.shadowRoot?.querySelector<SVGSVGElement>(".picture svg") ?? undefined,
      pictureName: "battle",
      linkText: say.openBattle,
      text: (format) => [
        description.rollsDice ? odds(format) : "",
        result ? renderReport(result, { format, language }) : "",
      ],
    };
  }

  options(level: Level) {
    if (level === "static") return nothing;
    const say = embeddingWords[this.app.words.language];
    const chosen = this.layoutAt(level);
    const layouts = LAYOUTS.map((id) => ({ id, name: say.layouts[id] }));
    const choose = (layout: Layout) => {
      this.chosen = layout;
      this.app.redraw();
    };
    const lock = (readonly: boolean) => {
      this.readonly = readonly;
      this.app.redraw();
    };
    return html`${segments(say.layout, chosen, layouts, choose)}
      ${chosen === "card" ? nothing : flagField(say.readonly, this.readonly, lock)}`;
  }
}

export function battleDialog(app: App, calculator: Calculator, element: HTMLElement): Screen {
  return embedDialog(app, new Choices(app, calculator, element));
}
