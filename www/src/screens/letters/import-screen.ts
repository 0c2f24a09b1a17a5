/** A saved empire or organiser's file, before this browser keeps it. */

import { html, nothing } from "lit-html";
import { fileFragment } from "../../store/letters.js";
import { button } from "../../ui/fields.js";
import { notice } from "../../ui/notices.js";
import { letterWords } from "../../words/en/letters.js";
import type { App, Screen } from "../frame/app.js";
import { howLink } from "./file-view.js";
import { type AnyFile, filed, idOf, Keeper, playerOf } from "./keeper.js";

const say = letterWords.file;

/** All that has been done to a file, in its order. */
function pastOf(file: AnyFile): string[] {
  const past = file.type === "empire" ? [file.secret, ...file.entries] : [file.secret, ...(file.posts as unknown[])];
  return past.map((step) => JSON.stringify(step));
}

function relation(file: AnyFile, held: AnyFile): "same" | "newer" | "older" | "other" {
  const [past, heldPast] = [pastOf(file), pastOf(held)];
  if (past.some((step, index) => step !== (heldPast[index] ?? step))) return "other";
  return past.length === heldPast.length ? "same" : past.length > heldPast.length ? "newer" : "older";
}

export async function importScreen(app: App, file: AnyFile): Promise<Screen> {
  const [{ turn }, held] = [filed(file), await Keeper.open(idOf(file))];
  const compared = held && relation(file, held.file);
  const isSafe = !compared || compared === "newer";
  const keep = async () => app.go(fileFragment((await Keeper.adopt(file)).id));
  const press = isSafe || !compared ? keep : () => app.confirm(say[compared], say.replace, keep);
  return () => html`<div class="stack letter-page"><h1>${say.of(file.galaxy.start.title ?? letterWords.untitled, playerOf(file))}</h1>
    <section class="card stack"><p>${file.type === "empire" ? say.at(turn) : say.gathers(turn)}</p>
      ${compared ? notice(isSafe || compared === "same" ? "neutral" : "warning", say[compared]) : nothing}
      <p class="hint">${say.about}</p><div class="row">
        ${held ? html`<a class="button ${isSafe ? "" : "primary"}" href="#${fileFragment(held.id)}">${say.openOwn}</a>` : nothing}
        ${compared === "same" ? nothing : button(held ? say.replace : say.keep, press, { primary: isSafe })}${howLink()}</div></section></div>`;
}
