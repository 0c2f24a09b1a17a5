import { rulesFragment, withParameter } from "../addresses.js";
import { type Destination, listDestinations, renderPosts, TurnwrightError } from "../node.js";
import { type Command, FLAG, TEXT, text, UsageError, type Values, wording } from "./command.js";
import { readText, readValue } from "./disk.js";
import { chosenTurn, pastIn } from "./game.js";
import { addressOf, publishedAt } from "./link.js";

const CUT = "\n\n-------- 8< -------- the next message --------\n\n";

function limit(values: Values): number | undefined {
  const given = text(values, "limit");
  if (given !== undefined && !/^\d+$/.test(given))
    throw new UsageError(`--limit takes a whole number, not "${given}".`);
  return given === undefined ? undefined : Number(given);
}

function commentary(values: Values): string | undefined {
  const [given, file] = [text(values, "commentary"), text(values, "commentary-file")];
  if (given !== undefined && file !== undefined)
    throw new UsageError("Give --commentary or --commentary-file, not both.");
  return file === undefined ? given : readText(file);
}

/** Nothing for a turn that is more than any link holds. */
function addressIfAny(site: string, value: object, deadline: string | undefined): string | undefined {
  try {
    return addressOf(site, value) + withParameter("deadline", deadline);
  } catch (error) {
    if (error instanceof TurnwrightError && error.code === "over-limit") return undefined;
    throw error;
  }
}

export const post: Command = {
  summary: "Print any turn as messages that fit a forum or a chat. It changes nothing.",
  help: `Usage: turnwright post FILE --destination PLACE [options]

  --destination PLACE     ${listDestinations()
    .map(({ id }) => id)
    .join(", ")}
  --turn NUMBER           the last unless given; 0 is the opening post
  --site URL              the address of a Turnwright site; without it the post has no links
  --commentary TEXT       your own words, which come first
  --commentary-file FILE
  --deadline TIME         when the next orders are due, such as 2027-01-30T18:00Z
  --audience PLAYER       that player's private post
  --short                 leave orders and dice to the link
  --limit NUMBER          the most characters in a message, if not the destination's usual
  --language en|bg`,
  operands: [1, 1],
  options: {
    destination: TEXT,
    turn: TEXT,
    site: TEXT,
    commentary: TEXT,
    "commentary-file": TEXT,
    deadline: TEXT,
    audience: TEXT,
    short: FLAG,
    limit: TEXT,
    language: TEXT,
  },
  run([source = ""], values) {
    const [destination, site, deadline] = ["destination", "site", "deadline"].map((name) => text(values, name));
    if (destination === undefined) throw new UsageError(post.help);
    const past = pastIn(source, readValue(source));
    const index = chosenTurn(source, past, values);
    const audience = text(values, "audience") ?? null;
    const shown = publishedAt(past, index, audience);
    const linkTo = (value: object) => (site === undefined ? undefined : addressIfAny(site, value, deadline));
    const link = linkTo(shown);
    const messages = renderPosts(shown, {
      destination: destination as Destination,
      audience,
      link,
      positionLink: "next" in shown ? linkTo(shown.next) : undefined,
      rulesLink:
        site === undefined
          ? undefined
          : `${site.replace(/#.*/, "")}#${rulesFragment("next" in shown ? shown.next : shown)}`,
      commentary: commentary(values),
      deadline,
      limit: limit(values),
      form: values.short ? "short" : "full",
      language: wording(values).language,
    });
    if (site === undefined) console.error("The post has no link for the players. Give --site URL for one.");
    else if (link === undefined) console.error("No link holds a turn so large. Share it with turnwright history.");
    else if (!messages.some((message) => message.includes(link))) {
      const turn = past.turns[index]?.report.turn ?? 0;
      const player = audience === null ? "" : ` --player "${audience}"`;
      console.error(
        `The link does not fit. Attach it as a file: turnwright link FILE --turn ${turn}${player} > turn-${turn}.txt`,
      );
    }
    return { text: messages.map((message) => message.trimEnd()).join(CUT), value: messages };
  },
};
