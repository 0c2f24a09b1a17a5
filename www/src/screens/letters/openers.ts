/** From a link or a file of a game by letter to its screen. */

import { html } from "lit-html";
import { checkFile, type EmpireFile, type Galaxy, type Letter, type Organiser } from "turnwright";
import { attempt } from "../../engine/attempt.js";
import { linkTo } from "../../store/address.js";
import { fileFragment, filesOf } from "../../store/letters.js";
import { button } from "../../ui/fields.js";
import { notice } from "../../ui/notices.js";
import { letterWords } from "../../words/en/letters.js";
import type { App, Opener, Screen } from "../frame/app.js";
import { refusalScreen } from "../home/notices.js";
import { checkScreen } from "./check-screen.js";
import { empireScreen } from "./empire-screen.js";
import { foundScreen } from "./found-screen.js";
import { importScreen } from "./import-screen.js";
import { type AnyFile, type Delivery, Keeper, readersOf } from "./keeper.js";
import { organiserScreen } from "./organiser-screen.js";

/** A letter's link is often opened in a tab of its own, so the tab that was open before has to catch up. */
let onShow: { keeper: Keeper<AnyFile>; app: App } | undefined;
addEventListener("focus", () => onShow?.keeper.refresh().then(onShow.app.redraw));

function among(open: Opener): Opener {
  return (app) => {
    app.section = "games";
    return open(app);
  };
}

function keeperScreen(app: App, keeper: Keeper<AnyFile>, deliveries: Delivery[]): Screen | Promise<Screen> {
  const { error } = attempt(() => checkFile(keeper.file));
  if (error) return refusalScreen(app, error);
  onShow = { keeper, app };
  return keeper.file.type === "empire"
    ? empireScreen(app, keeper as Keeper<EmpireFile>, deliveries)
    : organiserScreen(app, keeper as Keeper<Organiser>, deliveries);
}

export function openFile(id: string): Opener {
  const say = letterWords.file;
  const missing = () => html`<h1>${say.missing}</h1><p>${say.missingHow}</p>
    <p><a class="button primary" href="#open">${letterWords.astray.openFile}</a></p>`;
  return among(async (app) => {
    const keeper = await Keeper.open(id);
    return keeper ? keeperScreen(app, keeper, []) : missing;
  });
}

export function openCheck(galaxy: string | undefined): Opener {
  return among((app) => checkScreen(app, galaxy));
}

export function openValue(value: Galaxy | Letter | AnyFile): Opener {
  return among((app) => {
    if (value.type === "galaxy") return foundScreen(app, value);
    return value.type === "letter" ? takeIn(app, value) : importScreen(app, value);
  });
}

/** The address becomes the file's, so that a reload does not bring the letter again. */
async function takeIn(app: App, letter: Letter): Promise<Screen> {
  const [reader, ...others] = await readersOf(letter);
  if (!reader) return astrayScreen(app, letter);
  const delivery = await reader.take(letter);
  for (const other of others) await other.take(letter);
  history.replaceState(null, "", `#${fileFragment(reader.id)}`);
  return keeperScreen(app, reader, [delivery]);
}

async function astrayScreen(app: App, letter: Letter): Promise<Screen> {
  const [say, { from, to, title }] = [letterWords.astray, letter];
  const own = (await filesOf(letter.galaxy)).find(({ player }) => player)?.player;
  const forEmpire = (to: string) => (own ? say.otherEmpire(to, own) : say.noEmpire(to));
  const why = to ? forEmpire(to) : from ? say.noOrganiser : say.noGalaxy;
  return () => html`<div class="stack letter-page"><h1>${say.heading(from, to)}</h1>
    ${notice("warning", title ? `${say.ofGalaxy(title)} ${why}` : why)}<p>${say.how}</p>
    <div class="row">${button(say.copy, () => app.copy(linkTo(letter)), { primary: true })}
      <a class="button" href="#open">${say.openFile}</a></div></div>`;
}
