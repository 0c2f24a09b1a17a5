/** What the bots' games show: who wins, how surely, and how soon. */

import { html, nothing, svg } from "lit-html";
import { endings, favourite, gamesWon, medianLength, shareOf, type Tally, winsOf } from "turnwright/balance";
import { lineChart } from "../../ui/charts.js";
import { button, selectField } from "../../ui/fields.js";
import { errorNotice, notice, progressBar } from "../../ui/notices.js";
import { playerName } from "../../ui/players.js";
import { labWords } from "../../words/lab.js";
import type { Words } from "../../words/language.js";
import type { Lab, Run, Series } from "./lab.js";

const GAMES = [20, 100, 400, 1000];
const TURNS = [20, 40, 80, 200];

const whole = (share: number) => `${Math.round(share * 100)}%`;

export function labView(lab: Lab, canStart: boolean, words: Words) {
  const say = labWords[words.language];
  const { run } = lab;
  const choice = (key: "games" | "turns", counts: number[]) => {
    const options = counts.map(String).map((id) => ({ id, name: id }));
    return selectField(say[key], String(lab[key]), options, (count) => lab.choose({ [key]: Number(count) }));
  };
  const toggle = () => (run?.running ? lab.stop() : lab.start());
  return html`<section class="card stack lab"><div class="lab-head"><div><h2>${say.heading}</h2><p class="hint">${say.about}</p></div>
      <div class="fields">${choice("games", GAMES)}${choice("turns", TURNS)}
        ${button(run?.running ? say.stop : say.start, toggle, { disabled: !canStart && !run?.running })}</div></div>
    ${run ? runView(lab, run, words) : nothing}</section>`;
}

function runView(lab: Lab, run: Run, words: Words) {
  const say = labWords[words.language];
  const { played, total, running } = run;
  const count = running || played === total ? say.progress(played, total) : say.stopped(played, total);
  return html`${errorNotice(run.refusal, words)}${lab.isOutdated ? notice("neutral", say.outdated) : nothing}
    <div>${progressBar(run, words)}<p class="hint lab-count">${count}${run.series.length > 1 ? html` <span>${say.halfEach}</span>` : nothing}</p></div>
    <p class="lab-verdict" role="status">${running ? "" : verdict(run, words)}</p>
    ${played ? html`<div class="lab-charts">${sharesView(run, words)}${lengthsView(run, words)}</div>` : nothing}
    ${lab.lacksStandard ? html`<p class="hint">${say.noStandard}</p>` : nothing}`;
}

function verdict({ series: [own], players, trial }: Run, { language }: Words): string {
  const say = labWords[language];
  if (!own?.tally.games) return "";
  const { tally } = own;
  const ahead = favourite(
    tally,
    players.map(({ name }) => name),
  );
  const even = gamesWon(tally) ? say.noFavourite : say.noWins;
  const median = medianLength(tally);
  return [
    ahead === undefined ? even : say.favours(ahead, winsOf(tally, ahead), gamesWon(tally)),
    median === undefined ? say.long(trial.turns) : say.half(median),
  ].join(" ");
}

/** The standard rules' bar is hollow. */
function bar(rules: Series["rules"], share: number, color: string) {
  return svg`<rect class=${rules} y="2" width="${share * 100}%" height="12" fill=${color} stroke=${color}></rect>`;
}

function sharesView({ series, players }: Run, { language }: Words) {
  const say = labWords[language];
  const row = (name: unknown, color: string, countIn: (tally: Tally) => number) => {
    const line = ({ rules, tally }: Series) => {
      const { share, low, high } = shareOf(countIn(tally), tally.games);
      const [from, to] = [`${low * 100}%`, `${high * 100}%`];
      return html`<dd><svg aria-hidden="true">${bar(rules, share, color)}
          <line x1=${from} x2=${to} y1="8" y2="8"></line><line x1=${from} x2=${from} y1="4" y2="12"></line>
          <line x1=${to} x2=${to} y1="4" y2="12"></line></svg>
        <span>${series.length > 1 ? html`<span class="unseen">${say[rules]}: </span>` : nothing}<b>${whole(share)}</b>
          <span class="hint">${Math.round(low * 100)}–${whole(high)}</span></span></dd>`;
    };
    return html`<div><dt>${name}</dt>${series.map(line)}</div>`;
  };
  const undecided = (key: "draws" | "unfinished") =>
    series.some(({ tally }) => tally[key]) ? row(say[key], "grey", (tally) => tally[key]) : nothing;
  const key = ({ rules }: Series) =>
    html`<span><svg aria-hidden="true">${bar(rules, 1, "grey")}</svg> ${say[rules]}</span>`;
  return html`<figure class="chart lab-shares"><figcaption>${say.shares}</figcaption>
    <dl>${players.map((player) => row(playerName(player), player.color, (tally) => winsOf(tally, player.name)))}
      ${undecided("draws")}${undecided("unfinished")}</dl>
    ${series.length > 1 ? html`<div class="row hint lab-key">${series.map(key)}</div>` : nothing}
    <p class="hint">${say.margins}</p></figure>`;
}

function lengthsView({ series }: Run, { language }: Words) {
  const say = labWords[language];
  const longest = Math.max(...series.flatMap(({ tally }) => tally.lengths));
  const curve = ({ rules, tally }: Series) => {
    const ended = endings(tally);
    const overBy = (turn: number) => ended.filter((length) => length <= turn).length / (tally.games || 1);
    const points = Array.from({ length: longest + 1 }, (_, turn) => ({ x: turn, y: overBy(turn) }));
    return { name: say[rules], color: rules === "own" ? undefined : "grey", points };
  };
  return lineChart({ title: say.lengths, xLabel: say.turn, series: series.map(curve), yMax: 1, yText: whole });
}
