/**
 * Two players without a GM, in three links. The first seals a move and sends the seal. The second answers in the
 * open. The first opens the seal. Each browser notes what it sent, and so catches a later link that differs.
 */

import { type GameId, type Language, openSeal, type Seal, seal, TurnwrightError } from "turnwright";
import { kept, type Move } from "../../store/kept.js";
import { exchangeWords } from "../../words/exchange.js";

interface Moves<Terms = unknown> {
  game: GameId;
  /** What both know beforehand. It is sealed with the move, so it cannot change either. */
  terms: Terms;
  answer?: Move;
  opening?: Move;
}

/** What each of the three links holds. */
export type Sealed<Terms = unknown> = Omit<Seal, "exchange"> & { exchange: Moves<Terms> };

/** What this browser has sent in one exchange. */
export interface Notes {
  opening?: Move;
  answer?: Move;
}

export function refusalIn(language: Language, code: string, why: keyof typeof exchangeWords.en.refusals, path = "") {
  return new TurnwrightError({ code, path, language, message: exchangeWords[language].refusals[why] });
}

export function notesOn({ hash }: Sealed): Notes {
  return kept.sent(hash).get() ?? {};
}

function note(sealed: Sealed, notes: Notes, language: Language): void {
  const isKept = kept.sent(sealed.hash).set({ ...notesOn(sealed), ...notes });
  if (!isKept) throw refusalIn(language, "store-blocked", "storeBlocked");
}

function isMove(move: unknown): boolean {
  return move === undefined || (typeof Object(move).text === "string" && typeof Object(move).salt === "string");
}

export function readSealed(value: unknown, language: Language): Sealed {
  const { exchange } = value as Partial<Sealed>;
  if (typeof exchange?.game === "string" && exchange.terms && isMove(exchange.answer) && isMove(exchange.opening)) {
    return value as Sealed;
  }
  throw refusalIn(language, "wrong-stored-type", "bareSeal", "exchange");
}

/** What a private link carries, if it can be a side of this exchange. */
export function readNotes(sealed: Sealed, value: unknown, language: Language): Notes {
  const { opening, answer }: Notes = Object(value);
  if (!(opening || answer) || !isMove(opening) || !isMove(answer)) throw refusalIn(language, "link-damaged", "noSide");
  const { exchange, ...bare } = sealed;
  const { game, terms } = exchange;
  if (opening) openSeal(bare, { salt: opening.salt, value: { game, terms, text: opening.text } });
  return { opening, answer };
}

/** What this browser has sent itself stays as it is. */
export function takeNotes(sealed: Sealed, notes: Notes, language: Language): void {
  note(sealed, { ...notes, ...notesOn(sealed) }, language);
}

export function sealMove<Terms>(game: GameId, terms: Terms, text: string, language: Language): Sealed<Terms> {
  const { seal: made, opening } = seal({ game, terms, text });
  const sealed = { ...made, exchange: { game, terms } };
  note(sealed, { opening: { text, salt: opening.salt } }, language);
  return sealed;
}

export function answerSeal<Terms>(sealed: Sealed<Terms>, text: string, language: Language): Sealed<Terms> {
  const answer = { text, salt: seal(text).opening.salt };
  note(sealed, { answer }, language);
  return { ...sealed, exchange: { ...sealed.exchange, answer } };
}

/** For the first player, once the answer has come. From here on this browser accepts no other answer. */
export function openOwnSeal<Terms>(sealed: Sealed<Terms>, language: Language): Sealed<Terms> {
  const opened = { ...sealed, exchange: { ...sealed.exchange, opening: notesOn(sealed).opening } };
  checkOpened(opened, language);
  note(sealed, { answer: sealed.exchange.answer }, language);
  return opened;
}

/** Both moves. Throws if the sealed one was changed, or if the answer is not the one that this browser knows. */
export function checkOpened(sealed: Sealed, language: Language): { opening: Move; answer: Move } {
  const { exchange, ...bare } = sealed;
  const { game, terms, opening, answer } = exchange;
  if (!opening || !answer) throw refusalIn(language, "seal-broken", "lacksMove");
  openSeal(bare, { salt: opening.salt, value: { game, terms, text: opening.text } });
  const known = notesOn(sealed).answer;
  if (known && (known.text !== answer.text || known.salt !== answer.salt)) {
    throw refusalIn(language, "seal-broken", "answerChanged");
  }
  return { opening, answer };
}
