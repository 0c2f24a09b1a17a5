import { fingerprint, newGame, startCampaign, viewFor } from "../node.js";
import { type Command, houseRules, TEXT, TEXTS, text } from "./command.js";
import { createFile, readValue } from "./disk.js";

export const newCommand: Command = {
  summary: "Start a game in a new campaign file.",
  help: `Usage: turnwright new FILE --game GAME --player NAME --player NAME … [options]
       turnwright new FILE --setup SETUP-FILE [options]

FILE must not exist. It holds the game's secret: keep it from the players.

  --setup FILE       what newGame takes, as JSON; the other options add to it
  --title TEXT
  --rule NAME=VALUE  a house rule; repeat it for more
  --language en|bg
  --seed TEXT        for tests only: whoever guesses it knows every die`,
  operands: [1, 1],
  options: { game: TEXT, player: TEXTS, setup: TEXT, title: TEXT, rule: TEXTS, language: TEXT, seed: TEXT },
  run([file = ""], values) {
    const source = text(values, "setup");
    const setup = Object(source === undefined ? {} : readValue(source));
    for (const key of ["game", "title", "language", "seed"]) setup[key] = values[key] ?? setup[key];
    const added = ((values.player ?? []) as string[]).map((name) => ({ name }));
    if (added.length || !setup.players) setup.players = [setup.players ?? [], added].flat();
    if (values.rule) setup.houseRules = { ...setup.houseRules, ...houseRules(values) };
    const state = newGame(setup);
    createFile(file, startCampaign(state));
    const players = state.players.map(({ name }) => name).join(", ");
    const told = `Started ${file} for ${players}.\nThe fingerprint of the first turn's dice is ${fingerprint(state.commitment)}.`;
    return { text: told, value: viewFor(state, null) };
  },
};
