/** Choosing who gives each player's orders. */

import { html } from "lit-html";
import type { Control } from "../../store/solo.js";
import { select } from "../../ui/fields.js";
import { notice } from "../../ui/notices.js";
import { addStyles } from "../../ui/styles.js";
import type { Words } from "../../words/language.js";
import { soloWords } from "../../words/solo.js";
import styles from "./solo.css";

addStyles(styles);

const CONTROLS: Control[] = ["person", "strong", "plain"];

export function controlField(player: string, control: Control, change: (control: Control) => void, words: Words) {
  const say = soloWords[words.language].controls;
  const options = CONTROLS.map((id) => ({ id, name: say.names[id] }));
  return select(say.of(player), control, options, change);
}

export function controlsNote(controls: Control[], { language }: Words) {
  const say = soloWords[language].controls;
  const people = controls.filter((control) => control === "person").length;
  return people ? html`<p class="hint">${people > 1 ? say.sharing : ""}</p>` : notice("warning", say.needsPerson);
}
