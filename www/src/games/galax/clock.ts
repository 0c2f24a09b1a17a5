/** The order clock, for play at one screen. It only tells the time: the players decide what running out means. */

import { html } from "lit-html";
import { button } from "../../ui/fields.js";

function minutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function orderClock(redraw: () => void) {
  let running: { sitting: string; ends: number } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function tick(): void {
    clearTimeout(timer);
    if (running && Date.now() < running.ends) timer = setTimeout(tick, (running.ends - Date.now()) % 1000 || 1000);
    redraw();
  }

  /** `sitting` names the player and the turn: the clock is reset when it changes. */
  return (sitting: string, seconds: number) => {
    if (running?.sitting !== sitting) running = undefined;
    const left = running ? Math.max(0, Math.ceil((running.ends - Date.now()) / 1000)) : seconds;
    const toggle = () => {
      running = running ? undefined : { sitting, ends: Date.now() + seconds * 1000 };
      tick();
    };
    return html`<div class="row">${button(running ? "Reset the clock" : "Start the order clock", toggle)}
      <b class="galax-clock" role="timer">${minutes(left)}</b><b role="status">${left ? "" : "Time is up."}</b></div>`;
  };
}
