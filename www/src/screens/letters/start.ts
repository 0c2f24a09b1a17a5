/** The dialog that makes a galaxy from a GM's setup. */

import { html } from "lit-html";
import { newGalaxy, type Player, type Setup, type TurnwrightError } from "turnwright";
import { attempt } from "../../engine/attempt.js";
import { fileFragment } from "../../store/letters.js";
import { button, selectField } from "../../ui/fields.js";
import { errorNotice } from "../../ui/notices.js";
import { letterWords } from "../../words/en/letters.js";
import type { App, Screen } from "../frame/app.js";
import { Keeper } from "./keeper.js";

const say = letterWords.start;

/** `made` is told once the galaxy is stored. */
export function galaxyDialog(app: App, setup: Setup<"galaxy2">, players: Player[], made: () => void): Screen {
  const options = [...players.map(({ name }) => ({ id: name, name })), { id: "", name: say.none }];
  let own = options[0]?.id ?? "";
  let refusal: TurnwrightError | undefined;

  async function make(): Promise<void> {
    // The organiser's secret is drawn afresh, and no public draw is ever made.
    const plain = { ...setup, seed: undefined, entropySource: undefined };
    const { value, error } = attempt(() => newGalaxy(plain, { organiser: own || undefined }));
    refusal = error;
    if (!value) return app.redraw();
    const { id } = await Keeper.adopt(value);
    made();
    app.go(fileFragment(id));
  }

  const choose = (name: string) => {
    own = name;
    app.redraw();
  };
  return () => html`<h2>${say.heading}</h2><p>${say.about}</p>${selectField(say.which, own, options, choose)}
    ${errorNotice(refusal, app.words)}<div>${button(say.make, make, { primary: true })}</div>`;
}
