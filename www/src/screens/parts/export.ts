/** A campaign's files, which are all that outlasts the browser's store. */

import { html } from "lit-html";
import { type Campaign, publicHistory, type State } from "turnwright";
import { kept } from "../../store/kept.js";
import { download } from "../../ui/files.js";
import { fromNow, type Words } from "../../words/language.js";
import { storageWords } from "../../words/storage.js";

/** `save` is the id of the save, as each copy of a game has its own exports. */
export function exportCampaign(save: string, campaign: Campaign): void {
  const { title, game, turn } = campaign.state;
  download(`${title ?? game}-turn-${turn}-secret.turnwright.json`, JSON.stringify(campaign), "application/json");
  kept.exported(save).set({ at: Date.now(), turn });
}

/** How old the last export is, of a game that is now at `turn`. */
export function exportStatus(save: string, turn: number, words: Words) {
  const say = storageWords[words.language];
  const last = kept.exported(save).get();
  const text = last ? say.exported(fromNow(last.at, words), turn - last.turn) : say.neverExported;
  return html`<p class="hint export-status ${last?.turn === turn ? "" : "overdue"}">${text}</p>`;
}

export function safekeeping({ language }: Words) {
  return html`<p class="hint">${storageWords[language].safekeeping}</p>`;
}

/** Named after the game, and then `what`. */
export function downloadValue({ title, game }: State, what: string, value: object): void {
  download(`${title ?? game}-${what}.turnwright.json`, JSON.stringify(value), "application/json");
}

export function downloadHistory(campaign: Campaign): void {
  downloadValue(campaign.state, `history-to-turn-${campaign.state.turn - 1}`, publicHistory(campaign));
}
