/** Fleets before a game: the builder by itself for a player, and in the GM's setup, which takes the player's link. */

import { html, nothing } from "lit-html";
import { describeGame } from "turnwright";
import { remembered } from "../../engine/attempt.js";
import { linkTo } from "../../store/address.js";
import { button, countField, selectField, textField } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { galaxWords } from "../../words/galax.js";
import { explain } from "../../words/language.js";
import type { CampaignPage, Panel, SetupContext, StartContext, ToolContext } from "../page.js";
import { builder } from "./builder.js";
import { deployment } from "./deployment.js";
import { charts } from "./scene.js";
import type { Design } from "./types.js";
import { designsOf, equip, type Fleet, fleetFor, isFleet, Muster, priced, type Terms, Workshop } from "./yard.js";

const CUSTOM_POINTS = 50;

/** A fleet's link brings its GM's tables along. */
const describedUnder = remembered((houseRules: Terms["houseRules"]) => describeGame("galax", { houseRules }));

function workshopView(workshop: Workshop, given: ToolContext<"galax">) {
  const say = galaxWords[given.language].builder;
  const { value: fleet, error } = workshop.open(given.opened, given.keep);
  if (!fleet) return errorNotice(error, given);
  const { scenario, points, ships = [] } = fleet;
  const context = { ...given, description: describedUnder(fleet.houseRules) };
  const change = (next: Fleet) => workshop.change(next, context.keep);
  const refit = (ships: Design[]) => change({ ...fleet, ships });
  const startFrom = (others: Design[]) => {
    if (ships.length) context.confirm(say.discardWarning(ships.length), say.discard, () => refit(others));
    else refit(others);
  };
  const scenarios = context.description.setupFields.find(({ id }) => id === "scenario")?.choices ?? [];
  const choose = (id: string) =>
    change(
      fleetFor(
        { ...fleet, scenario: id as Terms["scenario"], points: id === "custom" ? CUSTOM_POINTS : undefined },
        ships,
      ),
    );
  return html`<p>${say.intro}</p>
    <div class="fields">${selectField<string>(say.scenario, scenario ?? "training", scenarios, choose)}
      ${scenario === "custom" ? countField(say.points, points ?? 0, (points) => change({ ...fleet, points }), { min: 1 }) : nothing}
      ${button(say.startReady, () => startFrom(priced(fleet).value?.ships ?? []))}${button(say.startEmpty, () => startFrom([]))}</div>
    ${builder(fleet, ships, refit, context)}`;
}

export const tool: CampaignPage<"galax">["tool"] = {
  name: ({ language }) => galaxWords[language].builder.title,
  opens: isFleet,
  panel(redraw) {
    const workshop = new Workshop(redraw);
    return (context) => workshopView(workshop, context);
  },
};

function sides(muster: Muster, context: SetupContext<"galax">) {
  const say = galaxWords[context.language].setup;
  return context.setup.players.map(({ name, ships }, side) => {
    const refit = (next: Design[] | undefined) => equip(context, side, next);
    const refused = muster.refused?.side === side ? muster.refused : undefined;
    return html`<details class="galax-side"><summary>${say.heading(name, !!ships)}</summary><section class="stack" aria-label=${say.fleetOf(name)}>
      <div class="fields">${textField(say.linkFrom(name), refused?.link ?? "", (link) => muster.paste(context, side, link), say.paste)}
        ${ships ? button(say.useReady, () => refit(undefined)) : button(say.design, () => refit(designsOf(context, side)))}</div>
      ${refused ? notice("error", refused.error ? explain(refused.error, context) : say.notAFleet) : nothing}
      ${ships ? builder(context.setup, ships, refit, context) : nothing}</section></details>`;
  });
}

export const setup: Panel<SetupContext<"galax">> = (redraw) => {
  const [muster, chartOf] = [new Muster(redraw), charts()];
  return (context) => {
    const { preview } = context;
    const say = galaxWords[context.language];
    return html`<h2>${say.fleets}</h2>
      ${preview ? deployment(muster, preview, chartOf(preview, context), context) : nothing}<div>${sides(muster, context)}</div>
      <p class="hint">${say.setup.hint} <a href=${linkTo(fleetFor(context.setup))} target="_blank" rel="noopener">${say.setup.builderLink}</a></p>`;
  };
};

/** A player's start is their fleet. */
export const start: Panel<StartContext<"galax">> = () => (context) => {
  const say = galaxWords[context.language].setup;
  const { terms, player, change } = context;
  const own = player.ships as Design[] | undefined;
  const refit = (ships: Design[] | undefined) => change({ ...player, ships });
  return html`<div class="row spread"><h2>${say.yourFleet}</h2>${button(say.useReady, () => refit(undefined), { disabled: !own })}</div>
    ${builder(terms, own ?? priced(terms).value?.ships ?? [], refit, context)}`;
};
