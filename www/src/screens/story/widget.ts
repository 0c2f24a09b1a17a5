/** A game inside its element: attributes and the author's captions in, a drawing and events out. */

import { html, nothing } from "lit-html";
import { type Language, parseFile, shortestFragment, TurnwrightError } from "turnwright";
import type { Scene } from "../../board/scene.js";
import { type Attempt, attempt, remembered } from "../../engine/attempt.js";
import { loadEngine } from "../../engine/load.js";
import lists from "../../ui/lists.css";
import { errorNotice, notice } from "../../ui/notices.js";
import { addedStyles } from "../../ui/styles.js";
import { wordsIn } from "../../words/language.js";
import { storyWords } from "../../words/story.js";
import { languageOf, type Mount, type Widget } from "../embedding/element.js";
import { Shell } from "../embedding/shell.js";
import { campaignPage, loadCampaign } from "../registry/campaigns.js";
import { actionIn, type Drawing, hexesIn, Story } from "./model.js";
import { gameShown, type Page, pagesOf, publicOnly, type Told, textOf } from "./source.js";
import styles from "./story.css";
import { storyView } from "./view.js";

async function opened(element: HTMLElement): Promise<Attempt<Told>> {
  const words = wordsIn(languageOf(element));
  try {
    const [text] = await Promise.all([textOf(element, words), loadEngine("links")]);
    const value = parseFile(text);
    await loadCampaign(gameShown(value, words));
    return { value: publicOnly(value, words) };
  } catch (error) {
    if (error instanceof TurnwrightError) return { error };
    throw error;
  }
}

export async function loadStory(element: HTMLElement): Promise<Mount> {
  const { value, error } = await opened(element);
  return (siteUrl) => {
    const shell = new Shell(element);
    shell.style(lists, ...addedStyles(), styles);
    return value ? new StoryWidget(element, shell, pagesOf(value), siteUrl) : refused(element, shell, error);
  };
}

/** It has no link to the site, since what was refused may be a secret. */
function refused(element: HTMLElement, shell: Shell, error: TurnwrightError): Widget {
  shell.draw(errorNotice(error, wordsIn(languageOf(element))), undefined);
  shell.fire("turnwright-error", { error });
  return { follow: () => false, stop() {} };
}

class StoryWidget implements Widget {
  private readonly story: Story;
  private readonly position;
  /** The page that `turn` asks for, which is the one that `caption` is about. Absent if the game has no such turn. */
  private asked: Page | undefined;
  private announced: Page | undefined;
  private framed: string | undefined;
  private isStopped = false;
  private readonly fragmentOf = remembered(
    (page: Page) => attempt(() => shortestFragment(page.update?.() ?? page.state)).value,
  );

  constructor(
    private readonly element: HTMLElement,
    private readonly shell: Shell,
    pages: Page[],
    private readonly siteUrl: string | undefined,
  ) {
    this.story = new Story(pages, () => this.draw());
    this.position = campaignPage(this.story.page.state.game).position(() => this.draw());
    this.follow("turn");
  }

  follow(attribute: string): boolean {
    if (attribute === "state" || attribute === "src") return false;
    if (attribute === "turn") this.turnToAsked();
    else this.draw();
    return true;
  }

  stop(): void {
    this.isStopped = true;
    this.story.stop();
  }

  /** A game speaks its own language, unless the author has chosen one. */
  private get language(): Language {
    return this.element.lang ? languageOf(this.element) : this.story.page.state.language;
  }

  private turnToAsked(): void {
    const { pages } = this.story;
    const wanted = this.element.getAttribute("turn")?.trim() || String(pages[0]?.turn);
    this.asked = wanted === "last" ? pages.at(-1) : pages.find(({ turn }) => String(turn) === wanted);
    this.story.goTo(this.asked ? pages.indexOf(this.asked) : 0);
  }

  /** The hexes of `data-area` on this turn's caption, or else of the element's `area`. */
  private get area(): string[] {
    const caption = this.element.querySelector<HTMLElement>(
      `:scope > [slot="turn-${this.story.page.turn}"][data-area]`,
    );
    return hexesIn(caption?.dataset.area ?? this.element.getAttribute("area") ?? "");
  }

  /** A reader who has moved the map keeps their outlook, until the author or the fleets ask for another part. */
  private frame(drawing: Drawing): void {
    const asked = this.area.filter((hex) => drawing.after.grid.cell(hex));
    const known = asked.length ? asked : actionIn(drawing);
    const key = `${known} ${this.story.pointed?.text}`;
    if (key !== this.framed && !this.story.pointed) this.story.playback.board.fit(known);
    this.framed = key;
  }

  private caption(scene: Scene | undefined) {
    const say = storyWords[this.language].refusals;
    const { element, story, asked } = this;
    const [first, last] = [story.pages[0]?.turn ?? 0, story.pages.at(-1)?.turn ?? 0];
    const unknown = this.area.filter((hex) => !scene?.grid.cell(hex));
    const said = story.page === asked && element.getAttribute("caption");
    return html`${asked ? nothing : notice("error", say.noTurn(element.getAttribute("turn") ?? "", first, last))}
      ${unknown.length ? notice("error", say.noHexes(unknown.join(", "))) : nothing}
      <div class="story-caption" part="caption">${said ? html`<p>${said}</p>` : nothing}<slot name="turn-${story.page.turn}"></slot></div>`;
  }

  /** Where the site is only the files for blogs, their frame's page has to be told which element to show. */
  private link(): string | undefined {
    const fragment = this.siteUrl && this.fragmentOf(this.story.page);
    return fragment && `${this.siteUrl?.replace(/embed\.html$/, "$&?element=game")}#${fragment}`;
  }

  private draw(): void {
    if (this.isStopped) return;
    const { story, shell } = this;
    const { page } = story;
    const context = story.context(page, this.language);
    const drawing = story.drawing(page, context);
    const position = () => this.position({ ...context, state: page.state, player: null });
    const view = storyView(story, drawing, {
      ...context,
      site: this.siteUrl ?? "",
      caption: this.caption(drawing?.after),
      position,
    });
    if (drawing) this.frame(drawing);
    shell.draw(view, this.link(), context.language);
    if (page === this.announced) return;
    this.announced = page;
    shell.fire("turnwright-turn", { game: page.state.game, turn: page.turn });
  }
}
