/** "What do I need?" against the calculator's target, and the best order of its shots. */

import { html, nothing } from "lit-html";
import { Job } from "../../engine/job.js";
import { lineChart } from "../../ui/charts.js";
import { button, countField, flagField } from "../../ui/fields.js";
import { needsView } from "../../ui/needs.js";
import { Wanted } from "../../ui/wanted.js";
import { galaxWords } from "../../words/galax.js";
import { percent } from "../../words/language.js";
import type { AdviceContext, Panel } from "../page.js";
import type { VolleyAdvice } from "./types.js";

type Context = AdviceContext<"galax">;
type Priced = NonNullable<VolleyAdvice["best"]>;

interface Stance {
  range: number;
  fighter: boolean;
}

class Question {
  readonly job: Job<VolleyAdvice>;
  readonly wanted: Wanted;
  private chosen: Partial<Stance> = {};

  constructor(private readonly redraw: () => void) {
    this.job = new Job(redraw);
    this.wanted = new Wanted(redraw);
  }

  /** As the volley's first shot, until the reader chooses otherwise. */
  stanceIn({ attacker: { shots } }: Context["battle"]): Stance {
    return { range: shots[0]?.range ?? 1, fighter: !!shots[0]?.fighter, ...this.chosen };
  }

  choose(part: Partial<Stance>): void {
    this.chosen = { ...this.chosen, ...part };
    this.redraw();
  }

  ask(battle: Context["battle"]): void {
    const { attacker, defender, houseRules } = battle;
    const { chance } = this.wanted;
    this.job.ask("advise", {
      game: "galax",
      kind: "volley",
      attacker,
      defender,
      houseRules,
      chance,
      ...this.stanceIn(battle),
    });
  }
}

function use(label: string, { attacker }: Pick<Priced, "attacker">, { battle, change }: Context) {
  return html`<div>${button(label, () => change({ ...battle, attacker }))}</div>`;
}

function cheapest({ summary, best, withoutNukes: plain }: VolleyAdvice, context: Context) {
  const say = galaxWords[context.language].advice;
  const other = plain && plain.text !== best?.text && plain;
  return html`<p role="status"><strong lang="en">${summary}</strong></p>${best ? use(say.use, best, context) : nothing}
    ${other ? html`<p>${say.withoutNukes(other.text, other.cost, percent(other.chance, context))}</p>${use(say.useWithout, other, context)}` : nothing}`;
}

function bestOrder({ order }: VolleyAdvice, context: Context) {
  const say = galaxWords[context.language].advice;
  return html`<h3>${say.orderTitle}</h3><p lang="en">${order?.summary}</p>
    ${order?.isBetter ? use(say.reorder, order, context) : nothing}`;
}

function chart({ chart }: VolleyAdvice, goal: number, context: Context) {
  const say = galaxWords[context.language].advice;
  const series = [{ name: say.chance, points: chart.map(({ points, chance }) => ({ x: points, y: chance })) }];
  const yText = (chance: number) => percent(chance, context);
  return chart.length > 1 ? lineChart({ title: say.chart, xLabel: say.points, series, yMax: 1, yText, goal }) : nothing;
}

function view(question: Question, context: Context) {
  const { job, wanted } = question;
  const say = galaxWords[context.language].advice;
  const { range, fighter } = question.stanceIn(context.battle);
  const fields = [
    wanted.field(say.goal, context),
    countField(say.range, range, (range) => question.choose({ range })),
    flagField(say.fighters, fighter, (fighter) => question.choose({ fighter })),
  ];
  const needs = {
    job,
    wanted,
    fields,
    answer: (advice: VolleyAdvice) => [cheapest(advice, context), bestOrder(advice, context)],
    chart: (advice: VolleyAdvice) => chart(advice, wanted.chance, context),
  };
  return html`<h3>${say.title}</h3><p class="hint">${say.hint}</p>${needsView(needs, context)}`;
}

export const advice: Panel<Context> = (redraw) => {
  const question = new Question(redraw);
  return (context) => {
    question.ask(context.battle);
    return view(question, context);
  };
};
