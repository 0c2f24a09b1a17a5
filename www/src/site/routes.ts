/** From the address to a screen. Each route first downloads what its screen needs. */

import type { GameId } from "turnwright";
import { attempt } from "../engine/attempt.js";
import { gameOfBattle, guessGame } from "../engine/games.js";
import { loadEngine } from "../engine/load.js";
import { calculatorScreen } from "../screens/calculator/screen.js";
import type { Opener } from "../screens/frame/app.js";
import { loadBattles } from "../screens/registry/battles.js";
import { loadCampaign } from "../screens/registry/campaigns.js";
import { parameter } from "../store/parameters.js";
import { readSum } from "../store/sum.js";
import { namedScreen } from "./addresses.js";

/** A screen's module, once the games that it shows are there too. */
async function withGames<Module>(module: Promise<Module>, ...games: GameId[]): Promise<Module> {
  const [loaded] = await Promise.all([module, loadEngine("full"), ...games.map((game) => loadCampaign(game))]);
  return loaded;
}

const solo = () => withGames(import("../screens/solo/openers.js"));
const letters = () => withGames(import("../screens/letters/openers.js"), "galaxy2");

const NAMED: Record<string, (game: GameId, fragment: string) => Promise<Opener>> = {
  async front() {
    return (await import("../screens/front/screen.js")).frontScreen;
  },
  async calculator(game) {
    await loadBattles(game);
    return (app) => {
      app.stayWith(game);
      return calculatorScreen(app, game);
    };
  },
  async games() {
    const { gamesScreen } = await withGames(import("../screens/games/screen.js"));
    return gamesScreen;
  },
  async new(game) {
    const { setupScreen } = await withGames(import("../screens/setup/screen.js"), game);
    return (app) => setupScreen(app, game);
  },
  async rules(game, fragment) {
    return (await import("../screens/rules/screen.js")).openRules(game, fragment);
  },
  async open() {
    const modules = Promise.all([import("../screens/home/screen.js"), import("./values.js")]);
    const [{ openScreen }, { routeValue }] = await withGames(modules);
    return (app) => openScreen(app, routeValue);
  },
  async history(game) {
    const modules = Promise.all([import("../screens/history/screen.js"), import("../store/histories.js")]);
    const [{ historyScreen }, { lastHistory }] = await withGames(modules, game);
    const history = await lastHistory(game);
    return history ? (app) => historyScreen(app, history) : route("open");
  },
  play: async (game) => (await solo()).openPlay(game),
  learn: async (game) => (await solo()).openLesson(game),
  opponents: async (game) => (await solo()).openLobby(game),
  async duel(game, fragment) {
    const { duelScreen } = await withGames(import("../screens/exchange/screen.js"), game);
    return (app) => duelScreen(app, game, parameter(fragment, "game"));
  },
  check: async (_, fragment) => (await letters()).openCheck(parameter(fragment, "galaxy")),
  async tool(game) {
    const { toolScreen } = await withGames(import("../screens/tool/screen.js"), game);
    return (app) => toolScreen(app, game, undefined);
  },
};

/** A link to a battle opens on that game's small engine. */
async function routeBattle(link: string): Promise<Opener | undefined> {
  const game = await guessGame(link);
  if (!game) return undefined;
  await loadBattles(game);
  const { value: sum } = attempt(() => readSum(link));
  if (gameOfBattle(sum?.battle) !== game) return undefined;
  return (app) => {
    if (parameter(link, "lang") === "bg") app.prefer("bg");
    return calculatorScreen(app, game, sum);
  };
}

export async function route(fragment: string): Promise<Opener> {
  const named = namedScreen(fragment);
  const plain = named && Object.hasOwn(NAMED, named.name) && NAMED[named.name];
  if (plain) return plain(named.game, fragment);
  const save = parameter(fragment, "solo");
  if (save) return (await solo()).openSave(save);
  const file = parameter(fragment, "letters");
  if (file) return (await letters()).openFile(file);
  return (await routeBattle(fragment)) ?? (await withGames(import("./values.js"))).routeLink(fragment);
}
