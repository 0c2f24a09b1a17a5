/** From what a link or a file holds to its screen. All of this needs the full engine. */

import {
  type Battle,
  checkFile,
  decodeState,
  type Entry,
  type GameId,
  type History,
  type Invitation,
  isWithoutGm,
  openCampaign,
  type Report,
  type RuleSet,
  type State,
  type Update,
} from "turnwright";
import { attempt } from "../engine/attempt.js";
import { gameOfBattle, isGame } from "../engine/games.js";
import { calculatorScreen } from "../screens/calculator/screen.js";
import type { App, Opener, Screen } from "../screens/frame/app.js";
import { missingSaveScreen } from "../screens/home/missing-save.js";
import { refusalScreen, reportScreen } from "../screens/home/notices.js";
import { loadBattles } from "../screens/registry/battles.js";
import { campaignPage, loadCampaign } from "../screens/registry/campaigns.js";
import { awaits } from "../screens/setup/draft.js";
import { keepHistory } from "../store/histories.js";
import { storedId } from "../store/identity.js";
import { parameter } from "../store/parameters.js";
import { SavedGame } from "../store/saved.js";
import { sumOf } from "../store/sum.js";

/** A screen that refuses its value says why in its place. */
function refusing(open: (app: App) => Screen): Opener {
  return (app) => {
    const { value, error } = attempt(() => open(app));
    return value ?? refusalScreen(app, error);
  };
}

/** Opens a screen once its module and its game are there. */
async function opening<Module>(
  game: GameId,
  loading: Promise<Module>,
  open: (module: Module, app: App) => Screen,
): Promise<Opener> {
  const [module] = await Promise.all([loading, loadCampaign(game)]);
  return refusing((app) => open(module, app));
}

export async function routeLink(link: string): Promise<Opener> {
  const save = parameter(link, "save");
  let changed = () => {};
  const saved = save && (await SavedGame.open(save, () => changed()));
  if (saved) {
    const { value: game, error } = saved;
    if (!game) return (app) => refusalScreen(app, error);
    return opening(game.campaign.game, import("../screens/desk/screen.js"), ({ deskScreen }, app) => {
      changed = app.redraw;
      return deskScreen(app, game);
    });
  }
  const { value, error } = attempt(() => routeValue(decodeState(link), link));
  if (save) return routeMissingSave(link, await value);
  return value ?? ((app) => refusalScreen(app, error));
}

async function routeMissingSave(link: string, publicView: Opener | undefined): Promise<Opener> {
  const { listings, blocked } = await SavedGame.list();
  const { value: id } = attempt(() => {
    const view = decodeState<State>(link);
    return checkFile(view) === "view" && storedId(view);
  });
  const copies = listings.filter(({ gameId }) => gameId === id);
  return async (app) => missingSaveScreen(app, { blocked, copies }, await publicView?.(app));
}

/** Throws at once if the value would not open whole. */
export function routeValue(value: unknown, link: string): Promise<Opener> {
  // The calculator shows what is wrong with a battle beside the means to mend it.
  const fought = gameOfBattle(value);
  if (fought) {
    const sum = sumOf(value as Battle, link);
    return loadBattles(fought).then(() => refusing((app) => calculatorScreen(app, fought, sum)));
  }
  const { game } = Object(value);
  const { value: stored, error } = attempt(() => checkFile(value));
  if (error) {
    if (!isGame(game)) throw error;
    return routeTool(game, value, (app) => refusalScreen(app, error));
  }
  switch (stored) {
    case "view":
    case "update":
      if (isWithoutGm(stored === "update" ? (value as Update).next : (value as State))) {
        return opening(game, import("../screens/table/screen.js"), ({ tableScreen }, app) =>
          tableScreen(app, value as State | Update, link),
        );
      }
      return opening(game, import("../screens/seat/screen.js"), ({ seatScreen }, app) =>
        seatScreen(app, value as State | Update, link),
      );
    case "report":
      return Promise.resolve((app) => reportScreen(app, value as Report));
    case "invitation":
      return opening(game, import("../screens/sign-up/screen.js"), ({ signUpScreen }, app) =>
        signUpScreen(app, value as Invitation, link),
      );
    case "rules":
      return opening(game, import("../screens/setup/rule-set-screen.js"), ({ ruleSetScreen }, app) =>
        ruleSetScreen(app, value as RuleSet),
      );
    case "galaxy":
    case "organiser":
    case "empire":
    case "letter":
      return routeLetters(value);
    case "entry":
      return routeEntry(value as Entry);
    case "history":
      return routeHistory(value as History);
    case "seal":
      return routeSeal(value, link);
    default: {
      const campaign = openCampaign(value);
      return opening(campaign.game, import("../screens/import/screen.js"), ({ importScreen }, app) =>
        importScreen(app, campaign),
      );
    }
  }
}

async function routeLetters(value: unknown): Promise<Opener> {
  const [{ openValue }] = await Promise.all([import("../screens/letters/openers.js"), loadCampaign("galaxy2")]);
  return openValue(value as Parameters<typeof openValue>[0]);
}

async function routeHistory(history: History): Promise<Opener> {
  const isKept = await keepHistory(history);
  return opening(history.game, import("../screens/history/screen.js"), ({ historyScreen }, app) => {
    if (isKept) window.history.pushState(null, "", `#history=${history.game}`);
    return historyScreen(app, history);
  });
}

/** In the browser that is setting its game up, an entry takes its seat. */
function routeEntry(entry: Entry): Promise<Opener> {
  if (!awaits(entry)) {
    return opening(entry.game, import("../screens/sign-up/entry-screen.js"), ({ entryScreen }, app) =>
      entryScreen(app, entry),
    );
  }
  return opening(entry.game, import("../screens/setup/screen.js"), ({ setupScreen }, app) =>
    setupScreen(app, entry.game, { entry }),
  );
}

/** A value that the engine does not store may belong to a game's own screen, as a fleet does. */
async function routeTool(game: GameId, value: unknown, otherwise: Opener): Promise<Opener> {
  await loadCampaign(game);
  if (!campaignPage(game).tool?.opens(value)) return otherwise;
  return opening(game, import("../screens/tool/screen.js"), ({ toolScreen }, app) => toolScreen(app, game, value));
}

/** A seal names its game only inside its terms, so every game is loaded for it. */
async function routeSeal(seal: unknown, link: string): Promise<Opener> {
  const games = Object.keys(GAME_NAMES).filter(isGame).map(loadCampaign);
  const [{ exchangeScreen }] = await Promise.all([import("../screens/exchange/screen.js"), ...games]);
  return refusing((app) => exchangeScreen(app, seal, link));
}
