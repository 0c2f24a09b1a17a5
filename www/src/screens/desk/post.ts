/** Publishing a turn, the last or an earlier one: where to, with what words, and how much of it has been copied. */

import {
  type Campaign,
  type Destination,
  type DestinationInfo,
  listDestinations,
  renderPosts,
  renderReminder,
  type State,
  type TurnwrightError,
  viewFor,
} from "turnwright";
import { type Attempt, attempt, remembered } from "../../engine/attempt.js";
import { linkTo, siteLink } from "../../store/address.js";
import { kept, type Posting } from "../../store/kept.js";
import { withParameter } from "../../store/parameters.js";
import { rulesFragment } from "../../store/rules-address.js";
import { deskWords } from "../../words/desk.js";
import { Edition, type Reader } from "./edition.js";
import type { Desk } from "./model.js";

/** The messages are written anew once the GM's typing has paused for this long. */
const PAUSE_MS = 400;
const USUAL_HOUR = 18;

/** One of the numbered messages for a reader. */
export interface Part {
  reader: Reader;
  number: number;
  of: number;
  text: string;
}

export class Post {
  /** Whether the destination and its limit are open for changing. */
  choosing = false;
  /** Whether the deadline is. */
  timing = false;
  /** Whose full report is open, if anybody's. */
  report: { reader: Reader } | undefined;
  /** The place in `parts` of the message whose preview is open. */
  previewed: number | undefined = 0;
  /** The GM's choice lasts until the game moves on. */
  private choice: { of: State; index: number } | undefined;
  private typing: { before: string; timer: ReturnType<typeof setTimeout> } | undefined;
  private readonly editionAt = remembered(
    (_state: State, _turns: Campaign["turns"], index: number) => new Edition(this.desk.campaign, index),
  );
  private readonly written = remembered((edition: Edition, _posting: string, commentary: string, _deadline: string) =>
    attempt(() => this.write(edition, commentary)),
  );

  constructor(readonly desk: Desk) {}

  get edition(): Edition {
    const { state, turns } = this.desk.campaign;
    return this.editionAt(state, turns, this.index);
  }

  get posting(): Posting | undefined {
    return kept.posting(this.desk.campaign.state).get();
  }

  get destination(): DestinationInfo | undefined {
    const { posting } = this;
    return listDestinations().find(({ id }) => id === posting?.destination);
  }

  get commentary(): string {
    return this.commentarySlot.get();
  }

  /** Of the turn that follows what is published. */
  get deadline(): string {
    const { position } = this.edition;
    return position.outcome ? "" : kept.deadline(position).get();
  }

  /** The public post, and then each player's private report where the board is not open. */
  get parts(): Part[] {
    return this.attempted.value ?? [];
  }

  get refusal(): TurnwrightError | undefined {
    return this.attempted.error;
  }

  /** The place in `parts` of the first that is still to be copied, or -1. */
  get next(): number {
    const copied = this.copiedTexts;
    return this.parts.findIndex(({ text }) => !copied.includes(text));
  }

  get copiedTexts(): string[] {
    const copied = this.copied.get();
    return copied?.index === this.index ? copied.messages : [];
  }

  /** A game that has just been set up, of which its players have heard nothing. */
  get awaitsOpening(): boolean {
    const { state, inbox } = this.desk.campaign;
    return state.turn === 1 && !inbox.length && !this.copied.get();
  }

  get isOpenBoard(): boolean {
    return this.desk.host.context(this.desk.campaign.game).description.openBoard;
  }

  /** The readers whose messages had no room for their link. */
  get unlinked(): Reader[] {
    const { parts } = this;
    const isLinked = (reader: Reader) =>
      parts.some((part) => part.reader === reader && part.text.includes(this.linkFor(reader)));
    return [...new Set(parts.map(({ reader }) => reader))].filter((reader) => !isLinked(reader));
  }

  linkFor(reader: Reader): string {
    return this.edition.link(reader) + withParameter("deadline", this.deadline);
  }

  lookAt(index: number): void {
    this.settle();
    this.choice = { of: this.desk.campaign.state, index };
    this.show({ previewed: 0, report: this.report && { reader: null } });
  }

  show(change: Partial<Pick<Post, "choosing" | "timing" | "report" | "previewed">>): void {
    Object.assign(this, change);
    this.desk.host.redraw();
  }

  /** A limit that the GM gave for one forum says nothing of another. */
  sendTo(destination: Destination): void {
    if (destination !== this.posting?.destination) this.change({ destination, limit: undefined });
    this.show({ choosing: false });
  }

  change(change: Partial<Posting>): void {
    kept.posting(this.desk.campaign.state).set({ destination: "mail", ...this.posting, ...change });
    this.show({ previewed: 0 });
  }

  comment(text: string): void {
    const before = this.typing?.before ?? this.commentary;
    this.settle();
    const rewrite = () => {
      this.settle();
      this.desk.host.redraw();
    };
    this.typing = { before, timer: setTimeout(rewrite, PAUSE_MS) };
    this.commentarySlot.set(text);
  }

  setDeadline(deadline: string): void {
    kept.deadline(this.edition.position).set(deadline);
    this.desk.host.redraw();
  }

  /** At the time of day of the last deadline. */
  setDeadlineIn(days: number): void {
    const { position } = this.edition;
    const last = this.deadline || kept.deadline({ ...position, turn: position.turn - 1 }).get();
    const [hour, minute] = last ? [new Date(last).getHours(), new Date(last).getMinutes()] : [USUAL_HOUR, 0];
    const due = new Date();
    due.setDate(due.getDate() + days);
    due.setHours(hour, minute, 0, 0);
    this.timing = false;
    this.setDeadline(due.toISOString().replace(".000", ""));
  }

  /** Notes the message at that place as copied, and returns it with the commentary as it now stands. */
  take(place: number): string {
    this.settle();
    const { parts, index } = this;
    const text = parts[place]?.text ?? "";
    const copied = [...this.copiedTexts, text];
    // Its first copy must not turn the page from a turn to its correction.
    this.choice = { of: this.desk.campaign.state, index };
    this.copied.set({ index, messages: parts.map(({ text }) => text).filter((each) => copied.includes(each)) });
    this.desk.host.redraw();
    return text;
  }

  /** Where the board is not open, a reminder is still public, so it has no link. */
  reminder(missing: string[]): Attempt<string> {
    const { state } = this.desk.campaign;
    const [view, deadline] = [viewFor(state, null), kept.deadline(state).get() || undefined];
    const link = this.isOpenBoard ? linkTo(view, withParameter("deadline", deadline)) : undefined;
    const { destination = "mail", limit } = this.posting ?? {};
    return attempt(() => renderReminder(view, { destination, limit, missing, deadline, link }));
  }

  /** The last turn. Once that has gone out, a correction made since. */
  private get index(): number {
    const { turns, state } = this.desk.campaign;
    if (this.choice?.of === state) return this.choice.index;
    const isOut = (this.copied.get()?.index ?? -1) >= turns.length - 1;
    return state.amendments?.length && isOut ? turns.length : Math.max(0, turns.length - 1);
  }

  private get copied() {
    return kept.copied(this.desk.campaign.state);
  }

  private get commentarySlot() {
    const { position, turn } = this.edition;
    return kept.commentary(position, turn ? "turn" : "position");
  }

  private get attempted(): Attempt<Part[]> {
    const commentary = this.typing?.before ?? this.commentary;
    return this.written(this.edition, JSON.stringify(this.posting), commentary, this.deadline);
  }

  private settle(): void {
    clearTimeout(this.typing?.timer);
    this.typing = undefined;
  }

  private write(edition: Edition, commentary: string): Part[] {
    const { posting, deadline } = this;
    if (!posting) return [];
    const { turn, language } = edition.position;
    const replaces = edition.turn && kept.withdrawn({ ...edition.position, turn: turn - 1 }).get();
    const preface = replaces ? [deskWords[language].post.replaces(turn - 1)] : [];
    const partsFor = (reader: Reader) =>
      renderPosts(edition.shown(reader), {
        ...posting,
        form: edition.mayBeShort ? posting.form : undefined,
        audience: reader ?? undefined,
        link: this.linkFor(reader),
        positionLink: edition.turn && edition.positionLink(reader) + withParameter("deadline", deadline),
        rulesLink: siteLink(rulesFragment(edition.position)),
        commentary: [...preface, ...(reader === null && commentary ? [commentary] : [])].join("\n\n"),
        deadline: deadline || undefined,
      }).map((text, index, all) => ({ reader, number: index + 1, of: all.length, text }));
    return [null, ...(this.isOpenBoard ? [] : edition.readers)].flatMap(partsFor);
  }
}
