/** A position, a turn or a history in the Embed dialog. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import { briefing, type Markup, shortestFragment, standings } from "turnwright";
import { attempt, remembered } from "../../engine/attempt.js";
import { segments, textField } from "../../ui/fields.js";
import { notice } from "../../ui/notices.js";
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
import { hexesIn } from "./model.js";
import { publicPart, type Shown } from "./published.js";
import { type Page, pagesOf, publicOnly } from "./source.js";
import { momentOf } from "./view.js";
import { loadStory } from "./widget.js";

defineElement(gameElement, { load: loadStory });

/** Under a picture. */
const HEADLINES_SHOWN = 8;

type Span = "position" | "turn" | "game";

class Choices {
  private span: Span;
  private caption = "";
  private area = "";
  private picture: SVGSVGElement | undefined;
  private readonly moment;
  private readonly linked = remembered((span: Span) => {
    const told = () => (span === "game" && this.shown.history?.()) || this.toldOf(span);
    return attempt(() => shortestFragment(publicOnly(told(), this.app.words)));
  });
  private readonly pageOf = remembered((span: Span) => pagesOf(this.toldOf(span))[0] as Page);

  constructor(
    private readonly app: App,
    private readonly shown: Shown,
  ) {
    this.moment = publicPart(shown.moment);
    this.span = "next" in this.moment ? "turn" : "position";
  }

  private toldOf(span: Span) {
    return span === "position" && "next" in this.moment ? this.moment.next : this.moment;
  }

  private get page(): Page {
    return this.pageOf(this.span);
  }

  /** What the area names that is not on the map. */
  private get strays(): string[] {
    const { state } = this.page;
    const hexes = hexesIn(this.area);
    const scene = hexes.length ? campaignPage(state.game).map?.scene(state, this.app.context(state.game)) : undefined;
    return hexes.filter((hex) => !scene?.grid.cell(hex));
  }

  title(): string {
    return storyWords[this.app.words.language].embed.title;
  }

  subject(level: Level): Subject | string {
    const { app, page } = this;
    const { language } = page.state;
    const { value: state, error } = this.linked(level === "static" && this.span === "game" ? "turn" : this.span);
    if (error) return `${explain(error, app.words)} ${storyWords[app.words.language].embed.useFile}`;
    const summary = `${page.state.title ?? GAME_NAMES[page.state.game][language]}: ${momentOf(page, { language })}`;
    const caption = this.caption.trim();
    return {
      tag: gameElement.tag,
      state,
      attributes: { area: !this.strays.length && hexesIn(this.area).join(" "), caption },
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
    const isLive = level !== "static";
    const offered: Span[] = ["position", ...("next" in this.moment ? ["turn" as const] : [])];
    if (isLive && this.shown.history) offered.push("game");
    const [spans, { strays }] = [offered.map((id) => ({ id, name: say.spans[id] })), this];
    const hasMap = !!campaignPage(this.moment.game).map;
    return html`${spans.length > 1 ? segments(say.span, this.span, spans, set("span")) : nothing}
      ${textField(say.caption, this.caption, set("caption"))}
      ${isLive && hasMap ? textField(say.area, this.area, set("area"), say.wholeMap) : nothing}${this.easel()}
      ${isLive && strays.length ? html`<div class="whole">${notice("error", say.strays(strays.join(", ")))}</div>` : nothing}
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
