import { fingerprint, newGame, setupWarnings, startCampaign, viewFor } from "../node.js";
import { type Command, TEXT } from "./command.js";
import { createFile } from "./disk.js";
import { SETUP_HELP, SETUP_OPTIONS, setupIn } from "./setup.js";

export const newCommand: Command = {
  summary: "Start a game in a new campaign file.",
  help: `Usage: turnwright new FILE --game GAME --player NAME --player NAME … [options]
       turnwright new FILE --setup SETUP-FILE [options]

FILE must not exist. It holds the game's secret: keep it from the players.

${SETUP_HELP}
  --title TEXT
  --language en|bg
  --seed TEXT        for tests only: whoever guesses it knows every die`,
  operands: [1, 1],
  options: { ...SETUP_OPTIONS, title: TEXT, language: TEXT, seed: TEXT },
  run([file = ""], values) {
    const state = newGame(setupIn(values, "title", "language", "seed"));
    createFile(file, startCampaign(state));
    const players = state.players.map(({ name }) => name).join(", ");
    const told = `Started ${file} for ${players}.\nThe fingerprint of the first turn's dice is ${fingerprint(state.commitment)}.`;
    const warnings = setupWarnings(state).map(({ text, houseRules }) => {
      const remedy = Object.entries(Object(houseRules)).map(([name, value]) => `--rule ${name}=${value}`);
      return `warning: ${text} (${remedy.join(" ")})`;
    });
    return { text: [told, ...warnings].join("\n"), value: viewFor(state, null) };
  },
};
