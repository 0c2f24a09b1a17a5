/** The organiser's page: the latest post to hand on, and the reports for the next. */

import { html, nothing } from "lit-html";
import { type Letter, type Organiser, type Roll, renderPosts } from "turnwright";
import { remembered } from "../../engine/attempt.js";
import { fragmentFor, linkTo, siteLink } from "../../store/address.js";
import { kept } from "../../store/kept.js";
import { rulesFragment } from "../../store/rules-address.js";
import { button } from "../../ui/fields.js";
import { playerName } from "../../ui/players.js";
import { letterWords } from "../../words/en/letters.js";
import type { Words } from "../../words/language.js";
import type { App, Screen } from "../frame/app.js";
import { downloadValue } from "../parts/export.js";
import { outcomeNotice } from "../parts/position.js";
import { postsPanel } from "../parts/posts-panel.js";
import { cautions, fileView, howLink } from "./file-view.js";
import { deliveriesView, pasteView } from "./inbox.js";
import type { Delivery, Keeper } from "./keeper.js";
import { Week } from "./organiser.js";

const say = letterWords.desk;

type WeekContext = Words & { app: App };

export async function organiserScreen(app: App, keeper: Keeper<Organiser>, deliveries: Delivery[]): Promise<Screen> {
  const week = new Week(keeper, app.redraw, deliveries);
  await week.load();
  const { galaxy } = keeper.file;
  const panelAfter = remembered((posts: number) => {
    const { file } = keeper;
    const shown = week.roll.posts[posts - 1] ?? galaxy;
    const link = linkTo(shown);
    const view = postsPanel(app, {
      link,
      slot: kept.posting({ id: galaxy.id }),
      render: (destination) =>
        renderPosts(file, { destination, link, rulesLink: siteLink(rulesFragment(galaxy.start)) }),
      download: () => downloadValue(galaxy.start, posts ? `post-${posts}` : "galaxy", shown),
    });
    return () => html`${view()}${copyRow(app, posts ? say.postLink : say.galaxyLink, link)}`;
  });

  return () => {
    const { view, day, posts } = week.roll;
    const context = { ...app.context("galaxy2", view.houseRules), app };
    app.played = view;
    const latest = posts.length ? say.latest(posts.length > 1 ? view.world.status.day : 0) : say.invite;
    const post = html`<section class="card stack"><h2>${latest}</h2>${panelAfter(posts.length)()}${earlierView(app, posts, day)}</section>`;
    return html`<div class="stack letter-page letter-desk"><div class="row spread">
        <div><p class="letter-kicker">${say.kicker}</p><h1>${view.title ?? letterWords.untitled}</h1></div>
        <div class="row">${ownLink(week)}${howLink()}</div></div>
      ${cautions(keeper, context)}${outcomeNotice(view, context)}
      <div class="letter-columns">${post}${view.outcome ? nothing : rollView(week, context)}</div>
      ${fileView(keeper, context)}</div>`;
  };
}

/** Not an anchor: the organiser has no reason to open it. */
function copyRow(app: App, name: string, link: string) {
  return html`<div class="row spread"><span class="hint">${name}</span>${button(letterWords.astray.copy, () => app.copy(link))}</div>`;
}

function ownLink({ own, keeper }: Week) {
  const { galaxy } = keeper.file;
  if (own) return html`<a class="button" href="#${own.fragment}">${say.playOwn(own.player ?? "")}</a>`;
  return galaxy.organiser
    ? html`<a class="button" href="#${fragmentFor(galaxy)}">${say.foundOwn(galaxy.organiser)}</a>`
    : nothing;
}

/** Each is needed by an empire that has fallen behind. */
function earlierView(app: App, posts: Letter[], nextDay: number) {
  if (posts.length < 2) return nothing;
  const row = (post: Letter, index: number) =>
    copyRow(app, say.latest(index && nextDay - 7 * (posts.length - index)), linkTo(post));
  return html`<details><summary>${say.earlier}</summary><div class="stack">${posts.slice(0, -1).map(row)}</div></details>`;
}

function rollView(week: Week, context: WeekContext) {
  const { roll, silent, striking, inbox } = week;
  const { day, seats } = roll;
  const doubts = [
    silent.length && say.without(silent.join(", ")),
    striking.size && say.striking([...striking].join(", ")),
  ].filter(Boolean);
  const publish = () => week.publish();
  const ask = () => context.app.confirm([...doubts, say.final].join(" "), say.anyway, publish);
  const disabled = day === 0 && silent.length > 0;
  return html`<section class="card stack"><h2>${day ? say.reports(day) : say.foundings}</h2>
    ${day ? html`<p class="hint">${say.due(day)}</p>` : nothing}
    <ul class="plain letter-roll">${seats.map((seat) => seatView(week, seat))}</ul>
    ${pasteView(inbox, letterWords.inbox.reportsLabel)}${deliveriesView(inbox, context)}
    <div>${button(day ? say.publish(day) : say.open, doubts.length ? ask : publish, { primary: !silent.length, disabled })}</div></section>`;
}

function seatView(week: Week, { player, reported, missed }: Roll["seats"][number]) {
  const own = week.roll.view.players.find(({ name }) => name === player);
  const isStruck = week.striking.has(player);
  const [tone, status] = isStruck
    ? ["error", say.struck]
    : reported
      ? ["good", say.come]
      : ["warning", say.waits(missed)];
  return html`<li><span class="letter-name">${own && playerName(own)}</span><span class="letter-status ${tone}">${status}</span>
    <button type="button" aria-label="${isStruck ? say.keep : say.strike}: ${player}"
      @click=${() => week.strike(player)}>${isStruck ? say.keep : say.strike}</button></li>`;
}
