/** The strong bot's turn as advice, and taking it into a draft a part at a time. */

import { type Idea, type Problem, validateOrders } from "turnwright";
import type { Draft } from "../../board/draft.js";
import { LINE_BREAK } from "../../board/rewrite.js";
import { remembered } from "../../engine/attempt.js";
import { Job } from "../../engine/job.js";
import type { Host } from "../parts/host.js";

export interface Advice extends Idea {
  lines: string[];
  /** Its orders as the engine reads them, after those of the parts before it. */
  readings: string[];
}

export class Hint {
  readonly job: Job<Idea[]>;
  /** One for the turn, so that asking again gives the same advice. */
  private readonly seed = String(Math.random());
  private refused: { advice: Advice; text: string; problem: Problem } | undefined;
  private readonly read = remembered(readIdeas);

  constructor(private readonly host: Host) {
    this.job = new Job(host.redraw);
  }

  /** Nothing while the bot is still thinking. */
  adviceFor(draft: Draft): Advice[] | undefined {
    const { state, player, language } = draft;
    const { value, running } = this.job.ask("hint", state, player, { seed: this.seed, language });
    return value && !running ? this.read(value, draft) : undefined;
  }

  isTaken({ readings }: Advice, { orders }: Draft): boolean {
    return readings.every((advised) => orders.some(({ reading }) => reading === advised));
  }

  /** Why that part was not added, until the draft changes. */
  refusalOf(advice: Advice, { text }: Draft): Problem | undefined {
    return this.refused?.advice === advice && this.refused.text === text ? this.refused.problem : undefined;
  }

  take(advice: Advice, draft: Draft): void {
    const { refusal: problem } = draft.trial(advice.lines);
    this.refused = problem && { advice, text: draft.text, problem };
    if (problem) this.host.redraw();
    else draft.add(...advice.lines);
  }

  takeAll(draft: Draft): void {
    const lines = this.adviceFor(draft)?.flatMap(({ lines }) => lines) ?? [];
    draft.set(lines.map((line) => `${line}\n`).join(""));
  }
}

function readIdeas(ideas: Idea[], { state, player, language }: Draft): Advice[] {
  const parts = ideas.map((idea) => ({ ...idea, lines: idea.orders.split(LINE_BREAK).filter((line) => line.trim()) }));
  const partOfLine = parts.flatMap((part) => part.lines.map(() => part));
  const { orders } = validateOrders(state, player, parts.flatMap(({ lines }) => lines).join("\n"), { language });
  return parts
    .filter(({ lines, why }) => lines.length || why)
    .map((part) => ({
      ...part,
      readings: orders.filter(({ line }) => partOfLine[line - 1] === part).map(({ reading }) => reading),
    }));
}
