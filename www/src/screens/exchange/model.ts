/** An exchange of seals. Which step a link opens depends on how far it has come, and on whose browser this is. */

import type { GameId, TurnwrightError } from "turnwright";
import { attempt } from "../../engine/attempt.js";
import { fragmentFor, linkTo, showInAddress } from "../../store/address.js";
import { type BattleTerms, kept, type Move, type Slot, type TurnTerms } from "../../store/kept.js";
import { notePosition } from "../../store/seen.js";
import { sideIn, withSide } from "../../store/side.js";
import { exchangeWords } from "../../words/exchange.js";
import type { Host } from "../parts/host.js";
import { BattleContest, type Contest, type Side, TurnContest } from "./contest.js";
import {
  answerSeal,
  checkOpened,
  notesOn,
  openOwnSeal,
  readNotes,
  readSealed,
  type Sealed,
  sealMove,
  takeNotes,
} from "./protocol.js";
import { recordBattle, recordTurn, seatIn, turnFragment } from "./record.js";

export interface Writing {
  kind: "writing";
  side: Side;
  draft: Slot<string>;
  /** Makes the link's value. */
  send(text: string): Sealed;
}

export interface Waiting {
  kind: "waiting";
  /** Who is to get the link. */
  to: Side;
  sealed: Sealed;
}

export interface Opened {
  kind: "opened";
  opening: Move;
  answer: Move;
  /** This browser's part in it, if it had one. */
  side: Side | undefined;
  sealed: Sealed;
}

/** The link is for the sealer, and this browser did not seal. */
export interface Elsewhere {
  kind: "elsewhere";
}

/** The link is a private one, and the reader has yet to take the side in it. */
export interface Carried {
  kind: "carried";
  side: Side;
  /** Returns the link's fragment without the side. */
  take(): string;
}

type Step = Writing | Waiting | Opened | Elsewhere | Carried;

/** Goes to the screen on which the sealer writes that turn, or a later one that they have begun. */
export function startExchange(host: Host, terms: TurnTerms): void {
  const slot = kept.unsealedTurn(terms.state);
  if ((slot.get()?.state.turn ?? 0) <= terms.state.turn) slot.set(terms);
  host.go(turnFragment(terms));
}

const sideOf = (sealed: Sealed): Side | undefined => {
  const { opening, answer } = notesOn(sealed);
  return opening ? "sealer" : answer && "answerer";
};

export class Exchange {
  refusal: TurnwrightError | undefined;
  /** Whether the link's seal is for a turn that this browser has played, or has had another seal for. */
  isSecondSeal = false;
  /** Whether the sealer came to write a turn that they have sealed. */
  wasSealed = false;

  private constructor(
    readonly host: Host,
    readonly contest: Contest,
    readonly step: Step,
  ) {}

  /** The first step: a Galaxy II attack, or the turn that is waiting to be written in the game with that id. */
  static begin(host: Host, game: GameId, id: string | undefined): Exchange | undefined {
    if (game === "galaxy2") {
      const contest = new BattleContest(host, kept.attackTerms.get() ?? { kind: "army", houseRules: {} });
      const send = (text: string) => sealMove(game, contest.terms, text, host.words.language);
      return new Exchange(host, contest, { kind: "writing", side: "sealer", draft: kept.attackPlan, send });
    }
    const terms = (id ? kept.unsealedTurn({ id }) : kept.lastUnsealedTurn).get();
    if (terms?.state.game !== game) return undefined;
    const contest = new TurnContest(host, terms);
    const earlier = (): Sealed | undefined => {
      const hash = kept.exchanged(terms.state).get();
      const sealed: Sealed = { format: terms.state.format, type: "seal", hash, exchange: { game, terms } };
      return sideOf(sealed) === "sealer" ? sealed : undefined;
    };
    const sealed = earlier();
    if (sealed)
      return Object.assign(new Exchange(host, contest, { kind: "waiting", to: "answerer", sealed }), {
        wasSealed: true,
      });
    if (!kept.unsealedTurn(terms.state).get()) kept.unsealedTurn(terms.state).set(terms);
    recordTurn(contest, "sealer", turnFragment(terms));
    // Another tab may have sealed since this one was opened.
    const send = (text: string) => earlier() ?? sealMove(game, terms, text, host.words.language);
    const draft = kept.orders(terms.state, terms.sealer);
    return new Exchange(host, contest, { kind: "writing", side: "sealer", draft, send });
  }

  /** Throws if the link is not a step of an exchange, or if a move in it was changed. */
  static open(host: Host, value: unknown, link: string): Exchange {
    const sealed = readSealed(value, host.words.language);
    const { game, terms } = sealed.exchange;
    const contest =
      game === "galaxy2" ? new BattleContest(host, terms as BattleTerms) : new TurnContest(host, terms as TurnTerms);
    const exchange = new Exchange(
      host,
      contest,
      carriedBy(link, host, contest, sealed) ?? stepOf(host, contest, sealed),
    );
    if (exchange.step.kind !== "carried") exchange.record(sealed);
    return exchange;
  }

  /** Holds this browser's side. Absent if it has none. */
  get privateLink(): string | undefined {
    const { step } = this;
    return "sealed" in step && sideOf(step.sealed) ? linkTo(step.sealed, withSide(notesOn(step.sealed))) : undefined;
  }

  write({ draft }: Writing, text: string): void {
    draft.set(text);
    this.host.redraw();
  }

  send({ draft, send }: Writing): void {
    const { value, error } = attempt(() => send(draft.get()));
    this.refusal = error;
    if (value) this.host.go(fragmentFor(value));
    else this.host.redraw();
  }

  private record(sealed: Sealed): void {
    const { contest, step, host } = this;
    const [side, fragment] = [sideOf(sealed), fragmentFor("sealed" in step ? step.sealed : sealed)];
    if (contest instanceof BattleContest) {
      const { heading } = exchangeWords[host.words.language].battle;
      if (side) recordBattle(sealed.hash, heading, fragment, step.kind === "opened");
      return;
    }
    const first = kept.exchanged(contest.terms.state);
    if (side && !first.get()) first.set(sealed.hash);
    const isAskedAgain = contest.isPast && step.kind === "writing";
    this.isSecondSeal = first.get() ? first.get() !== sealed.hash : isAskedAgain;
    const played = step.kind === "opened" ? contest.outcome(step.opening, step.answer, !!side).value : undefined;
    if (side) recordTurn(contest, side, fragment, played?.state);
  }
}

function carriedBy(link: string, host: Host, contest: Contest, sealed: Sealed): Carried | undefined {
  const carried = sideIn(link);
  if (!carried) return undefined;
  if (carried.error) throw carried.error;
  const notes = readNotes(sealed, carried.value, host.words.language);
  const take = () => {
    takeNotes(sealed, notes, host.words.language);
    if (contest instanceof TurnContest) notePosition(contest.terms.state);
    return fragmentFor(sealed);
  };
  return { kind: "carried", side: notes.opening ? "sealer" : "answerer", take };
}

function stepOf(host: Host, contest: Contest, sealed: Sealed): Step {
  const { language } = host.words;
  const { hash, exchange } = sealed;
  const notes = notesOn(sealed);
  if (exchange.opening) {
    return { kind: "opened", ...checkOpened(sealed, language), side: notes.answer && sideOf(sealed), sealed };
  }
  if (exchange.answer && notes.opening) {
    const opened = openOwnSeal(sealed, language);
    showInAddress(opened);
    return stepOf(host, contest, opened);
  }
  if (notes.opening) return { kind: "waiting", to: "answerer", sealed };
  const { answer } = notes;
  if (answer) return { kind: "waiting", to: "sealer", sealed: { ...sealed, exchange: { ...exchange, answer } } };
  const isSealersSeat = contest instanceof TurnContest && seatIn(contest.terms).get() === contest.names.sealer;
  if (exchange.answer || isSealersSeat) return { kind: "elsewhere" };
  const send = (text: string) => answerSeal(sealed, text, host.words.language);
  return { kind: "writing", side: "answerer", draft: kept.answer(hash), send };
}
