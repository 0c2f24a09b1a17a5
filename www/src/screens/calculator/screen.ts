/** The site's calculator: the embeddable element, with sharing and advice around it. */

import { html, nothing } from "lit-html";
import type { GameId, Markup } from "turnwright";
import { loadEngine } from "../../engine/load.js";
import type { Context } from "../../games/page.js";
import { button, select } from "../../ui/fields.js";
import { sharingWords } from "../../words/sharing.js";
import type { App, Screen } from "../frame/app.js";
import { markups } from "../frame/markups.js";
import { gameTabs } from "../frame/tabs.js";
import { loadingView, unreachableView } from "../frame/view.js";
import { Bench } from "./bench.js";
import type { Calculator, Sum } from "./model.js";
import { calculatorIn } from "./widget.js";

export function calculatorScreen(app: App, opened: Sum): Screen {
  const bench = new Bench(opened, app.redraw);
  app.section = "calculator";
  return () => benchView(app, bench);
}

function benchView(app: App, bench: Bench) {
  const { game, calculator } = bench;
  const context = app.context(game);
  const { language, description } = context;
  const say = sharingWords[language];
  const answered = ({ target }: Event) => {
    const answering = target && calculatorIn(target);
    if (answering) bench.answered(answering);
  };
  return html`<h1 class="unseen">${say.title(description.name)}</h1>
    ${gameTabs("calculator", game, context)}
    <turnwright-battle game=${game} state=${bench.state} lang=${language} @turnwright-result=${answered}></turnwright-battle>
    ${calculator ? [actions(app, bench, calculator), advice(bench, calculator, context)] : nothing}
    <p class="hint">${description.name}: ${description.summary} ${say.by(description.author)}</p>`;
}

function actions(app: App, bench: Bench, calculator: Calculator) {
  const { language } = app.words;
  const say = sharingWords[language];
  const choose = (markup: Markup) => {
    bench.markup = markup;
  };
  const post = html`<span class="row">${button(say.copyWorking, () => app.copy(bench.post(calculator, language)))}
    ${select(say.format, bench.markup, markups(app.words), choose)}</span>`;
  return html`<div class="row"><span class="row sharing">
    ${button(say.copyLink, () => app.copy(bench.link(calculator)), { primary: true })}
    ${button(say.embed, () => openEmbedding(app, calculator))}</span>
    ${calculator.result ? post : nothing}
    ${bench.game === "galaxy2" ? html`<a href="#duel">${say.duel}</a>` : nothing}
    ${bench.tool ? html`<a href="#tool=${bench.game}">${bench.tool.name(app.words)}</a>` : nothing}</div>`;
}

async function openEmbedding(app: App, calculator: Calculator): Promise<void> {
  const element = document.querySelector("turnwright-battle") as HTMLElement;
  let dialog: Screen = () => loadingView(app.words);
  app.openDialog(() => dialog());
  try {
    const [{ battleDialog }] = await Promise.all([import("./embed-dialog.js"), loadEngine("full")]);
    dialog = battleDialog(app, calculator, element);
  } catch {
    dialog = () => unreachableView(app.words);
  }
  app.redraw();
}

function advice(bench: Bench, calculator: Calculator, context: Context<GameId>) {
  if (bench.rest === "loading") return loadingView(context);
  if (bench.rest === "unreachable") return unreachableView(context);
  if (!bench.advice || !calculator.checked) return nothing;
  return html`<section class="card stack"><h2>${sharingWords[context.language].advice}</h2>
    ${bench.advice({ ...context, battle: calculator.checked, change: (battle) => calculator.setBattle(battle) })}</section>`;
}
