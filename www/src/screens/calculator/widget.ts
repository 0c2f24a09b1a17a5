/** A calculator inside its element: attributes in, a drawing and events out. */

import { type Battle, describeGame, encodeState, type GameId, type TurnwrightError } from "turnwright";
import { attempt } from "../../engine/attempt.js";
import { DEFAULT_GAME, isGame } from "../../engine/games.js";
import { readSum, type Sum, storedSum } from "../../store/sum.js";
import { errorNotice } from "../../ui/notices.js";
import { paintSides, ROLES, type Role } from "../../ui/sides.js";
import { wordsIn } from "../../words/language.js";
import { languageOf, type Mount, type Widget } from "../embedding/element.js";
import { Shell } from "../embedding/shell.js";
import { battlePage, hasBattles, loadBattles } from "../registry/battles.js";
import { BATTLE_ATTRIBUTES, battleElement, layoutOf } from "./attributes.js";
import styles from "./calculator.css";
import { verdictOf } from "./chances.js";
import { followKeyboard } from "./keyboard.js";
import { Calculator } from "./model.js";
import { calculatorView, type Panel } from "./view.js";

/** The site keeps its calculators between screens, and hands one to its element in place of attributes. */
type BattleElement = HTMLElement & { calculator?: Calculator };

/** What the attributes ask for. A side that they leave out is the game's sample's. */
function battleOf(element: HTMLElement): Sum {
  const [state, seed] = [element.getAttribute("state"), element.getAttribute("seed") ?? undefined];
  if (state !== null) return { seed, ...readSum(state) };
  const { sampleBattle } = describeGame((element.getAttribute("game") ?? DEFAULT_GAME) as GameId);
  const side = (role: Role) => element.getAttribute(role) ?? sampleBattle[role];
  const battle = { game: sampleBattle.game, attacker: side("attacker"), defender: side("defender") };
  return { battle: battle as Battle, seed };
}

/** The author's names and colours go before the link's. */
function sumOf(element: HTMLElement): Sum {
  const sum = battleOf(element);
  const banner = (role: Role) => ({
    name: element.getAttribute(`${role}-name`) ?? sum.sides?.[role]?.name,
    color: element.getAttribute(`${role}-color`) ?? sum.sides?.[role]?.color,
  });
  return { ...sum, sides: Object.fromEntries(ROLES.map((role) => [role, banner(role)])) };
}

function gameOf(element: HTMLElement): GameId | undefined {
  const game = element.hasAttribute("state")
    ? attempt(() => battleOf(element)).value?.battle.game
    : (element.getAttribute("game") ?? DEFAULT_GAME);
  return isGame(game) ? game : undefined;
}

export async function loadWidget(element: HTMLElement, guess: GameId = DEFAULT_GAME): Promise<Mount> {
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
    private readonly element: BattleElement,
    private readonly siteUrl: string | undefined,
  ) {
    this.shell = new Shell(element);
    followKeyboard(this.shell.box);
    this.open();
  }

  follow(attribute: string): boolean {
    const game = gameOf(this.element);
    if (game && !hasBattles(game)) return false;
    if (BATTLE_ATTRIBUTES.includes(attribute)) this.open();
    this.model?.setLanguage(languageOf(this.element));
    this.draw();
    return true;
  }

  stop(): void {
    this.model?.odds.stop();
  }

  private open(): void {
    const { element } = this;
    const [game, language] = [gameOf(element), languageOf(element)];
    this.stop();
    this.shell.style(styles, (game && battlePage(game).styles) ?? "");
    const { value, error } = attempt(() => element.calculator ?? new Calculator(sumOf(element), language));
    [this.model, this.refusal] = [value, error];
    value?.setLanguage(language);
    if (value) value.draw = () => this.changed();
    this.changed();
  }

  private changed(): void {
    this.draw();
    const { model } = this;
    const [answer, error] = [model?.answer, model ? model.error : this.refusal];
    if (error) this.shell.fire("turnwright-error", { error });
    if (!answer || !model?.settled || model.sum === this.announced) return;
    this.announced = model.sum;
    const { battle, result = null, odds = null } = answer;
    this.shell.fire("turnwright-result", structuredClone({ battle, verdict: verdictOf(answer), result, odds }));
  }

  private link(): string | undefined {
    const { element, siteUrl } = this;
    const sum = this.model?.answer?.sum;
    const fragment = sum ? encodeState(storedSum(sum)) : battleElement.fragment(element);
    return siteUrl && `${siteUrl}#${fragment}${languageOf(element) === "bg" ? "&lang=bg" : ""}`;
  }

  private draw(): void {
    const { element, model } = this;
    const layout = layoutOf(element);
    const turnTo = (panel: Panel) => {
      this.panel = panel;
      this.draw();
    };
    const look = { layout, readonly: layout === "card" || element.hasAttribute("readonly"), panel: this.panel, turnTo };
    const content = model ? calculatorView(model, look) : errorNotice(this.refusal, wordsIn(languageOf(element)));
    paintSides(this.shell.box, model?.sum.sides);
    this.shell.draw(content, this.link());
  }
}
