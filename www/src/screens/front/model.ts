/** The games that this browser has, of every kind. Listing them needs no engine. */

import type { GameId } from "turnwright";
import { isGame } from "../../engine/games.js";
import { filesOf } from "../../store/letters.js";
import { openedGames } from "../../store/opened.js";
import { SavedGame } from "../../store/saved.js";
import { soloGames } from "../../store/solo.js";
import { loadDraft } from "../setup/draft.js";

export interface OwnGame {
  role: "running" | "signingUp" | "playing" | "withoutGm" | "solo" | "guided" | "shared" | "byLetter" | "organising";
  game: GameId;
  title?: string | null;
  turn: number;
  over?: boolean;
  fragment: string;
  /** When it was last touched, if that is known. */
  at?: number;
}

function signUps(): OwnGame[] {
  const drafts = Object.keys(GAME_NAMES).flatMap((game) => (isGame(game) && loadDraft(game)) || []);
  return drafts
    .filter(({ signUp }) => signUp.open)
    .map(({ form: { game, title } }) => ({ role: "signingUp", game, title, turn: 0, fragment: `new=${game}` }));
}

/** Those that go on come first, and of them the one touched last. */
export async function ownGames(): Promise<OwnGame[]> {
  const [{ listings }, opened, solo] = await Promise.all([SavedGame.list(), openedGames(), soloGames()]);
  const games = [
    ...listings.map((each): OwnGame => ({ ...each, role: "running", fragment: `save=${each.id}`, at: each.savedAt })),
    ...opened.map((each): OwnGame => ({ ...each, role: each.withoutGm ? "withoutGm" : "playing", at: each.openedAt })),
    ...solo.map(
      (each): OwnGame => ({
        ...each,
        role: each.guided ? "guided" : each.shared ? "shared" : "solo",
        at: each.playedAt,
      }),
    ),
    ...(await filesOf()).map(
      (each): OwnGame => ({
        ...each,
        ...(each.player ? { role: "byLetter" } : { role: "organising", turn: 0 }),
        at: each.playedAt,
      }),
    ),
    ...signUps(),
  ];
  return games.sort((a, b) => Number(!!a.over) - Number(!!b.over) || (b.at ?? 0) - (a.at ?? 0));
}
