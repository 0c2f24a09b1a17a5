/** All that this browser has been shown of one game, and where two of its links disagree. */

import { decodeState, encodeState, type State, type Update } from "turnwright";
import { attempt } from "../../engine/attempt.js";
import { storedId } from "../../store/identity.js";
import { noteOpened, type OpenedLink } from "../../store/opened.js";
import { versionsOf } from "../../store/seen.js";
import { type Difference, keepsCorrections, positionDifferences, turnDifferences } from "./differences.js";

export interface Doubt {
  /** The position before `turn`, or that turn itself. */
  about: "position" | "turn";
  turn: number;
  /** The link that has it otherwise. */
  other: OpenedLink;
  differences: Difference[];
}

export const updateIn = (opened: State | Update) => ("next" in opened ? opened : undefined);
export const positionIn = (opened: State | Update) => ("next" in opened ? opened.next : opened);
const positionsIn = (opened: State | Update) => ("next" in opened ? [opened.view, opened.next] : [opened]);

export class History {
  /** The link on show. */
  readonly link: OpenedLink;
  /** What other links say against it. */
  doubts: Doubt[] = [];
  /** Whether the other links are still being read. */
  loading = true;
  /** Whether the browser refused to keep it. */
  blocked = false;
  /** In the order of their first opening. */
  private links: OpenedLink[];
  private readonly values = new Map<string, State | Update | undefined>();

  constructor(
    private readonly opened: State | Update,
    private readonly openBoard: boolean,
  ) {
    const position = positionIn(opened);
    const [id, { turn, viewer }] = [storedId(position), position];
    const [holder, fragment] = [openBoard ? "" : (viewer ?? ""), encodeState(opened, { format: "packed" })];
    this.link = { id, turn, holder, hasReport: "next" in opened, fragment };
    this.links = [this.link];
    this.values.set(fragment, opened);
  }

  /** Keeps this link and reads the others. */
  async load(): Promise<void> {
    const { game, title, outcome, rehearsal } = positionIn(this.opened);
    const listed = { ...this.link, game, title, over: outcome !== null, openedAt: Date.now() };
    const stored = rehearsal ? [] : await noteOpened(listed).catch(() => undefined);
    [this.loading, this.blocked] = [false, !stored];
    if (rehearsal) return;
    this.links = [...this.barePositions(), ...(stored ?? [this.link])];
    this.doubts = this.doubtsAbout(this.link);
  }

  /** The last link opened for each turn, of those that are this reader's, from the latest turn back. */
  get turns(): OpenedLink[] {
    const byTurn = new Map<number, OpenedLink>();
    for (const link of this.links.filter(({ holder }) => holder === this.link.holder)) {
      if (link.hasReport || !byTurn.get(link.turn)?.hasReport) byTurn.set(link.turn, link);
    }
    return [...byTurn.values()].sort((a, b) => b.turn - a.turn);
  }

  get firstTurn(): number {
    return Math.min(...this.links.map(({ turn }) => turn));
  }

  /** Whether the position that this link's turn starts from was shown, by a link of its own, before the turn was. */
  get sawStart(): boolean {
    const { turn } = this.link;
    const first = this.links.find((link) => link.turn === turn - 1 || (link.turn === turn && link.hasReport));
    return first?.turn === turn - 1 && this.valueOf(first) !== undefined;
  }

  /** The links that publish a turn. */
  reportsOf(turn: number): OpenedLink[] {
    return this.links.filter((link) => link.hasReport && link.turn === turn + 1);
  }

  valueOf({ fragment }: OpenedLink): State | Update | undefined {
    if (!this.values.has(fragment))
      this.values.set(fragment, attempt(() => decodeState<State | Update>(fragment)).value);
    return this.values.get(fragment);
  }

  updateOf(link: OpenedLink): Update | undefined {
    const value = this.valueOf(link);
    return value && updateIn(value);
  }

  doubtsAbout(link: OpenedLink): Doubt[] {
    const near = this.links.filter(
      (other) => other.fragment !== link.fragment && Math.abs(other.turn - link.turn) <= 1,
    );
    const doubts = near.flatMap((other) => this.compare(other, link));
    const told = ({ about, turn, differences }: Doubt) => JSON.stringify([about, turn, differences]);
    return [...new Map(doubts.map((doubt) => [told(doubt), doubt])).values()];
  }

  private compare(other: OpenedLink, link: OpenedLink): Doubt[] {
    const [seen, shown] = [this.valueOf(other), this.valueOf(link)];
    if (!seen || !shown) return [];
    const doubts: Doubt[] = [];
    const note = (about: Doubt["about"], turn: number, compared: () => Difference[]) => {
      // What the engine refuses to compare is not known to be the same.
      const differences: Difference[] = attempt(compared).value ?? [{ kind: "other" }];
      if (differences.length) doubts.push({ about, turn, other, differences });
    };
    const [seenReport, report] = [updateIn(seen)?.report, updateIn(shown)?.report];
    if (report && seenReport?.turn === report.turn) {
      note("turn", report.turn, () => turnDifferences(seenReport, report, this.openBoard));
    }
    const { turn, amendments } = positionIn(seen);
    if (report?.turn === turn && !keepsCorrections(amendments, report.amendments)) {
      note("turn", turn, () => [{ kind: "corrections" }]);
    }
    for (const here of positionsIn(shown)) {
      const there = positionsIn(seen).find(({ turn }) => turn === here.turn);
      if (there) note("position", here.turn, () => positionDifferences(there, here, this.openBoard));
    }
    return doubts;
  }

  /** Release 0.1.0 kept no links, only the public position of the last few turns. */
  private barePositions(): OpenedLink[] {
    const { id, turn } = this.link;
    const at = (turn: number) =>
      versionsOf(id, turn).map((fragment) => ({ id, turn, holder: "", hasReport: false, fragment }));
    return [turn - 1, turn].filter((each) => each > 0).flatMap(at);
  }
}
