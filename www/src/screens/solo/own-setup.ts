/** The dialog that starts a game at this screen from a GM's own setup. */

import { html } from "lit-html";
import type { Player, Setup, TurnwrightError } from "turnwright";
import { attempt } from "../../engine/attempt.js";
import { addSolo, type Control } from "../../store/solo.js";
import { button } from "../../ui/fields.js";
import { errorNotice } from "../../ui/notices.js";
import { playerName } from "../../ui/players.js";
import { soloWords } from "../../words/solo.js";
import type { App, Screen } from "../frame/app.js";
import { controlField, controlsNote } from "./controls-view.js";
import { gameFrom, usualControl } from "./start.js";

/** `players` are the setup's, with their colours. */
export function ownSetupDialog(app: App, setup: Setup, players: Player[]): Screen {
  const controls = players.map((_, seat) => usualControl(seat));
  let refusal: TurnwrightError | undefined;

  async function start(): Promise<void> {
    // No public draw is ever made for a game at one screen.
    const { value, error } = attempt(() => gameFrom({ ...setup, entropySource: undefined }, controls));
    refusal = error;
    if (value) app.go(await addSolo(value));
    else app.redraw();
  }

  function row(player: Player, seat: number) {
    const change = (control: Control) => {
      controls[seat] = control;
      app.redraw();
    };
    return html`<li><div>${playerName(player)}</div>${controlField(player.name, controls[seat] ?? "person", change, app.words)}</li>`;
  }

  return () => {
    const say = soloWords[app.words.language].fromSetup;
    return html`<h2>${say.heading}</h2><p>${say.about}</p><ul class="plain solo-rows">${players.map(row)}</ul>
      ${controlsNote(controls, app.words)}${errorNotice(refusal, app.words)}
      <div>${button(say.start, start, { primary: true, disabled: !controls.includes("person") })}</div>`;
  };
}
