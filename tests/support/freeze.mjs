// Freezes today's format for each game that tests/frozen lacks. It never touches a folder that exists.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as api from "turnwright";
import { GAMES, played, started } from "./games.mjs";
import { skirmish } from "./letters.mjs";
import { ruleSet } from "./own-rules.mjs";
import { ROOT } from "./server.mjs";

const PLAYERS = ["Rome", "Carthage", "Çheroñ"];

function files({ id, sampleBattle }) {
  const { battle, winner, survivors } = api.workBattle(sampleBattle, { seed: "frozen" });
  const early = played(started(id, PLAYERS.slice(0, id === "galax" ? 2 : 3), "frozen"), 1);
  const amended = api.amendCampaign(early, [{ op: "name-entropy", source: "the lottery" }], "Fairer dice");
  const campaign = api.undoTurn(played(amended, id === "galax" ? 2 : 4));
  const { state, turns, undone } = campaign;
  const expected = {
    battle: { winner, survivors },
    turn: state.turn,
    standings: api.standings(state),
    orders: campaign.inbox,
    standingsAfter: api.standings(undone[0].state),
  };
  return {
    "battle-json.link": api.encodeState(battle),
    "battle-packed.link": api.encodeState(sampleBattle, { format: "packed" }),
    "view-json.link": api.encodeState(api.viewFor(state, "Rome")),
    "update-packed.link": api.encodeState(api.updateFor(campaign, turns.length - 1, "Rome"), { format: "packed" }),
    "state.json": JSON.stringify(state),
    "campaign.json": JSON.stringify(campaign),
    "seal.json": JSON.stringify(api.seal(sampleBattle)),
    "expected.json": JSON.stringify(expected),
  };
}

function freeze(name, make) {
  const folder = join(ROOT, "tests/frozen", name);
  if (existsSync(folder)) return;
  const made = Object.entries(make());
  mkdirSync(folder, { recursive: true });
  for (const [file, content] of made) writeFileSync(join(folder, file), `${content}\n`);
}

/** Packing 2, on the values that format 1 has frozen. */
function tightLinks(game) {
  const frozen = (name) => readFileSync(join(ROOT, "tests/frozen/format-1", game, name), "utf8");
  return {
    "state.link": api.shortestFragment(JSON.parse(frozen("state.json"))),
    "update.link": api.shortestFragment(api.decodeState(frozen("update-packed.link"))),
    "campaign.link": api.shortestFragment(JSON.parse(frozen("campaign.json"))),
  };
}

function ruleFiles(game) {
  const set = ruleSet(game);
  const changed = api
    .describeGame(game, { houseRules: set.houseRules })
    .numbers.filter((it) => it.value !== it.standard);
  return {
    "set.link": api.shortestFragment(set),
    "expected.json": JSON.stringify({
      set,
      numbers: Object.fromEntries(changed.map(({ path, value }) => [path, value])),
    }),
  };
}

function letterFiles() {
  const { organiser, rome, gaul, ...letters } = skirmish();
  const files = Object.entries({ organiser, rome, gaul }).map(([name, file]) => [`${name}.json`, JSON.stringify(file)]);
  const links = Object.entries({ ...letters, galaxy: organiser.galaxy });
  return Object.fromEntries([...files, ...links.map(([name, value]) => [`${name}.link`, api.shortestFragment(value)])]);
}

freeze("letters-1", letterFiles);
for (const game of GAMES) {
  freeze(`format-${started(game.id).format}/${game.id}`, () => files(game));
  freeze(`packing-2/${game.id}`, () => tightLinks(game.id));
  freeze(`rules-1/${game.id}`, () => ruleFiles(game.id));
}
