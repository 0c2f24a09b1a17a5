/** What the site adds to a calculator: its address, its link and post, and the game's advice once that has arrived. */

import { type Battle, encodeState, type GameId, type Language, type Markup, renderReport } from "turnwright";
import type { AdviceContext, CampaignPage } from "../../games/page.js";
import { linkTo, showInAddress } from "../../store/address.js";
import { type Sum, storedSum } from "../../store/sum.js";
import { campaignPage, loadCampaign } from "../registry/campaigns.js";
import { Calculator } from "./model.js";

/** Each game's last bench, which waits while other screens are visited. */
const benches = new Map<GameId, Bench>();

export class Bench {
  readonly game: GameId;
  readonly calculator: Calculator;
  markup: Markup = "bbcode";
  /** The rest of the game, which is fetched after the first answer. */
  rest: "awaited" | "loading" | "unreachable" | "ready" = "awaited";
  tool: CampaignPage<GameId>["tool"];
  advice: ((context: AdviceContext<GameId>) => unknown) | undefined;
  extras: typeof import("./extras-view.js") | undefined;
  /** The battle that was last in the address. */
  private addressed: Battle;

  /** The bench as it was left, with all that was typed, if `opened` is absent or is what its address held. */
  static resumed(game: GameId, opened?: Sum): Bench | undefined {
    const bench = benches.get(game);
    const isSame = bench && (!opened || encodeState(storedSum(opened)) === encodeState(bench.addressed));
    return isSame ? bench : undefined;
  }

  constructor(
    opened: Sum,
    language: Language,
    private readonly redraw: () => void,
  ) {
    this.game = opened.battle.game;
    this.addressed = storedSum(opened);
    // The calculator can change while the page is being drawn.
    this.calculator = new Calculator(opened, language, () => queueMicrotask(redraw));
    benches.set(this.game, this);
  }

  /** Its element, while on show, has given an answer or a refusal. */
  heard(): void {
    const { answer, settled } = this.calculator;
    if (answer && settled) {
      this.addressed = storedSum(answer.sum);
      showInAddress(this.addressed);
    }
    if (this.rest === "awaited") this.loadRest();
    queueMicrotask(this.redraw);
  }

  forget(): void {
    benches.delete(this.game);
  }

  link(): string {
    return linkTo(storedSum(this.calculator.sum));
  }

  post(): string {
    const { answer, language } = this.calculator;
    return answer?.result ? renderReport(answer.result, { format: this.markup, language }) : "";
  }

  private async loadRest(): Promise<void> {
    this.rest = "loading";
    try {
      [this.extras] = await Promise.all([import("./extras-view.js"), loadCampaign(this.game)]);
      this.calculator.rework();
      const { advice, tool } = campaignPage(this.game);
      this.advice = advice?.(this.redraw);
      this.tool = tool;
      this.rest = "ready";
    } catch {
      this.rest = "unreachable";
    }
    this.redraw();
  }
}
