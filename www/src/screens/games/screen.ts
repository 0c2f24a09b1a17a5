/** The lists of a browser's games, and the way to a new one. */

import { html, nothing } from "lit-html";
import { type About, describeGame, type GameId } from "turnwright";
import type { FileListing } from "../../store/letters.js";
import type { Listing } from "../../store/saved.js";
import type { SoloListing } from "../../store/solo.js";
import { button } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { playerName } from "../../ui/players.js";
import { addStyles } from "../../ui/styles.js";
import { gamesWords } from "../../words/games.js";
import { fromNow } from "../../words/language.js";
import { soloWords } from "../../words/solo.js";
import { weekOf } from "../../words/weeks.js";
import type { App, Screen } from "../frame/app.js";
import { deadlineText } from "../parts/deadline.js";
import { exportStatus, safekeeping } from "../parts/export.js";
import { type Draft, realPlayers } from "../setup/draft.js";
import styles from "./games.css";
import { Games, type PlayedGame, type RunGame } from "./model.js";

addStyles(styles);

export async function gamesScreen(app: App): Promise<Screen> {
  const games = new Games(app);
  await games.load();
  app.section = "games";
  return () => gamesView(app, games);
}

function gamesView(app: App, games: Games) {
  const { language } = app.words;
  const say = gamesWords[language];
  const rules = describeGame(null, { language });
  const nameOf = ({ title, game }: { title?: string | null; game: GameId }) =>
    title ?? rules.find(({ id }) => id === game)?.name ?? game;
  const list = (heading: string, entries: unknown[]) =>
    entries.length ? html`<h2>${heading}</h2><ul class="game-list plain">${entries}</ul>` : nothing;
  const played = games.played.map((game) => playedEntry(app, games, game, nameOf(game)));
  const solo = games.solo.map((game) => soloEntry(app, games, game, nameOf(game)));
  const byLetter = games.byLetter.map((file) => fileEntry(app, games, file, nameOf(file)));
  const run = games.run.map((game) => runEntry(app, games, game, nameOf(game)));
  const drafts = games.drafts.map((draft) => draftEntry(app, draft, nameOf(draft.form)));
  const offer = ({ id, name, summary }: About) =>
    html`<li><a class="card stack offer" href="#new=${id}"><b>${name}</b><span class="hint">${summary}</span></a></li>`;
  return html`<h1>${say.heading}</h1>${games.blocked ? notice("warning", say.blocked) : nothing}
    ${errorNotice(games.refusal, app.words)}${list(say.playing, played)}${list(say.byLetter, byLetter)}${list(soloWords[language].list.heading, solo)}
    ${list(say.running, [...drafts, ...run])}
    ${run.length ? safekeeping(app.words) : nothing}
    <h2>${say.startNew}</h2><ul class="offers plain">${rules.map(offer)}</ul>
    <p><a href="#open">${say.importFile}</a></p>`;
}

function entry(fragment: string, name: string, turn: string, details: unknown[], more: unknown, actions: unknown) {
  return html`<li class="card game-entry"><div><a href="#${fragment}"><b>${name}</b></a>, ${turn}
    <p class="hint">${details.filter(Boolean).join(" · ")}</p></div>${more}<div class="row">${actions}</div></li>`;
}

function roster({ players, colors }: Pick<Listing, "players" | "colors">) {
  const player = (name: string, index: number) =>
    html`<li>${colors?.[index] ? playerName({ name, color: colors[index] }) : name}</li>`;
  return html`<ul class="plain row game-roster">${players.map(player)}</ul>`;
}

function playedEntry(app: App, games: Games, game: PlayedGame, name: string) {
  const say = gamesWords[app.words.language];
  const details = [
    game.seat ? say.seat(game.seat) : game.turn && say.watching,
    game.withoutGm && say.withoutGm,
    game.deadline && deadlineText(game.deadline, app.words),
    game.handedIn ? say.handedIn : "",
  ];
  const warning = game.withoutGm ? say.forgetSideWarning(name) : say.forgetWarning(name);
  const forget = () => app.confirm(warning, say.forgetGame, () => games.forget(game));
  const turn = game.over ? say.over : game.turn ? say.turn(game.turn) : say.underWay;
  return entry(game.fragment, name, turn, details, nothing, button(say.forget, forget));
}

function fileEntry(app: App, games: Games, file: FileListing, name: string) {
  const say = gamesWords[app.words.language];
  const { id, player, turn, over, fragment } = file;
  const remove = () => app.confirm(say.deleteFileWarning(name), say.deleteGame, () => games.deleteFile(file));
  const [progress, role] = player ? [say.turn(turn), say.seat(player)] : [say.week(weekOf(turn)), say.organising];
  return entry(
    fragment,
    name,
    over ? say.over : progress,
    [role],
    exportStatus(id, turn, app.words),
    button(say.delete, remove),
  );
}

function soloEntry(app: App, games: Games, game: SoloListing, name: string) {
  const [say, { list, lobby }] = [gamesWords[app.words.language], soloWords[app.words.language]];
  const details = [game.guided && list.guided, lobby.played(fromNow(game.playedAt, app.words))];
  const remove = () => app.confirm(list.deleteWarning(name), say.deleteGame, () => games.deleteSolo(game));
  const turn = game.over ? say.over : say.turn(game.turn);
  return entry(game.fragment, name, turn, details, nothing, button(say.delete, remove));
}

function draftEntry({ words }: App, draft: Draft, name: string) {
  const say = gamesWords[words.language];
  const { deadline } = draft.signUp;
  const players = realPlayers(draft);
  const seated = roster({ players: players.map(({ name }) => name), colors: players.map(({ color }) => color ?? "") });
  const details = [say.signedUp(players.length), deadline && deadlineText(deadline, words)];
  return entry(`new=${draft.form.game}`, name, say.signingUp, details, seated, nothing);
}

function runEntry(app: App, games: Games, game: RunGame, title: string) {
  const { language } = app.words;
  const say = gamesWords[language];
  const { id, turn, over, inbox, copy, copies, deadline } = game;
  const name = copies > 1 ? say.copy(title, copy, copies) : title;
  const saved = new Date(game.savedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const details = [
    !over && say.messages(inbox.length),
    deadline && deadlineText(deadline, app.words),
    say.changed(saved),
  ];
  const more = html`${roster(game)}${copies > 1 ? notice("neutral", say.sharedDice) : nothing}${exportStatus(id, turn, app.words)}`;
  const remove = () => app.confirm(say.deleteWarning(name), say.deleteGame, () => games.delete(game));
  const actions = [button(say.export, () => games.export(game)), button(say.delete, remove)];
  return entry(`save=${id}`, name, over ? say.over : say.turn(turn), details, more, actions);
}
