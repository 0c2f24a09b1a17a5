import {
  type Campaign,
  checkFile,
  openCampaign,
  type Report,
  type State,
  shortestFragment,
  updateFor,
  viewFor,
} from "../node.js";
import { type Command, FLAG, TEXT, text, UsageError } from "./command.js";
import { about, readValue } from "./disk.js";

/** The last turn with its report, or the position if nothing has been played or it was corrected since. */
function published(campaign: Campaign, player: string | null): object {
  const position = viewFor(campaign.state, player);
  if (!campaign.turns.length || campaign.state.amendments?.length) return position;
  return updateFor(campaign, campaign.turns.length - 1, position.viewer ?? null);
}

export const link: Command = {
  summary: "Print the link to a game or a battle, or what a link holds.",
  help: `Usage: turnwright link FILE-OR-LINK [options]

For a game it is the public link to the last turn.

  --player NAME  that player's private link
  --secret       the whole game, future dice and all: for the GM alone
  --site URL     the address of a Turnwright site; without it only the link's fragment is printed
  --decode       print the value in the link or file instead`,
  operands: [1, 1],
  options: { player: TEXT, secret: FLAG, site: TEXT, decode: FLAG },
  run([source = ""], values) {
    const stored = readValue(source) as object;
    const type = about(source.slice(0, 80), () => checkFile(stored));
    if (values.decode) return { text: JSON.stringify(stored, null, 2), value: stored };
    const player = text(values, "player") ?? null;
    if (values.secret && player !== null) throw new UsageError("Give --player or --secret, not both.");
    let shared = stored;
    if (values.secret) {
      shared = openCampaign(stored).state;
      console.error("Secret: this link holds the whole game and its future dice. Do not post it.");
    } else if (type === "campaign" || type === "game") {
      shared = published(openCampaign(stored), player);
    } else if (type === "view" || type === "report") {
      shared = viewFor(stored as State | Report, player);
    }
    const address = `${text(values, "site")?.replace(/#.*/, "") ?? ""}#${shortestFragment(shared)}${values.secret ? "&secret=gm-only" : ""}`;
    return { text: address, value: { link: address, secret: values.secret === true } };
  },
};
