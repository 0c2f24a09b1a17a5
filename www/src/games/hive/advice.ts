/** "What do I need?", against the calculator's defender. */

import { html, nothing } from "lit-html";
import type { Advice } from "turnwright";
import { Job } from "../../engine/job.js";
import { lineChart } from "../../ui/charts.js";
import { button, countField } from "../../ui/fields.js";
import { needsView } from "../../ui/needs.js";
import { Wanted } from "../../ui/wanted.js";
import { en } from "../../words/en/hive-board.js";
import { percent } from "../../words/language.js";
import type { AdviceContext, Panel } from "../page.js";

type Context = AdviceContext<"hive">;

const say = en.advice;

class Question {
  readonly job: Job<Advice<"hive">>;
  readonly wanted: Wanted;
  readonly figures: { airwings: number; transports?: number } = { airwings: 0 };

  constructor(private readonly redraw: () => void) {
    this.job = new Job(redraw);
    this.wanted = new Wanted(redraw);
  }

  set(figure: keyof Question["figures"], value: number): void {
    this.figures[figure] = value;
    this.redraw();
  }

  ask({ kind = "land", attacker: { directions }, defender, houseRules }: Context["battle"]): void {
    const {
      wanted: { chance },
      figures,
    } = this;
    const maxSupport = kind === "naval" ? figures.transports : figures.airwings;
    this.job.ask("advise", { game: "hive", kind, defender, chance, maxSupport, attacker: { directions }, houseRules });
  }
}

function answer({ summary, force }: Advice<"hive">, { battle, change }: Context) {
  return html`<p role="status"><strong lang="en">${summary}</strong></p>
    ${force ? html`<div>${button(say.use, () => change({ ...battle, attacker: force }))}</div>` : nothing}`;
}

function chart({ curve, unit }: Advice<"hive">, goal: number, context: Context) {
  const row = context.description.tables.units.find(({ id }) => id === unit);
  const units = row?.base === "military-base" ? say.landUnits : (row?.plural ?? "");
  const points = curve.map(({ count, chance }) => ({ x: count, y: chance }));
  return lineChart({
    title: say.chart(units),
    xLabel: units,
    series: [{ name: say.chance, points }],
    yMax: 1,
    yText: (chance) => percent(chance, context),
    goal,
  });
}

function view(question: Question, context: Context) {
  const { job, figures, wanted } = question;
  const kind = context.battle.kind ?? "land";
  const { stackLimit } = context.description.tables;
  const field = (label: string, figure: keyof typeof figures) =>
    countField(label, figures[figure] ?? stackLimit, (value) => question.set(figure, value), { max: stackLimit });
  const support = kind === "naval" ? field(say.transports, "transports") : field(say.airwings, "airwings");
  const needs = {
    job,
    wanted,
    fields: [wanted.field(say.goal, context), kind === "air" ? nothing : support],
    answer: (advice: Advice<"hive">) => answer(advice, context),
    chart: (advice: Advice<"hive">) => chart(advice, wanted.chance, context),
  };
  return html`<h3>${say.title}</h3>${needsView(needs, context)}`;
}

export const advice: Panel<Context> = (redraw) => {
  const question = new Question(redraw);
  return (context) => {
    question.ask(context.battle);
    return view(question, context);
  };
};
