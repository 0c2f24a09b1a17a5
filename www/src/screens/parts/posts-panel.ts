/** A post for whichever forum its writer picks, as messages to copy one by one. */

import { html, nothing } from "lit-html";
import { type Destination, listDestinations } from "turnwright";
import { attempt, remembered } from "../../engine/attempt.js";
import type { kept } from "../../store/kept.js";
import { button, selectField } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { deskWords } from "../../words/desk.js";
import { postingWords } from "../../words/posting.js";
import type { App, Screen } from "../frame/app.js";
import { destinationsView, type Message, messagesView } from "./posting.js";

interface Posted {
  /** Remembers the forum. */
  slot: ReturnType<typeof kept.posting>;
  link: string;
  render(destination: Destination): string[];
  /** Saves what the link holds, for a forum whose messages are too short for it. */
  download(): void;
}

export function postsPanel(app: App, { slot, link, render, download }: Posted): Screen {
  const postsFor = remembered((destination: Destination) => attempt(() => render(destination)));
  const copied = new Set<string>();
  let previewed: number | undefined;
  const choose = (destination: Destination) => {
    slot.set({ destination });
    app.redraw();
  };

  return () => {
    const { language } = app.words;
    const [say, { where }] = [deskWords[language].post, postingWords[language]];
    const destination = listDestinations().find(({ id }) => id === slot.get()?.destination);
    if (!destination) return html`<h3>${where}</h3>${destinationsView(undefined, choose, app.words)}`;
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
    const hasLink = texts.some((text) => text.includes(link));
    return html`<div class="fields">${selectField(where, destination.id, listDestinations(), choose)}</div>
      ${messagesView(texts.map(message), destination, app.words)}
      ${hasLink ? nothing : notice("warning", html`<p>${say.tooLong} ${say.attach}</p>${button(say.getFile, download)}`)}`;
  };
}
