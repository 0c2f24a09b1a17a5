/** An embedded game: its heading, the board, the way through its turns, the author's caption, and the panels. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { GameId } from "turnwright";
import { glyphButton } from "../../board/glyphs.js";
import { MOMENTS } from "../../board/playback.js";
import { playbackView } from "../../board/playback-view.js";
import type { Context } from "../../games/page.js";
import { button, segments, typed } from "../../ui/fields.js";
import { boardWords } from "../../words/board.js";
import type { Words } from "../../words/language.js";
import { storyWords } from "../../words/story.js";
import type { Drawing, Story } from "./model.js";
import { panelsView } from "./panels-view.js";
import type { Page } from "./source.js";

export interface Telling extends Context<GameId> {
  /** The page that links lead to. Empty on the site itself. */
  site: string;
  /** What the author says of the turn on show, and what is wrong with the element's attributes. */
  caption: unknown;
  /** The game's own picture of a position, where it has no map. */
  position(): unknown;
}

export function momentOf({ turn, update }: Page, { language }: Words): string {
  const say = storyWords[language];
  if (update) return say.turn(turn);
  return turn ? say.after(turn) : say.start;
}

export function storyView(story: Story, drawing: Drawing | undefined, telling: Telling) {
  const { page, pages } = story;
  const title = page.state.title ?? telling.description.name;
  return html`<div class="story ${drawing ? "" : "story-mapless"}" role="group" aria-label=${title}>
    <p class="story-head"><b>${title}</b><span role="status">${momentOf(page, telling)}</span></p>
    <div class="story-main">${drawing ? mapView(story, drawing, telling) : html`<div class="story-cards">${telling.position()}</div>`}
      ${pages.length > 1 ? timeline(story, telling) : nothing}</div>
    <div class="story-side">${telling.caption}${panelsView(story, telling)}</div></div>`;
}

function mapView(story: Story, drawing: Drawing, { language }: Telling) {
  const { playback, page, pointed, isAwake } = story;
  const say = boardWords[language];
  const moments = MOMENTS.map((id) => ({ id, name: say.moments[id] }));
  const choose = (moment: (typeof MOMENTS)[number]) => {
    story.stop();
    playback.showMoment(moment);
  };
  const reel = { ...drawing, players: page.state.players, player: null, show: pointed?.hexes, language, tools: false };
  const board = playbackView(playback, reel);
  const leave = ({ pointerType }: PointerEvent) => pointerType === "mouse" && story.wake(false);
  return html`<div class="story-board ${isAwake ? "" : "asleep"}" @click=${() => story.wake(true)} @pointerleave=${leave}>
      ${board}<span class="story-tip" aria-hidden="true">${storyWords[language].tapToMove}</span></div>
    ${story.pages.some(({ update }) => update) ? html`<fieldset class="story-moments" ?disabled=${!page.update}>${segments(say.moment, playback.moment, moments, choose)}</fieldset>` : nothing}`;
}

function timeline(story: Story, words: Words) {
  const say = storyWords[words.language];
  const { index, pages, page, isPlaying } = story;
  return html`<div class="story-timeline">
    ${button(isPlaying ? say.pause : say.play, () => (isPlaying ? story.pause() : story.play()), { primary: true })}
    ${glyphButton("back", say.previous, () => story.goTo(Math.max(index - 1, 0)))}
    <input type="range" min="0" max=${pages.length - 1} aria-label=${say.timeline} aria-valuetext=${momentOf(page, words)}
      .value=${live(String(index))} @input=${(event: Event) => story.goTo(Number(typed(event)))}>
    ${glyphButton("onward", say.next, () => story.step())}</div>`;
}
