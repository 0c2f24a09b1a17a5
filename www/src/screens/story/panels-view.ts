/** Beside an embedded board: the turn's headlines with each battle's working, the standings, and the report. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { type Battle, type GameId, type Note, workBattle } from "turnwright";
import { attempt } from "../../engine/attempt.js";
import type { Context } from "../../games/page.js";
import { segments } from "../../ui/fields.js";
import { errorNotice, reportView } from "../../ui/notices.js";
import { calculatorWords } from "../../words/calculator.js";
import { storyWords } from "../../words/story.js";
import { battleAddress } from "../parts/battle-link.js";
import { outcomeNotice, standingsTable } from "../parts/position.js";
import type { Panel, Story } from "./model.js";

type Linking = Context<GameId> & { site: string };

export function panelsView(story: Story, context: Linking) {
  const say = storyWords[context.language];
  const { page, battle } = story;
  const update = page.update?.();
  const offered: Panel[] = update ? ["headlines", "standings", "report"] : ["standings"];
  const open = update ? story.panel : "standings";
  const panels = {
    headlines: () => (battle ? working(story, battle, context) : headlines(story, context)),
    standings: () => html`${outcomeNotice(page.state, context)}${standingsTable(page.state, context)}`,
    report: () => guard([update, context.language], () => update && reportView(update.report, null, context)),
  };
  const options = offered.map((id) => ({ id, name: say.panels[id] }));
  const panel = html`<div class="story-panel stack" role="group" tabindex="0" aria-label=${say.panels[open]}>${panels[open]()}</div>`;
  return html`${segments(say.show, open, options, (id) => story.show(id))}${keyed(battle ?? `${open} ${page.turn}`, panel)}`;
}

/** The button that was pressed is gone with its panel, so the keyboard goes on from the new one. */
function swapping(change: () => void) {
  return ({ target }: Event) => {
    const side = (target as Element).closest(".story-side");
    change();
    side?.querySelector<HTMLElement>(".story-panel")?.focus({ preventScroll: true });
  };
}

function headlines(story: Story, context: Linking) {
  const { language, description } = context;
  const say = storyWords[language];
  const { value: news, error } = story.news(story.page, language);
  if (!news) return errorNotice(error, { language });
  const text = (note: Note) =>
    note.hexes.length && description.openBoard
      ? html`<button type="button" class="story-line" aria-current=${note === story.pointed} @click=${() => story.look({ pointed: note })}>${note.text}</button>`
      : html`<p class="story-line">${note.text}</p>`;
  const battle = (note: Note) =>
    html`<button type="button" class="story-battle" @click=${swapping(() => story.look({ pointed: note, battle: note }))}>${say.working}</button>`;
  const line = (note: Note) => html`<li>${text(note)}${note.battle ? battle(note) : nothing}</li>`;
  return news.length
    ? html`<ul class="story-news plain">${news.map(line)}</ul>`
    : html`<p class="hint">${say.quiet}</p>${standingsTable(story.page.state, context)}`;
}

function working(story: Story, note: Note, context: Linking) {
  const { language, site } = context;
  const [say, { roles }] = [storyWords[language], calculatorWords[language]];
  const { sides, rolls } = note;
  const worked = () => {
    const { value, error } = attempt(() =>
      workBattle(note.battle as Battle & { game: GameId }, { rolls: rolls ?? undefined, language }),
    );
    return value ? reportView(value, null, context) : errorNotice(error, context);
  };
  return html`<div class="row spread"><button type="button" @click=${swapping(() => story.look({ battle: undefined }))}>${say.back}</button>
      <a href="${site}${battleAddress(note, context, story.page.state.players)}" target="_blank" rel="noopener">${say.openBattle}</a></div>
    ${sides ? html`<p>${roles.attacker}: <b>${sides.attacker}</b> · ${roles.defender}: <b>${sides.defender}</b></p>` : nothing}
    ${guard([note, language], worked)}`;
}
