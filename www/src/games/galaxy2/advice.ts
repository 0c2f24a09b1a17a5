/** Advice under Galaxy II's calculator: the best reply, the enemy's best counter, and a mix for a hidden plan. */

import { html, nothing } from "lit-html";
import type { Job } from "../../engine/job.js";
import { button, segments } from "../../ui/fields.js";
import { errorNotice, progressBar } from "../../ui/notices.js";
import { adviceWords } from "../../words/advice.js";
import { galaxy2BattleWords } from "../../words/galaxy2-battle.js";
import { percent } from "../../words/language.js";
import type { AdviceContext, Panel, Role } from "../page.js";
import { Adviser, type Columns, type Mix, recon, type Whose, withPlan } from "./adviser.js";

type Context = AdviceContext<"galaxy2">;

const LISTED_PLANS = 5;

function upgradeName({ description }: Context, id: string | null | undefined): string {
  return description.tables.upgrades.find((row) => row.id === id)?.name ?? "";
}

function planInWords(context: Context, columns: Columns): string {
  return columns.map(({ battalions, upgrade }) => `${battalions} ${upgradeName(context, upgrade)}`.trim()).join(" / ");
}

function forceInWords(context: Context, role: Role): string {
  const say = adviceWords[context.language];
  const { battalions, maxColumns, upgrades } = recon(context.battle[role]);
  const names = upgrades.map((id) => upgradeName(context, id)).join(", ");
  return say.force(say.units[context.battle.kind ?? "army"](battalions), maxColumns, names);
}

function planCards(context: Context, role: Role, columns: Columns) {
  const { column } = galaxy2BattleWords[context.language];
  const card = ({ battalions, upgrade }: Columns[number], index: number) =>
    html`<li><span class="hint">${column(index + 1)}</span><b>${battalions}</b><span>${upgradeName(context, upgrade)}</span></li>`;
  return html`<ol class="galaxy2-advised" style="--side: var(--${role})">${columns.map(card)}</ol>`;
}

function section(context: Context, title: string, job: Job<unknown> | undefined, content: unknown) {
  return html`<section class="stack" aria-label=${title}><h3>${title}</h3>${errorNotice(job?.error, context)}
    <div class="stack ${job?.running ? "stale" : ""}">${content}</div>${job ? progressBar(job, context) : nothing}</section>`;
}

function verdict({ language }: Context, exact: boolean, text: string) {
  const label = html`<strong class="galaxy2-estimate">${adviceWords[language].estimate}</strong> `;
  return html`<p>${exact ? nothing : label}${text}</p>`;
}

function replyView(context: Context, adviser: Adviser, whose: Whose) {
  const say = adviceWords[context.language];
  const [words, role, job] = [say.replies[whose], adviser.roleOf(whose), adviser.reply(context.battle, whose)];
  if (!job.value) return section(context, words.title, job, nothing);
  const { plan, result, exact } = job.value;
  const left = (side: Whose) => result.survivors[adviser.roleOf(side)].battalions;
  const loses = exact ? words.loses : words.noneFound;
  const use = () => context.change(withPlan(context.battle, role, plan.columns));
  return section(context, words.title, job, [
    verdict(context, exact, say.leaving(result.winner === role ? words.wins : loses, left("own"), left("enemy"))),
    planCards(context, role, plan.columns),
    html`<div class="row">${button(words.use, use, { primary: whose === "own", disabled: job.running })}</div>`,
  ]);
}

function chanceInWords(context: Context, { mix, winChance, exact }: Mix): string {
  const say = adviceWords[context.language];
  if (winChance === 0) return exact ? say.hopeless : say.noHopeFound;
  if (!exact && winChance >= 0.999) return say.seemsSure(mix.length);
  if (!exact && winChance < 0.001) return say.noHopeFound;
  const chance = exact ? percent(winChance, context) : say.roughly(percent(winChance, context));
  const wins = mix.length === 1 ? say.onePlanWins(chance) : say.mixWins(chance, mix.length);
  return exact && winChance < 1 ? `${wins} ${say.proved}` : wins;
}

function likeliest(context: Context, { mix }: Mix) {
  const say = adviceWords[context.language];
  const rest = mix.slice(LISTED_PLANS);
  const restWeight = rest.reduce((sum, { weight }) => sum + weight, 0);
  const row = ({ columns, weight }: Mix["mix"][number]) =>
    html`<tr><td>${percent(weight, context)}</td><td>${planInWords(context, columns)}</td></tr>`;
  return html`<table class="galaxy2-likeliest" tabindex="0"><caption>${say.likeliest}</caption>
      <thead><tr><th>${say.weight}</th><th>${say.plan}</th></tr></thead>
      <tbody>${mix.slice(0, LISTED_PLANS).map(row)}</tbody></table>
    ${rest.length ? html`<p class="hint">${say.others(rest.length, percent(restWeight, context))}</p>` : nothing}`;
}

function mixView(context: Context, adviser: Adviser, mix: Mix, disabled: boolean) {
  const say = adviceWords[context.language];
  const [role, columns, several] = [adviser.roleOf("own"), adviser.drawnFrom(mix), mix.mix.length > 1];
  const use = () => context.change(withPlan(context.battle, role, columns));
  return html`${verdict(context, mix.exact, chanceInWords(context, mix))}
    <div class="stack" role="status">${several ? html`<b>${say.drawn}</b>` : nothing}${planCards(context, role, columns)}</div>
    <div class="row">${button(say.useDrawn, use, { disabled })}
      ${several ? button(say.drawAgain, () => adviser.drawAgain(), { disabled }) : nothing}</div>
    ${several ? html`<p class="hint">${say.drawHint}</p>${likeliest(context, mix)}` : nothing}`;
}

function hiddenView(context: Context, adviser: Adviser) {
  const say = adviceWords[context.language];
  const job = adviser.mix(context.battle);
  return section(context, say.hidden, job, [
    html`<p class="hint">${say.against(forceInWords(context, adviser.roleOf("enemy")))}</p>`,
    job ? nothing : html`<div class="row">${button(say.start, () => adviser.startMixing())}</div>`,
    job?.value ? mixView(context, adviser, job.value, job.running) : nothing,
  ]);
}

function adviceView(context: Context, adviser: Adviser) {
  const say = adviceWords[context.language];
  const role = adviser.roleOf("own");
  const sides = (["attacker", "defender"] as const).map((id) => ({ id, name: say.sides[id] }));
  return html`${segments(say.side, role, sides, (chosen) => adviser.choose(chosen))}
    <p class="hint">${say.youHave(forceInWords(context, role))}</p>
    <div class="galaxy2-advice">${replyView(context, adviser, "own")}${replyView(context, adviser, "enemy")}</div>
    ${hiddenView(context, adviser)}`;
}

export const advice: Panel<Context> = (redraw) => {
  const adviser = new Adviser(redraw);
  return (context) => adviceView(context, adviser);
};
