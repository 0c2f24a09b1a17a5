/** What each address of playing alone opens. */

import { html } from "lit-html";
import { type GameId, type Language, openCampaign } from "turnwright";
import { attempt } from "../../engine/attempt.js";
import { addSolo, readSolo, type SoloGame, type SoloListing, soloGames } from "../../store/solo.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { seatWords } from "../../words/seat.js";
import { soloWords } from "../../words/solo.js";
import type { App, Opener, Screen } from "../frame/app.js";
import { loadSolo } from "../registry/solos.js";
import { lobbyScreen } from "./lobby-screen.js";
import { soloScreen } from "./screen.js";
import { guidedGame, languageFor, quickGame, usualChairs } from "./start.js";

async function unfinishedOf(game: GameId, guided: boolean): Promise<SoloListing[]> {
  return (await soloGames()).filter((listing) => listing.game === game && listing.guided === guided && !listing.over);
}

/** Shows a save under its own address, which takes the place of the one that led to it. */
async function enter(app: App, fragment: string): Promise<Screen> {
  history.replaceState(null, "", `#${fragment}`);
  return (await openSave(new URLSearchParams(fragment).get("solo") ?? ""))(app);
}

function starting(game: GameId, make: (language: Language) => SoloGame): Opener {
  return async (app) => {
    app.stayWith(game);
    const language = languageFor(app.context(game).description, app.words.language);
    return enter(app, await addSolo(make(language)));
  };
}

/** A game against the usual bots at once, unless there is one to go on with. */
export async function openPlay(game: GameId): Promise<Opener> {
  const [page, unfinished] = await Promise.all([loadSolo(game), unfinishedOf(game, false)]);
  if (unfinished.length) return (app) => lobbyScreen(app, game, page, unfinished);
  return starting(game, (language) => quickGame(game, page, usualChairs(page, language), language));
}

export async function openLobby(game: GameId): Promise<Opener> {
  const page = await loadSolo(game);
  return (app) => lobbyScreen(app, game, page, []);
}

export async function openLesson(game: GameId): Promise<Opener> {
  const [page, [begun]] = await Promise.all([loadSolo(game), unfinishedOf(game, true)]);
  return begun ? (app) => enter(app, begun.fragment) : starting(game, (language) => guidedGame(page, language));
}

export async function openSave(id: string): Promise<Opener> {
  const save = await readSolo(id);
  if (!save) return (app) => () => missingView(app);
  const page = await loadSolo(save.listing.game);
  const { value: campaign, error } = attempt(() => openCampaign(save.game.campaign));
  if (!campaign) return (app) => () => errorNotice(error, app.words);
  return (app) => soloScreen(app, page, { ...save, game: { ...save.game, campaign } });
}

function missingView({ words: { language } }: App) {
  return notice("warning", html`${soloWords[language].missing} <a href="#games">${seatWords[language].myGames}</a>`);
}
