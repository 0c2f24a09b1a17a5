/** What the browser has against a link, and what the check on the GM found. */

import { html, nothing } from "lit-html";
import { fingerprint, type Update } from "turnwright";
import { button } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { checkWords } from "../../words/check.js";
import { correctionsList } from "../parts/corrections.js";
import { departures } from "../parts/own-rules.js";
import { type Check, type Replay, standingOf } from "./check.js";
import type { Difference } from "./differences.js";
import type { Doubt } from "./history.js";
import type { SeatContext } from "./layout.js";
import type { Seat } from "./model.js";

const MOST_TOLD = 8;

const few = (items: string[]) => [...items.slice(0, MOST_TOLD), ...(items.length > MOST_TOLD ? ["…"] : [])];

function differenceText(difference: Difference, context: SeatContext): string {
  const { language, description } = context;
  const say = checkWords[language];
  const listed = (items: string[]) => few(items).join("; ") || say.none;
  switch (difference.kind) {
    case "figure": {
      const { player, figure, here, there } = difference;
      const name = description.figures.find(({ id }) => id === figure)?.name ?? figure;
      return say.hereAndThere(`${player}, ${name}`, String(here), String(there));
    }
    case "places":
      return say.places(few(difference.places).join(", "));
    case "house-rules": {
      const named = (rules: object) => listed(departures(rules, context));
      return say.hereAndThere(say.houseRules, named(difference.here), named(difference.there));
    }
    case "orders":
      return say.hereAndThere(say.ordersOf(difference.player), listed(difference.here), listed(difference.there));
    default:
      return say.differences[difference.kind];
  }
}

export function doubtsView({ history, stage }: Seat, context: SeatContext) {
  const say = checkWords[context.language];
  const doubt = ({ about, turn, other, differences }: Doubt) => {
    const places = differences.flatMap((difference) => (difference.kind === "places" ? difference.places : []));
    const lines = few(differences.map((difference) => differenceText(difference, context)));
    return html`<p><b>${say.twoVersions[about](turn)}</b></p>
      <ul class="corrections">${lines.map((line) => html`<li>${line}</li>`)}</ul>
      <p class="row"><a href="#${other.fragment}" target="_blank">${say.openOther}</a>
        ${places.length ? button(say.showPlaces, () => stage.point("", places, "ahead")) : nothing}</p>`;
  };
  if (!history.doubts.length) return nothing;
  return notice("error", html`<div class="stack">${history.doubts.map(doubt)}<p>${say.askGm}</p></div>`);
}

export function checkView(seat: Seat, context: SeatContext) {
  const { update, check, openBoard } = seat;
  if (!update || !openBoard) return nothing;
  const replay = check?.replay.value;
  const run = async ({ target }: Event) => {
    await seat.checkGm(update);
    (target as Element).closest("section")?.scrollIntoView({ block: "nearest" });
  };
  return html`<section class="stack">
    <div><button type="button" @click=${run}>${checkWords[context.language].check}</button></div>
    ${check && replay ? findingView(check, replay, update, context) : errorNotice(check?.replay.error, context)}</section>`;
}

function findingView(check: Check, replay: Replay, update: Update, context: SeatContext) {
  const say = checkWords[context.language];
  const why = replay.problems.map(({ message }) => message).join(" ");
  if (standingOf(replay) === "fails") return notice("error", `${say.fails} ${why || say.notAsProved}`);
  if (check.contested) return notice("error", say.contested);
  if (!replay.ok) return notice("neutral", why);

  const { amendments } = update.report;
  const accepted = html`<p>${say.accepted}</p>${correctionsList(amendments, context)}`;
  return [
    check.failing.length ? notice("error", say.earlierFail(check.failing.join(", "))) : nothing,
    notice(check.sound ? "good" : "neutral", holdingText(check, replay, update, context)),
    amendments.length ? notice("warning", accepted) : html`<p class="hint">${say.noCorrections}</p>`,
    replay.warnings.map(({ message }) => notice("warning", message)),
    check.unchecked.length ? notice("neutral", say.earlierUnchecked(check.unchecked.join(", "))) : nothing,
  ];
}

function holdingText(
  { sawStart, since }: Check,
  { dice }: Replay,
  { view, report }: Update,
  { language }: SeatContext,
) {
  const say = checkWords[language];
  const start = sawStart ? say.startSeen(since) : say.startUnseen(fingerprint(view.commitment));
  const origin = {
    committed: "",
    entropy: say.entropy(report.entropy ?? "", fingerprint(report.proof?.ordersHash ?? "")),
    "gm-chosen": say.realDice,
  };
  return html`<b>${dice === "gm-chosen" ? say.resultHolds : say.allHolds}</b> ${start} ${origin[dice]}`;
}
