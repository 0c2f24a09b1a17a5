/** The bare address: what this is, the visitor's own games, and the ways into each of the four. */

import { COVERS } from "built:covers";
import { html, nothing } from "lit-html";
import type { GameId } from "turnwright";
import { isSingleFile } from "../../engine/inlined.js";
import { addStyles } from "../../ui/styles.js";
import { frontWords } from "../../words/front.js";
import { fromNow, type Words } from "../../words/language.js";
import type { App, Screen } from "../frame/app.js";
import styles from "./front.css";
import { type OwnGame, ownGames } from "./model.js";

addStyles(styles);

/** About how many turns a game takes. */
const LENGTHS: Record<GameId, [from: number, to: number]> = {
  galaxy2: [20, 60],
  hive: [30, 60],
  galax: [5, 20],
  sectors: [5, 15],
};
/** The quickest to learn. */
const FIRST_GAME: GameId = "sectors";
/** The rest of a visitor's games are folded away. */
const OWN_SHOWN = 6;

const PICTURES = new Map(
  COVERS.map(({ game, picture }) => [game, `data:image/svg+xml,${encodeURIComponent(picture)}`]),
);

export async function frontScreen(app: App): Promise<Screen> {
  const own = await ownGames();
  return () => {
    const { words } = app;
    const say = frontWords[words.language];
    return html`<div class="front">${own.length ? ownView(own, words) : welcome(words)}
      <section class="stack"><h2 class=${own.length ? "" : "unseen"}>${own.length ? say.startAnother : say.theGames}</h2>
        ${own.length ? html`<p>${say.what}</p>` : nothing}
        <ul class="front-games plain">${COVERS.map((cover) => gameCard(cover, words))}</ul></section>
      ${uses(words)}</div>`;
  };
}

function welcome({ language }: Words) {
  const say = frontWords[language];
  return html`<section class="front-welcome"><h1>${say.headline}</h1><p>${say.what}</p>
    <a class="button primary" href="#learn=${FIRST_GAME}">${say.firstGame}</a></section>`;
}

function ownView(own: OwnGame[], words: Words) {
  const say = frontWords[words.language];
  const list = (games: OwnGame[]) =>
    html`<ul class="front-own plain">${games.map((game) => ownEntry(game, game === own[0], words))}</ul>`;
  const rest = own.slice(OWN_SHOWN);
  return html`<section class="stack"><div class="row spread"><h1>${say.yourGames}</h1><a href="#games">${say.manage}</a></div>
    ${list(own.slice(0, OWN_SHOWN))}
    ${rest.length ? html`<details><summary>${say.more(rest.length)}</summary>${list(rest)}</details>` : nothing}</section>`;
}

function ownEntry({ role, game, title, turn, over, fragment, at }: OwnGame, isLatest: boolean, words: Words) {
  const say = frontWords[words.language];
  const name = GAME_NAMES[game][words.language];
  const progress = [title && name, over ? say.over : turn && say.turn(turn), at && fromNow(at, words)];
  return html`<li><a class="card" href="#${fragment}"><img src=${PICTURES.get(game)} alt="">
    <span><b>${title ?? name}</b><span>${say.roles[role]}</span><span class="hint">${progress.filter(Boolean).join(" · ")}</span></span>
    <span class="button ${isLatest ? "primary" : ""}">${over ? say.open : say.goOn}</span></a></li>`;
}

function gameCard({ game, summary, minPlayers, maxPlayers }: (typeof COVERS)[number], { language }: Words) {
  const say = frontWords[language];
  const name = GAME_NAMES[game][language];
  const way = (screen: "play" | "calculator" | "new") =>
    html`<a class="button front-${screen}" href="#${screen}=${game}" aria-label="${say.ways[screen]}: ${name}">${say.ways[screen]}</a>`;
  const link = (screen: "learn" | "rules") =>
    html`<a href="#${screen}=${game}" aria-label="${say[screen]}: ${name}">${say[screen]}</a>`;
  return html`<li class="card front-game"><img src=${PICTURES.get(game)} alt=${say.picture(name)}>
    <div class="front-name"><h3>${name}</h3>${link("learn")}${link("rules")}</div>
    <p class="hint">${say.players(minPlayers, maxPlayers)} · ${say.length(...LENGTHS[game])}</p>
    <p lang=${summary[language] === summary.en ? "en" : language}>${summary[language]}</p>
    <div class="front-ways">${way("play")}${way("calculator")}${way("new")}</div></li>`;
}

function uses({ language }: Words) {
  const { players, gms, authors } = frontWords[language].uses;
  const use = ({ title, text, link }: typeof players, href: string | undefined) =>
    html`<section><h2>${title}</h2><p>${text}</p>${href ? html`<a href=${href}>${link}</a>` : nothing}</section>`;
  return html`<div class="front-uses">${use(players, "#open")}${use(gms, "#games")}
    ${use(authors, isSingleFile() ? undefined : "demonstration.html")}</div>`;
}
