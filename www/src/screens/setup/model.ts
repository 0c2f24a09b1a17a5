/** A game that is being set up. Every change is kept at once, and can be undone. */

import {
  type Entrant,
  type GameId,
  type Language,
  newGame,
  type Setup,
  type SetupWarning,
  type State,
  setupWarnings,
  startCampaign,
  type TurnwrightError,
} from "turnwright";
import { attempt, remembered } from "../../engine/attempt.js";
import { kept } from "../../store/kept.js";
import type { Values } from "../../ui/described.js";
import { setupWords } from "../../words/setup.js";
import { adopt } from "../parts/adopt.js";
import type { Host } from "../parts/host.js";
import { startTable } from "../table/start.js";
import {
  type Draft,
  draftOf,
  type Form,
  freeColor,
  loadDraft,
  randomId,
  storeDraft,
  withoutPlayer,
  withPlayer,
} from "./draft.js";

export class NewGame {
  draft: Draft;
  /** The last game that the form made, on a throwaway seed. */
  preview: State | undefined;
  refusal: TurnwrightError | undefined;
  private past: Draft[] = [];
  private typingIn: string | undefined;
  private readonly trapsOf = remembered((state: State, language: Language) => setupWarnings(state, { language }));

  constructor(
    readonly host: Host,
    readonly game: GameId,
    /** Writes into the setup what the preview generated. Absent where a game has no map to generate. */
    private readonly pin?: (setup: Setup, preview: State) => Setup,
  ) {
    this.draft = loadDraft(game) ?? this.fresh();
    this.tryOut();
  }

  get form(): Form {
    return this.draft.form;
  }

  get houseRules(): Values {
    return this.form.houseRules ?? {};
  }

  /** Under the last rules that the engine took. */
  get context() {
    return this.host.context(this.game, this.preview?.houseRules);
  }

  get description() {
    return this.context.description;
  }

  get warnings(): SetupWarning[] {
    return this.preview && !this.refusal ? this.trapsOf(this.preview, this.host.words.language) : [];
  }

  get needsNoGm(): boolean {
    return this.description.openBoard && this.form.players.length >= 2;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  /** The form with the map and the starts that the preview shows. */
  get pinned(): Form {
    return ((this.preview && this.pin?.(this.form as Setup, this.preview)) ?? this.form) as Form;
  }

  /** Changes in a row to the same `box` are undone as one. */
  commit(draft: Draft, box?: string): void {
    if (!box || box !== this.typingIn) this.past.push(this.draft);
    this.typingIn = box;
    this.show(draft);
  }

  undo(): void {
    this.typingIn = undefined;
    this.show(this.past.pop() ?? this.draft);
  }

  /** Takes up what another tab has kept, as one does that was opened on an entry's link. */
  reload(): void {
    const stored = loadDraft(this.game);
    if (!stored) return;
    [this.draft, this.past] = [stored, []];
    this.tryOut();
    this.host.redraw();
  }

  change(form: Form, box?: string): void {
    this.commit({ ...this.draft, form }, box);
  }

  set(part: Partial<Form>): void {
    this.change({ ...this.form, ...part }, Object.keys(part).join());
  }

  setRules(houseRules: Values, box?: string): void {
    this.change({ ...this.form, houseRules: Object.keys(houseRules).length ? houseRules : undefined }, box);
  }

  addPlayer(): void {
    this.commit(this.withStandIn(this.draft));
  }

  setPlayer(index: number, player: Entrant): void {
    const origin = this.draft.origins[index];
    const standIn = origin?.standIn && player.name === this.form.players[index]?.name;
    this.commit(withPlayer(this.draft, index, player, { ...origin, standIn }), `player ${index}`);
  }

  /** Where the rules need that many players, a stand-in takes the seat. */
  removePlayer(index: number): void {
    const rest = withoutPlayer(this.draft, index);
    this.commit(rest.form.players.length < this.description.minPlayers ? this.withStandIn(rest) : rest);
  }

  /** It follows a change, and is undone with that. */
  reroll(): void {
    this.show({ ...this.draft, seed: randomId() });
  }

  /** The map stays, as it may have been painted by hand. */
  startOver(): void {
    const fresh = this.fresh();
    this.commit({ ...fresh, seed: this.draft.seed, form: { ...fresh.form, map: this.pin && this.form.map } });
  }

  startAtDesk(): void {
    this.start((state) => adopt(this.host, startCampaign(state)));
  }

  startWithoutGm(): void {
    this.start((state) => startTable(this.host, state));
  }

  private start(begin: (state: State) => void): void {
    const { value, error } = attempt(() => newGame(this.pinned as Setup));
    this.refusal = error;
    if (!value) {
      this.host.redraw();
      return;
    }
    const { destination } = this.draft.signUp;
    if (destination) kept.posting(value).set({ destination });
    storeDraft(this.game, undefined);
    begin(value);
  }

  private show(draft: Draft): void {
    const isOtherGame = draft.form !== this.form || draft.seed !== this.draft.seed;
    this.draft = draft;
    storeDraft(this.game, draft);
    if (isOtherGame) this.tryOut();
    this.host.redraw();
  }

  /** A form that is refused from the first still shows its map. */
  private tryOut(): void {
    const game = (form: Form) => attempt(() => newGame({ ...form, seed: this.draft.seed } as Setup));
    const { value, error } = game(this.form);
    this.preview = value ?? this.preview ?? game({ ...this.fresh().form, map: this.form.map }).value;
    this.refusal = error;
  }

  private fresh(): Draft {
    const { languages, minPlayers } = this.description;
    const { language } = this.host.words;
    let draft = draftOf({
      game: this.game,
      players: [],
      language: languages.includes(language) ? language : undefined,
    });
    while (draft.form.players.length < Math.max(2, minPlayers)) draft = this.withStandIn(draft);
    return draft;
  }

  private withStandIn(draft: Draft): Draft {
    const say = setupWords[this.host.words.language];
    const { players } = draft.form;
    const isFree = (name: string) => players.every((player) => player.name !== name);
    const numbered = players.map((_, index) => say.nation(players.length + index + 1));
    const name = [...say.names, ...numbered].find(isFree) ?? "";
    return withPlayer(
      draft,
      players.length,
      { name, color: freeColor(players, this.description.colors) },
      { standIn: true },
    );
  }
}
