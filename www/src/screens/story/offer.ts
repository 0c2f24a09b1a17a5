/** A position, a turn or a history in the Embed dialog. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { briefing, type Markup, shortestFragment, standings } from "turnwright";
import { attempt, remembered } from "../../engine/attempt.js";
import { segments, textField } from "../../ui/fields.js";
import { explain } from "../../words/language.js";
import { storyWords } from "../../words/story.js";
import { embedDialog } from "../embedding/dialog.js";
import { defineElement } from "../embedding/element.js";
import type { Level } from "../embedding/model.js";
import { paragraph, type Subject } from "../embedding/snippets.js";
import type { App, Screen } from "../frame/app.js";
import { mapPicture } from "../parts/map-picture.js";
import { campaignPage } from "../registry/campaigns.js";
import { gameElement } from "./attributes.js";
import { publicPart, type Shown } from "./published.js";
import { type Page, pagesOf, publicOnly } from "./source.js";
import { momentOf } from "./view.js";
import { loadStory } from "./widget.js";

defineElement(gameElement, { load: loadStory });

/** Under a picture. */
const HEADLINES_SHOWN = 8;

class Choices {
  private span: "turn" | "game" = "turn";
  private caption = "";
  private area = "";
  private picture: SVGSVGElement | undefined;
  private readonly moment;
  private readonly page: Page;
  private readonly linked = remembered((isWhole: boolean) =>
    attempt(() => shortestFragment(publicOnly((isWhole && this.shown.history?.()) || this.moment, this.app.words))),
  );

  constructor(
    private readonly app: App,
    private readonly shown: Shown,
  ) {
    this.moment = publicPart(shown.moment);
    this.page = pagesOf(this.moment)[0] as Page;
  }

  title(): string {
    return storyWords[this.app.words.language].embed.title;
  }

  subject(level: Level): Subject | string {
    const { app, page } = this;
    const { language } = page.state;
    const isWhole = level !== "static" && this.span === "game";
    const { value: state, error } = this.linked(isWhole);
    if (error) return `${explain(error, app.words)} ${storyWords[app.words.language].embed.useFile}`;
    const summary = `${page.state.title ?? GAME_NAMES[page.state.game][language]}: ${momentOf(page, { language })}`;
    const caption = this.caption.trim();
    return {
      tag: gameElement.tag,
      state,
      attributes: { turn: isWhole && String(page.turn), area: this.area.trim(), caption },
      summary,
      picture: this.picture,
      pictureName: `turn-${page.turn}`,
      linkText: storyWords[language].embed.openGame,
      text: (markup: Markup) =>
        [summary, caption, ...this.lines()].filter(Boolean).map((line) => paragraph(line, markup)),
    };
  }

  /** A turn's headlines, or a position's standings. */
  private lines(): string[] {
    const { state, update } = this.page;
    if (update)
      return briefing(update(), null)
        .news.slice(0, HEADLINES_SHOWN)
        .map(({ text }) => text);
    const { figures } = this.app.context(state.game).description;
    return Object.entries(standings(state)).map(([player, shown]) => {
      const known = figures.filter(({ id }) => shown[id]).map(({ id, name }) => `${name} ${shown[id]}`);
      return `${player}: ${known.join(", ")}`;
    });
  }

  options(level: Level) {
    const say = storyWords[this.app.words.language].embed;
    const set = (key: "span" | "caption" | "area") => (value: string) => {
      Object.assign(this, { [key]: value });
      this.app.redraw();
    };
    const spans = (["turn", "game"] as const).map((id) => ({ id, name: say.spans[id] }));
    const isLive = level !== "static";
    const hasMap = !!campaignPage(this.moment.game).map;
    return html`${isLive && this.shown.history ? segments(say.span, this.span, spans, set("span")) : nothing}
      ${textField(say.caption, this.caption, set("caption"))}
      ${isLive && hasMap ? textField(say.area, this.area, set("area"), say.wholeMap) : nothing}${this.easel()}
      <p class="hint whole">${say.publicOnly}</p>`;
  }

  /** The picture takes its colours from the page's styles, so it has to be in the page. */
  private easel() {
    const keep = (easel: Element | undefined) =>
      queueMicrotask(() => {
        this.picture = easel?.querySelector("svg") ?? undefined;
      });
    const picture = mapPicture(this.moment);
    return html`<div class="unseen" aria-hidden="true" ${guard([], () => ref(keep))}>${picture}</div>`;
  }
}

export function storyDialog(app: App, shown: Shown): Screen {
  return embedDialog(app, new Choices(app, shown));
}
