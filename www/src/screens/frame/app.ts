/** The site's frame: its language, the screen on show, and the dialog above it. */

import { type Description, describeGame, type GameId, type HouseRules, type Language } from "turnwright";
import { engineFor } from "turnwright/engine";
import { attempt } from "../../engine/attempt.js";
import type { Context } from "../../games/page.js";
import { recall, remember } from "../../store/drafts.js";
import type { Ruled } from "../../store/rules-address.js";
import { frameWords } from "../../words/frame.js";
import { type Words, wordsIn } from "../../words/language.js";

/** Draws itself anew each time that it is called. */
export type Screen = () => unknown;
/** Makes a screen whose files have all arrived. */
export type Opener = (app: App) => Screen | Promise<Screen>;
/** Downloads what the screen of an address needs. */
export type Router = (fragment: string) => Promise<Opener>;

export type Dialog =
  | { kind: "screen"; screen: Screen }
  | { kind: "question"; question: string; yes: string; agree(): void }
  | { kind: "copy"; text: string };

const TOAST_MS = 2500;
/** A shorter wait keeps the old screen, so that nothing flickers. */
const PATIENCE_MS = 150;
/** Typing in a game's tables makes a new one at every key. */
const MOST_DESCRIPTIONS = 24;

function describe(game: GameId, houseRules: unknown, { language }: Words): Description {
  const own = attempt(() => describeGame(game, { language, houseRules: houseRules as HouseRules }));
  return own.value ?? describeGame(game, { language });
}

export class App {
  /** Screens and the lists that lead to them mark their place in the header with this. */
  section = "";
  /** The game last on show. The header's links stay with it. */
  game: GameId | undefined;
  /** The game being played or set up on this screen, if one is. The header's link to the rules carries its house rules. */
  played: Ruled | undefined;
  screen: Screen | "loading" | "unreachable" = "loading";
  dialog: Dialog | undefined;
  toast = "";
  takeNewVersion: (() => void) | undefined;
  /** The language of the game on show. It leaves with that screen. */
  private preferred: Language | undefined;
  /** The game and the language of the screen before this one. */
  private previous: { game?: GameId; language?: Language } = {};
  private visits = 0;
  private readonly descriptions = new Map<string, Description>();

  constructor(
    private readonly router: Router,
    readonly redraw: () => void,
  ) {}

  get words(): Words {
    const wanted = recall("language") ?? this.preferred ?? navigator.language;
    return wordsIn(wanted.startsWith("bg") ? "bg" : "en");
  }

  /** Shows what a fragment asks for, as a new entry in the history. */
  go(fragment: string): void {
    history.pushState(null, "", `#${fragment}`);
    this.route();
  }

  /** Shows what the address asks for. */
  route(): Promise<void> {
    return this.visit(this.router(location.hash.slice(1)));
  }

  /** Shows a screen once its files are there, unless the reader has gone on to another by then. */
  async visit(loading: Promise<Opener>): Promise<void> {
    const visit = ++this.visits;
    const show = (screen: App["screen"]) => {
      if (visit !== this.visits) return;
      this.screen = screen;
      this.dialog = undefined;
      this.redraw();
    };
    const waiting = setTimeout(() => show("loading"), PATIENCE_MS);
    const open = await loading.catch((error) => console.warn(error));
    clearTimeout(waiting);
    if (visit !== this.visits) return;
    this.section = "";
    this.played = undefined;
    this.previous = { game: this.game, language: this.preferred };
    this.preferred = undefined;
    show(open ? await open(this) : "unreachable");
  }

  /** With `houseRules`, the description is that of a game played under them, unless the engine refuses them. */
  context(game: GameId, houseRules?: unknown): Context<GameId> {
    this.game = game;
    const { words } = this;
    // The full engine describes more of a game than its calculator's does.
    const key = `${game} ${words.language} ${engineFor([game])} ${JSON.stringify(houseRules)}`;
    const description = this.descriptions.get(key) ?? describe(game, houseRules, words);
    if (this.descriptions.size >= MOST_DESCRIPTIONS) this.descriptions.clear();
    this.descriptions.set(key, description);
    return { ...words, description };
  }

  /** A game opens in its own language, unless the reader has chosen one. */
  prefer(language: Language): void {
    this.preferred = language;
  }

  /** A game's rules and calculator stay in its language, for a reader who comes to them from that game. */
  stayWith(game: GameId): void {
    if (this.previous.game === game) this.preferred = this.previous.language;
  }

  chooseLanguage(language: Language): void {
    remember("language", language);
    this.redraw();
  }

  openDialog(screen: Screen | undefined): void {
    this.setDialog(screen && { kind: "screen", screen });
  }

  confirm(question: string, yes: string, then: () => void): void {
    const agree = () => {
      this.setDialog(undefined);
      then();
    };
    this.setDialog({ kind: "question", question, yes, agree });
  }

  async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.announce(frameWords[this.words.language].copied);
    } catch {
      this.setDialog({ kind: "copy", text });
    }
  }

  announce(text: string): void {
    this.toast = text;
    this.redraw();
    setTimeout(() => {
      if (this.toast === text) this.toast = "";
      this.redraw();
    }, TOAST_MS);
  }

  offerNewVersion(take: () => void): void {
    this.takeNewVersion = take;
    this.redraw();
  }

  private setDialog(dialog: Dialog | undefined): void {
    this.dialog = dialog;
    this.redraw();
  }
}
