/** A guided game's lesson: its story among the news, and the step at hand in a band above the board. */

import { html, nothing } from "lit-html";
import { notice } from "../../ui/notices.js";
import { soloWords } from "../../words/solo.js";
import { icon } from "../seat/icons.js";
import type { SeatContext } from "../seat/layout.js";
import type { Coach, Step, Way } from "./coach.js";

const MARKS = { done: "✓", open: "", impossible: "✕" };

export function lessonView(coach: Coach, context: SeatContext) {
  const say = soloWords[context.language].coach;
  const { chapter, chapters, number, isRepeated } = coach;
  if (!chapter) return notice("neutral", html`<p>${say.finished}</p><p>${realGameLink(context)}</p>`);
  return html`<section class="stack solo-lesson"><p class="hint">${say.progress(number, chapters.length)}</p>
    <h2>${chapter.title}</h2>${isRepeated ? html`<p><b>${say.again}</b></p>` : nothing}<p>${chapter.story}</p></section>`;
}

function realGameLink({ description, language }: SeatContext) {
  return html`<a class="button" href="#play=${description.id}">${soloWords[language].summary.realGame}</a>`;
}

/** It keeps its height whatever it says, so that the board never moves under a finger. */
export function coachBand(coach: Coach, takeBack: unknown, context: SeatContext) {
  const say = soloWords[context.language].coach;
  const [text, actions] = adviceOf(coach, takeBack, context);
  const pip = ({ state }: Step, index: number) =>
    html`<span class="solo-pip ${state}" role="img" aria-label="${index + 1}: ${say.states[state]}"
      aria-current=${coach.steps[index] === coach.current ? "step" : nothing}>${MARKS[state] || index + 1}</span>`;
  return html`<section class="solo-coach" aria-label=${say.name}><div class="solo-pips">${coach.steps.map(pip)}</div>
    <p role="status" tabindex="0">${text}</p><div class="solo-actions">${actions}</div></section>`;
}

function adviceOf(coach: Coach, takeBack: unknown, context: SeatContext): [text: string, actions: unknown] {
  const say = soloWords[context.language].coach;
  const { chapter, current, steps } = coach;
  if (!chapter) return [say.finished, realGameLink(context)];
  if (!current?.way) {
    return steps.every(({ state }) => state === "done") ? [say.ready, nothing] : [say.outOfReach, takeBack];
  }
  const { task, way } = current;
  const asked = way.order === task.example ? task.text : say.otherwise;
  return [way.keeping ? say.inTheWay : asked, wayButtons(coach, way, context)];
}

function wayButtons(coach: Coach, way: Way, { language }: SeatContext) {
  const say = soloWords[language].coach;
  const show = html`<button type="button" aria-label=${say.show} title=${say.show} @click=${() => coach.show()}>${icon("place")}</button>`;
  return html`${way.places.length ? show : nothing}
    <button type="button" class="solo-example" aria-label=${say.write(way.order)} title=${say.write(way.order)}
      @click=${() => coach.write(way)}>${icon("text")}<span>${way.order}</span></button>`;
}
