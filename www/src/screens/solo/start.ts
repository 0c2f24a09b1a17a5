/** Making a game for this screen. */

import {
  amend,
  type Description,
  type GameId,
  type Language,
  newGame,
  type Setup,
  setupWarnings,
  startCampaign,
} from "turnwright";
import type { SoloPage } from "../../games/solo.js";
import type { Control, SoloGame } from "../../store/solo.js";
import { setupWords } from "../../words/setup.js";

export interface Chair {
  name: string;
  control: Control;
}

/** The reader's language, if the game is played in it. */
export function languageFor({ languages }: Description, reader: Language): Language {
  return languages.includes(reader) ? reader : "en";
}

/** The first is the person's, and strong bots take the rest. */
export const usualControl = (seat: number): Control => (seat ? "strong" : "person");

export function usualChairs({ usualPlayers }: SoloPage<GameId>, language: Language): Chair[] {
  return setupWords[language].names.slice(0, usualPlayers).map((name, seat) => ({ name, control: usualControl(seat) }));
}

/** Throws if the engine refuses the setup. */
export function gameFrom(setup: Setup, controls: Control[]): SoloGame {
  return { campaign: startCampaign(newGame(setup)), controls, setup };
}

export function quickGame(game: GameId, page: SoloPage<GameId>, chairs: Chair[], language: Language): SoloGame {
  const players = chairs.map(({ name }) => ({ name }));
  const controls = chairs.map(({ control }) => control);
  return gameFrom(withoutTraps({ ...page.terms(chairs.length), game, language, players } as Setup), controls);
}

/** No GM is there to be warned, so each remedy is taken. */
function withoutTraps(setup: Setup): Setup {
  const remedies = setupWarnings(newGame(setup)).map(({ houseRules }) => houseRules);
  return remedies.length ? { ...setup, houseRules: Object.assign({}, setup.houseRules, ...remedies) } : setup;
}

export function guidedGame({ lesson }: SoloPage<GameId>, language: Language): SoloGame {
  const [learner = "", rival = ""] = setupWords[language].names;
  const setup = { ...lesson.setup(learner, rival), language, seed: "guided" };
  // The position is where this game begins, and no correction of it for a report to tell.
  const { amendments: _, ...start } = amend(newGame(setup), lesson.changes(learner, rival), "lesson");
  return { campaign: startCampaign(start), controls: ["person", "plain"], setup, taught: [] };
}
