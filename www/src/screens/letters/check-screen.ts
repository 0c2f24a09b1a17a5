/** The final check of a game by letter. */

import { html, nothing } from "lit-html";
import { checkFile, checkGalaxy, type EmpireFile, type GalaxyCheck, type Player, parseFile } from "turnwright";
import { decodeFile } from "turnwright/encodings";
import { attempt, remembered } from "../../engine/attempt.js";
import { filesOf } from "../../store/letters.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { playerName } from "../../ui/players.js";
import { letterWords } from "../../words/en/letters.js";
import type { App, Screen } from "../frame/app.js";
import { howLink } from "./file-view.js";
import { Keeper } from "./keeper.js";

const say = letterWords.check;
const TONES = { holds: "good", differs: "error", "cannot-check": "warning", missing: "neutral" } as const;

/** It starts with the empires of `galaxy` that this browser keeps. */
export async function checkScreen(app: App, galaxy: string | undefined): Promise<Screen> {
  const listings = galaxy ? (await filesOf(galaxy)).filter(({ player }) => player) : [];
  const keepers = await Promise.all(listings.map(({ id }) => Keeper.open<EmpireFile>(id)));
  let files = keepers.flatMap((keeper) => keeper?.file ?? []);
  let refusals: unknown[] = [];
  const checked = remembered((files: EmpireFile[]) => attempt(() => checkGalaxy(files)));

  function add(name: string, bytes: Uint8Array): void {
    const { value, error } = attempt(() => {
      const value = parseFile(decodeFile(bytes).text);
      return checkFile(value) === "empire" ? (value as EmpireFile) : undefined;
    });
    if (value) files = [...files.filter(({ player }) => player !== value.player), value];
    else refusals.push(notice("error", say.notAnEmpire(name)), errorNotice(error, app.words));
  }

  async function open({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    refusals = [];
    for (const file of input.files ?? []) add(file.name, new Uint8Array(await file.arrayBuffer()));
    input.value = "";
    app.redraw();
  }

  function empireView(player: Player, check: GalaxyCheck | undefined) {
    const file = files.find((file) => file.player === player.name);
    const flaws = file ? (check?.flaws.filter((flaw) => flaw.player === player.name) ?? []) : [];
    const has = (wanted: string) => flaws.some(({ verdict }) => verdict === wanted);
    const state = !file
      ? "missing"
      : has("differs")
        ? "differs"
        : has("cannot-check") || !check
          ? "cannot-check"
          : "holds";
    const leaveOut = () => {
      files = files.filter((other) => other !== file);
      app.redraw();
    };
    return html`<li><span class="letter-name">${playerName(player)}</span><span class="letter-status ${TONES[state]}">${say.states[state]}</span>
      ${file ? html`<button type="button" aria-label="${say.remove}: ${player.name}" @click=${leaveOut}>${say.remove}</button>` : nothing}
      ${flaws.map(({ text }) => html`<p>${text}</p>`)}</li>`;
  }

  return () => {
    const { value: check, error } = files.length ? checked(files) : {};
    const rosters = files.flatMap((file) => file.galaxy.start.players);
    const players = rosters.filter((player, at) => rosters.findIndex(({ name }) => name === player.name) === at);
    const verdict = check && html`<b>${say.verdicts[check.verdict]}</b> ${say.checked(check.days, check.pages)}`;
    return html`<div class="stack letter-page"><h1>${say.heading}</h1><p>${say.about}</p>
      <section class="card stack">${check ? notice(TONES[check.verdict], verdict) : errorNotice(error, app.words)}
        ${players.length ? html`<ul class="plain letter-roll">${players.map((player) => empireView(player, check))}</ul>` : nothing}
        <label class="field"><span>${say.files}</span><input type="file" multiple @change=${open}></label>${refusals}</section>
      <div>${howLink()}</div></div>`;
  };
}
