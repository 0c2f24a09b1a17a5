/** "What do I need for 90%?", against the defender in the calculator. */

import { html, nothing } from "lit-html";
import type { Advice } from "turnwright";
import { Job } from "../../engine/job.js";
import { lineChart } from "../../ui/charts.js";
import { button, segments } from "../../ui/fields.js";
import { errorNotice, progressBar } from "../../ui/notices.js";
import { estimate, percent } from "../../words/language.js";
import { sectorsBoardWords } from "../../words/sectors-board.js";
import type { AdviceContext, Panel } from "../page.js";
import { shipCounts } from "./pictograms.js";

type Context = AdviceContext<"sectors">;

const CHANCES = [0.5, 0.75, 0.9, 0.95, 0.99];
/** The fleets listed on either side of the answer. */
const NEIGHBOURS = 2;

class Question {
  readonly job: Job<Advice<"sectors">>;
  chance = 0.9;

  constructor(private readonly redraw: () => void) {
    this.job = new Job(redraw);
  }

  want(chance: number): void {
    this.chance = chance;
    this.redraw();
  }

  ask({ battle: { attacker, defender, houseRules }, language }: Context): void {
    const modifiers = { technologies: attacker.technologies ?? [], moved: attacker.moved ?? false };
    this.job.ask(
      "advise",
      { game: "sectors", attacker: modifiers, defender, chance: this.chance, houseRules },
      { language },
    );
  }
}

function answer({ best, chart, exact, summary }: Advice<"sectors">, wanted: number, context: Context) {
  const { battle, description, language } = context;
  const say = sectorsBoardWords[language].advice;
  const at = chart.findIndex(({ price }) => price === best?.price);
  const row = ({ ships, price, cost, chance }: (typeof chart)[number]) => {
    const { technologies, moved } = battle.attacker;
    const attacker = { ...ships, technologies, moved };
    const parts = say.cost(cost.metal, cost.energy, cost.yen);
    return html`<tr class=${price === best?.price ? "sectors-best" : ""}>
      <td>${shipCounts(ships, description.tables).join(", ")}<p class="hint">${parts}</p></td><td>${price}¥</td><td>${estimate(chance, exact, context)}</td>
      <td>${button(say.use, () => context.change({ ...battle, attacker }), { primary: price === best?.price })}</td></tr>`;
  };
  return html`<p role="status"><b>${summary}</b></p><div class="sectors-advice">
    ${lineChart({
      title: say.chart,
      xLabel: say.worthInYen,
      series: [{ name: say.chance, points: chart.map(({ price, chance }) => ({ x: price, y: chance })) }],
      yMax: 1,
      yText: (chance) => percent(chance, context),
      goal: wanted,
    })}
    <table tabindex="0"><tr><th>${say.fleet}</th><th>${say.worth}</th><th>${say.wins}</th><td></td></tr>
      ${chart.slice(at < 0 ? -1 : Math.max(0, at - NEIGHBOURS), at < 0 ? undefined : at + NEIGHBOURS + 1).map(row)}</table></div>`;
}

function view(question: Question, context: Context) {
  const { job, chance } = question;
  const say = sectorsBoardWords[context.language].advice;
  const options = CHANCES.map((each) => ({ id: String(each), name: percent(each, context) }));
  return html`<h3>${say.title(percent(chance, context))}</h3><p class="hint">${say.hint}</p>
    ${segments(say.wanted, String(chance), options, (id) => question.want(Number(id)))}
    ${progressBar(job, context)}${errorNotice(job.error, context)}
    ${job.value ? html`<div class="stack ${job.running ? "stale" : ""}">${answer(job.value, chance, context)}</div>` : nothing}`;
}

export const advice: Panel<Context> = (redraw) => {
  const question = new Question(redraw);
  return (context) => {
    question.ask(context);
    return view(question, context);
  };
};
