/** The parts of an exchange that belong to a Galaxy II battle. */

import { html, nothing } from "lit-html";
import { type Description, encodeState, type GameId } from "turnwright";
import type { Context } from "../../games/page.js";
import { houseRulesForm, type Values } from "../../ui/described.js";
import { segments, textArea } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { exchangeWords } from "../../words/exchange.js";
import { ownRulesView } from "../parts/own-rules.js";
import { tablesEditor } from "../parts/tables-editor.js";
import type { BattleContest, Side } from "./contest.js";
import type { Opened } from "./model.js";

/** In the engine's own notation, which is English in any language. */
const EXAMPLES = {
  fleet: { sealer: "veteran, 15 cruiser / 8 frigate / 7", answerer: "veteran, 15 cruiser / 8 frigate / 7" },
  army: { sealer: "veteran, 15 medics / 8 tanks / 7", answerer: "25 medics / 10 bombers, population 3, 1 fortress" },
};

/** The attacker chooses the terms, and the defender is told them. */
function termsView(contest: BattleContest, side: Side, context: Context<GameId>) {
  const say = exchangeWords[context.language].battle;
  const { description } = context;
  const { terms, houseRules } = contest;
  if (side === "answerer") return html`<p class="hint">${say.of[terms.kind]}</p>${ownRulesView(houseRules, context)}`;
  const rules = description.houseRules.filter(({ inBattles }) => inBattles);
  const kinds = (["army", "fleet"] as const).map((id) => ({ id, name: say.kinds[id] }));
  const change = (houseRules: Values) => contest.setTerms({ houseRules });
  return html`${segments(say.kind, terms.kind, kinds, (kind) => contest.setTerms({ kind }))}
    <div>${houseRulesForm(rules, houseRules, change, context)}
      ${tablesEditor({ description, houseRules, change, only: (it) => it.inBattles }, context)}</div>`;
}

export function planForm(
  contest: BattleContest,
  side: Side,
  plan: string,
  change: (plan: string) => void,
  context: Context<GameId>,
) {
  const say = exchangeWords[context.language].battle;
  const { upgrades } = (context.description as Description<"galaxy2">).tables;
  const { value: force, error } = contest.read(side, plan);
  const columns = force?.columns.map(({ battalions, upgrade }) =>
    `${battalions} ${upgrades.find(({ id }) => id === upgrade)?.name ?? ""}`.trim(),
  );
  const view = html`${termsView(contest, side, context)}
    ${textArea(say.plan[side], plan, change, EXAMPLES[contest.terms.kind]?.[side])}
    ${force ? notice("good", `${say.readAs}: ${force.experience ?? "green"}, ${columns?.join(" / ")}`) : nothing}
    ${plan.trim() ? errorNotice(error, context) : nothing}`;
  return { view, ready: force !== undefined };
}

export function battleOutcome(contest: BattleContest, { opening, answer }: Opened, context: Context<GameId>) {
  const { value, error } = contest.outcome(opening, answer);
  if (!value) return errorNotice(error, context);
  return html`<turnwright-battle readonly state=${encodeState(value)} lang=${context.language}></turnwright-battle>`;
}
