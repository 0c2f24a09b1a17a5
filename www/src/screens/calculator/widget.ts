/** A calculator inside its element: attributes in, a drawing and events out. */

import { type Battle, describeGame, encodeState, type GameId, type TurnwrightError } from "turnwright";
import { attempt } from "../../engine/attempt.js";
import { DEFAULT_GAME, isGame } from "../../engine/games.js";
import { errorNotice } from "../../ui/notices.js";
import { wordsIn } from "../../words/language.js";
import { languageOf, type Mount, type Widget } from "../embedding/element.js";
import { Shell } from "../embedding/shell.js";
import { battlePage, hasBattles, loadBattles } from "../registry/battles.js";
import { BATTLE_ATTRIBUTES, battleElement, layoutOf } from "./attributes.js";
import styles from "./calculator.css";
import { readSum, sumParameters } from "./link.js";
import { Calculator, type Sum } from "./model.js";
import { calculatorView, type Panel, verdictOf } from "./view.js";

const models = new WeakMap<EventTarget, Calculator | undefined>();

/** For the site, which builds on an element's calculator. */
export function calculatorIn(element: EventTarget): Calculator | undefined {
  return models.get(element);
}

/** What the attributes ask for. A side that they leave out is the game's sample's. */
function sumOf(element: HTMLElement): Sum {
  const [state, seed] = [element.getAttribute("state"), element.getAttribute("seed") ?? undefined];
  if (state !== null) return { seed, ...readSum(state) };
  const { sampleBattle } = describeGame((element.getAttribute("game") ?? DEFAULT_GAME) as GameId);
  const side = (role: "attacker" | "defender") => element.getAttribute(role) ?? sampleBattle[role];
  const battle = { game: sampleBattle.game, attacker: side("attacker"), defender: side("defender") };
  return { battle: battle as Battle, seed };
}

function gameOf(element: HTMLElement): GameId | undefined {
  const game = element.hasAttribute("state")
    ? attempt(() => sumOf(element)).value?.battle.game
    : (element.getAttribute("game") ?? DEFAULT_GAME);
  return isGame(game) ? game : undefined;
}

export async function loadWidget(element: HTMLElement, guess: GameId): Promise<Mount> {
  await loadBattles(guess);
  // A link that was damaged on its way can be guessed wrongly, and still be read by the engine.
  await loadBattles(gameOf(element) ?? guess);
  return (siteUrl) => new BattleWidget(element, siteUrl);
}

class BattleWidget implements Widget {
  private readonly shell: Shell;
  private panel: Panel = "picture";
  private model: Calculator | undefined;
  private refusal: TurnwrightError | undefined;
  private announced: Sum | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly siteUrl: string | undefined,
  ) {
    this.shell = new Shell(element);
    this.open();
  }

  follow(attribute: string): boolean {
    const game = gameOf(this.element);
    if (game && !hasBattles(game)) return false;
    if (attribute === "lang") this.open(this.model?.sum);
    else if (BATTLE_ATTRIBUTES.includes(attribute)) this.open();
    else this.draw();
    return true;
  }

  stop(): void {
    this.model?.odds.stop();
  }

  private open(kept?: Sum): void {
    const { element } = this;
    this.stop();
    const game = gameOf(element);
    this.shell.style(styles, (game && battlePage(game).styles) ?? "");
    const { value: sum, error } = attempt(() => kept ?? sumOf(element));
    this.refusal = error;
    this.model = sum && new Calculator(sum, languageOf(element), () => this.changed());
    models.set(element, this.model);
    this.changed();
  }

  private changed(): void {
    this.draw();
    const { model } = this;
    if (model?.error) this.shell.fire("turnwright-error", { error: model.error });
    if (!model?.settled || model.sum === this.announced) return;
    this.announced = model.sum;
    const { checked: battle, result = null, odds } = model;
    const detail = { battle, verdict: verdictOf(model), result, odds: odds.value ?? null };
    this.shell.fire("turnwright-result", structuredClone(detail));
  }

  private link(): string | undefined {
    const { model, siteUrl } = this;
    if (!siteUrl) return undefined;
    if (!model?.settled) return `${siteUrl}#${battleElement.fragment(this.element)}`;
    return `${siteUrl}#${encodeState(model.sum.battle)}${sumParameters(model.sum)}`;
  }

  private draw(): void {
    const { element, model } = this;
    const words = wordsIn(languageOf(element));
    const layout = layoutOf(element);
    const turnTo = (panel: Panel) => {
      this.panel = panel;
      this.draw();
    };
    const look = { layout, readonly: layout === "card" || element.hasAttribute("readonly"), panel: this.panel, turnTo };
    this.shell.draw(model ? calculatorView(model, look) : errorNotice(this.refusal, words), this.link());
  }
}
