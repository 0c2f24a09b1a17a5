/** The frame that the seat and its sandbox share: a header, the board, two panels, a bar and the tabs. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { GameId, State, Update } from "turnwright";
import type { Draft } from "../../board/draft.js";
import type { Context } from "../../games/page.js";
import { button } from "../../ui/fields.js";
import { addStyles } from "../../ui/styles.js";
import { editorWords } from "../../words/editor.js";
import { seatWords } from "../../words/seat.js";
import type { Boards } from "../parts/position.js";
import { type Icon, icon } from "./icons.js";
import layoutStyles from "./layout.css";
import panelStyles from "./panels.css";
import type { Stage, Tab } from "./stage.js";

addStyles(layoutStyles, panelStyles);

export const roomy = matchMedia("(min-width: 1100px)");

export interface SeatContext extends Context<GameId> {
  /** Whether the panels stand beside the board. If not, tabs lead from one to another. */
  wide: boolean;
  boards: Boards;
  players: State["players"];
}

export interface Layout {
  stage: Stage;
  state: State;
  update: Update | undefined;
  player: string | null;
  draft: Draft | undefined;
  head: unknown;
  /** Whether more is still to arrive. */
  busy?: boolean;
  /** Each is drawn only while it is in sight. */
  panels: { thread?(): unknown; news(): unknown; text?(): unknown; more?(): unknown };
  /** What the thread's tab is called, if not that, and how much in it is to be done. */
  thread?: { name: string; count: number };
  main: { label: string; press(): void; disabled?: boolean } | undefined;
  /** A band above the board, or on a phone above whatever is in sight. */
  band?: unknown;
  /** Leads from turn to turn, in place of the bar. With it, the board always plays the turn back. */
  timeline?: unknown;
}

export function layoutView(layout: Layout, context: SeatContext) {
  const { stage, panels } = layout;
  const { wide, description } = context;
  const tab = stage.tab === "text" && !panels.text ? "map" : stage.tab;
  const side = tab === "more" || tab === "thread" ? tab : "news";
  // On a phone, a list of places keeps a strip of the map above it, which a tap enlarges.
  const strip = !wide && description.openBoard && (tab === "news" || stage.reviewing);
  const enlarge = ({ target }: Event) => {
    if (!(target as Element).closest("button, select")) stage.enlarge();
  };
  const panel = (id: Exclude<Tab, "map">, area: string) =>
    panels[id] && (wide || tab === id)
      ? keyed(
          id === "text" && stage.reviewing ? "review" : id,
          html`<section class="seat-panel ${area}" aria-label=${tabName(layout, id, context)} tabindex="0">${panels[id]()}</section>`,
        )
      : nothing;
  return html`<div class="seat ${wide ? "seat-wide" : "seat-narrow"} ${strip ? "seat-strip" : ""}" data-tab=${tab}
    aria-busy=${layout.busy ?? false}>
    <div class="seat-head">${layout.head}</div>${layout.band ? html`<div class="seat-band">${layout.band}</div>` : nothing}
    ${tabsView(layout, wide ? side : tab, context)}${panel(side, "seat-side")}
    <div class="seat-board" ?hidden=${!wide && !strip && tab !== "map"}
      @click=${strip ? enlarge : nothing}>
      ${boardView(layout, strip, context)}</div>
    ${panel("text", "seat-text")}${layout.timeline ?? barView(layout, context)}</div>`;
}

/** A phone's way out, as it shows no header of the site's. */
export function backLink({ wide, language }: SeatContext) {
  const { myGames } = seatWords[language];
  return wide
    ? nothing
    : html`<a class="seat-tool" href="#games" aria-label=${myGames} title=${myGames}>${icon("back")}</a>`;
}

/** A part that is worked out only once it is unfolded, and stays so while its tab is out of sight. */
export function fold(stage: Stage, part: string, summary: unknown, content: () => unknown) {
  const open = stage.isUnfolded(part);
  const toggled = (event: Event) => stage.unfold(part, (event.target as HTMLDetailsElement).open);
  return html`<details ?open=${open} @toggle=${toggled}><summary>${summary}</summary>${open ? content() : nothing}</details>`;
}

function boardView({ stage, state, update, player, draft, timeline }: Layout, isStrip: boolean, context: SeatContext) {
  const show = stage.pointed?.places;
  if ((stage.playback || timeline) && update) {
    return context.boards.replay({
      ...context,
      before: update.view,
      report: update.report,
      after: state,
      player,
      show,
    });
  }
  return context.boards.position({ ...context, state, player, draft: isStrip ? undefined : draft, show });
}

function tabName({ thread }: Layout, id: Tab, { language, description }: SeatContext) {
  const say = seatWords[language];
  if (id === "thread" && thread) return thread.name;
  return id === "map" && !description.openBoard ? say.empire : say.tabs[id];
}

function tabsView(layout: Layout, current: Tab, context: SeatContext) {
  const [{ stage, panels, draft, thread }, { language, wide }] = [layout, context];
  const say = seatWords[language];
  const all: Tab[] = wide ? ["news", "thread", "more"] : ["news", "map", "text", "thread", "more"];
  const tabs = all.filter((id) => id === "map" || panels[id]);
  if (tabs.length < 2) return nothing;
  const badge = () => {
    if (!draft?.text.trim()) return nothing;
    const { ok, orders } = draft.validation;
    return html`<span class="seat-badge ${ok ? "" : "error"}" aria-hidden="true">${ok ? orders.length : "!"}</span>`;
  };
  const due = thread?.count ? html`<span class="seat-badge" aria-hidden="true">${thread.count}</span>` : nothing;
  const tab = (id: Tab) => html`<button type="button" aria-current=${id === current} @click=${() => stage.open(id)}>
    ${icon(id === "thread" && thread ? "letter" : id)}${tabName(layout, id, context)}${id === "text" ? badge() : nothing}${id === "thread" ? due : nothing}</button>`;
  return html`<nav class="seat-tabs" aria-label=${say.parts}>${tabs.map(tab)}</nav>`;
}

function iconButton(name: Icon, label: string, press: () => void, enabled: boolean) {
  return html`<button type="button" class="seat-tool" aria-label=${label} title=${label} ?disabled=${!enabled}
    @click=${press}>${icon(name)}</button>`;
}

function barView({ stage, update, draft, main }: Layout, context: SeatContext) {
  const say = seatWords[context.language];
  if (stage.playback && update) {
    return html`<div class="seat-bar"><p class="seat-status">${say.playingBack(update.report.turn)}</p>
      ${button(say.endPlayback, () => stage.playBack(false), { primary: true })}</div>`;
  }
  if (!main) return nothing;
  const tools =
    draft &&
    html`${budgetView(draft, context)}${tallyView(draft, context)}
      ${iconButton("undo", say.undo, () => draft.undo(), draft.canUndo)}
      ${iconButton("redo", say.redo, () => draft.redo(), draft.canRedo)}`;
  return html`<div class="seat-bar">${tools ?? nothing}${button(main.label, main.press, { primary: true, disabled: main.disabled })}</div>`;
}

function budgetView({ validation: { budget } }: Draft, { language }: SeatContext) {
  const left = budget.rows.at(-1)?.balance ?? [];
  const entry = (resource: string, at: number) => html`<div><dt>${resource}</dt><dd>${left[at] ?? 0}</dd></div>`;
  return html`<dl class="seat-budget" aria-label=${editorWords[language].left}>${budget.resources.map(entry)}</dl>`;
}

function tallyView({ validation: { orders, problems } }: Draft, { language }: SeatContext) {
  const say = editorWords[language];
  const errors = problems.filter(({ severity }) => severity === "error").length;
  return html`<p class="seat-tally hint">${say.orders(orders.length)}${errors ? html`<b>${say.errors(errors)}</b>` : html`<small>↑ ${say.leftToUse}</small>`}</p>`;
}
