/** The post of the last turn, or of the game's start, for any forum, and its map. */

import { html, nothing } from "lit-html";
import { type Destination, listDestinations, renderPosts, type State, type Update } from "turnwright";
import { attempt, remembered } from "../../engine/attempt.js";
import { linkTo, siteLink } from "../../store/address.js";
import { kept } from "../../store/kept.js";
import { button, selectField } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { deskWords } from "../../words/desk.js";
import { postingWords } from "../../words/posting.js";
import { tableWords } from "../../words/table.js";
import type { App, Screen } from "../frame/app.js";
import { linkRow } from "../frame/link-row.js";
import { downloadValue } from "../parts/export.js";
import { mapButtons, mapPicture } from "../parts/map-picture.js";
import { destinationsView, type Message, messagesView } from "../parts/posting.js";
import { positionIn } from "../seat/history.js";

export function postDialog(app: App, shown: State | Update): Screen {
  const view = positionIn(shown);
  const [link, slot, copied] = [linkTo(shown), kept.posting(view), new Set<string>()];
  const links = { link, positionLink: "next" in shown ? linkTo(view) : undefined };
  const postsFor = remembered((destination: Destination) =>
    attempt(() => renderPosts(shown, { destination, ...links, rulesLink: siteLink(`rules=${view.game}`) })),
  );
  let previewed: number | undefined;
  const choose = (destination: Destination) => {
    slot.set({ destination });
    app.redraw();
  };

  const postsView = () => {
    const { language } = app.words;
    const say = deskWords[language].post;
    const destination = listDestinations().find(({ id }) => id === slot.get()?.destination);
    if (!destination)
      return html`<h3>${postingWords[language].where}</h3>${destinationsView(undefined, choose, app.words)}`;
    const { value: texts, error } = postsFor(destination.id);
    if (!texts) return errorNotice(error, app.words);
    const message = (text: string, place: number): Message => ({
      name: say.message(place + 1, texts.length),
      text,
      copied: copied.has(text),
      open: place === previewed,
      copy() {
        copied.add(text);
        app.copy(text);
      },
      toggle() {
        previewed = place === previewed ? undefined : place;
        app.redraw();
      },
    });
    const file = button(say.getFile, () => downloadValue(view, `before-turn-${view.turn}`, shown));
    const hasLink = texts.some((text) => text.includes(link));
    return html`<div class="fields">${selectField(postingWords[language].where, destination.id, listDestinations(), choose)}</div>
      ${messagesView(texts.map(message), destination, app.words)}
      ${hasLink ? nothing : notice("warning", html`<p>${say.tooLong} ${say.attach}</p>${file}`)}`;
  };

  return () => {
    const context = app.context(view.game, view.houseRules);
    const say = tableWords[context.language];
    return html`<div class="stack table-post"><h2>${"next" in shown ? say.postTurn(shown.report.turn) : say.postGame}</h2>
      ${postsView()}${linkRow(app, say.linkForAll, link)}${mapPicture(shown)}${mapButtons(shown, context)}</div>`;
  };
}
