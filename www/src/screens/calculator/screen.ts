/** The site's calculator: the embeddable element, with sharing and advice around it. */

import { html, nothing } from "lit-html";
import { type Battle, describeGame, type GameId, type Markup } from "turnwright";
import { loadEngine } from "../../engine/load.js";
import type { Context } from "../../games/page.js";
import type { Sum } from "../../store/sum.js";
import { button, select } from "../../ui/fields.js";
import { sharingWords } from "../../words/sharing.js";
import type { App, Screen } from "../frame/app.js";
import { markups } from "../frame/markups.js";
import { gameTabs } from "../frame/tabs.js";
import { loadingView, unreachableView } from "../frame/view.js";
import { Bench } from "./bench.js";
import type { Calculator } from "./model.js";

/** Without a battle to open, it shows the game's calculator as it was left, or else its sample. */
export function calculatorScreen(app: App, game: GameId, opened?: Sum): Screen {
  const { language } = app.words;
  const sample = () => ({ battle: describeGame(game, { language }).sampleBattle as Battle });
  const bench = Bench.resumed(game, opened) ?? new Bench(opened ?? sample(), language, app.redraw);
  app.section = "calculator";
  return () => benchView(app, bench);
}

function benchView(app: App, bench: Bench) {
  const { game, calculator } = bench;
  const context = app.context(game, calculator?.entered?.houseRules);
  const { language, description } = context;
  const say = sharingWords[language];
  // Odds may arrive after the reader has gone on to another screen.
  const hear = ({ target }: Event) => (target as Element).isConnected && bench.heard();
  return html`<h1 class="unseen">${say.title(description.name)}</h1>
    ${gameTabs("calculator", game, context)}
    <turnwright-battle game=${game} lang=${language} .calculator=${calculator} @turnwright-result=${hear} @turnwright-error=${hear}>
      <div slot="inputs">${bench.extras?.extrasView(calculator)}</div></turnwright-battle>
    ${bench.rest === "awaited" ? nothing : [actions(app, bench, context), advice(bench, context)]}
    <p class="hint">${description.name}: ${description.summary} ${say.by(description.author)}</p>`;
}

function actions(app: App, bench: Bench, { language }: Context<GameId>) {
  const { calculator } = bench;
  const say = sharingWords[language];
  const disabled = calculator.error !== undefined;
  const choose = (markup: Markup) => {
    bench.markup = markup;
  };
  const post = html`<span class="row">${button(say.copyWorking, () => app.copy(bench.post()), { disabled })}
    ${select(say.format, bench.markup, markups(app.words), choose)}</span>`;
  const restart = () => {
    bench.forget();
    app.go(`calculator=${bench.game}`);
  };
  return html`<div class="row"><span class="row sharing">
    ${button(say.copyLink, () => app.copy(bench.link()), { primary: true, disabled })}
    ${button(say.embed, () => openEmbedding(app, calculator), { disabled })}</span>
    ${calculator.answer?.result ? post : nothing}${button(say.restart, restart)}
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

function advice({ rest, advice, calculator }: Bench, context: Context<GameId>) {
  if (rest === "loading") return loadingView(context);
  if (rest === "unreachable") return unreachableView(context);
  if (!advice || !calculator.answer) return nothing;
  const { battle, description } = calculator.answer;
  return html`<section class="card stack"><h2>${sharingWords[context.language].advice}</h2>
    ${advice({ ...context, description, battle, change: (battle) => calculator.setBattle(battle) })}</section>`;
}
