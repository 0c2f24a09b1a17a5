/** Founding an empire from a galaxy's link. */

import { html, nothing } from "lit-html";
import { type Founder, foundEmpire, type Galaxy, type Organiser, type Player, type TurnwrightError } from "turnwright";
import { attempt } from "../../engine/attempt.js";
import { fileFragment, filesOf } from "../../store/letters.js";
import { button, textField } from "../../ui/fields.js";
import { errorNotice, notice } from "../../ui/notices.js";
import { playerName } from "../../ui/players.js";
import { letterWords } from "../../words/en/letters.js";
import type { App, Screen } from "../frame/app.js";
import { ownRulesFold } from "../parts/own-rules.js";
import { howLink } from "./file-view.js";
import { handInReport, Keeper } from "./keeper.js";

const say = letterWords.found;

export async function foundScreen(app: App, galaxy: Galaxy): Promise<Screen> {
  const { players, title, houseRules, world } = galaxy.start;
  const founded = (await filesOf(galaxy.id)).filter(({ player }) => player);
  const organiser = (await Keeper.open<Organiser>(galaxy.id))?.file;
  const isFree = (name: string) =>
    founded.every(({ player }) => player !== name) && (name !== galaxy.organiser || !!organiser);
  const own = organiser && galaxy.organiser;
  let founder: Founder | undefined = own && isFree(own) ? { name: own } : undefined;
  let refusal: TurnwrightError | undefined;

  function change(next: Founder): void {
    [founder, refusal] = [next, undefined];
    app.redraw();
  }

  async function found(founder: Founder): Promise<void> {
    const source = organiser && founder.name === galaxy.organiser ? organiser : galaxy;
    const { value: file, error } = attempt(() => foundEmpire(source, founder));
    refusal = error;
    if (!file) return app.redraw();
    // Another tab may have founded it meanwhile, and a second founding would draw other dice.
    const [earlier] = (await filesOf(galaxy.id)).filter(({ player }) => player === file.player);
    if (earlier) return app.go(earlier.fragment);
    const keeper = await Keeper.adopt(file);
    await handInReport(keeper);
    app.go(fileFragment(keeper.id));
  }

  const choice = (player: Player) => html`<button type="button" aria-pressed=${player.name === founder?.name}
    ?disabled=${!isFree(player.name)} @click=${() => change({ name: player.name })}><b>${playerName(player)}</b>
    ${player.name === galaxy.organiser ? html`<small>${say.organisers}</small>` : nothing}</button>`;

  function namesView(founder: Founder) {
    const known = world.status.empires[players.findIndex(({ name }) => name === founder.name)];
    const { homeworld } = founder;
    const usual = {
      homeworld: known?.planets[0],
      army: homeworld ? `${homeworld} Guard` : known?.forces[0]?.name,
      fleet: homeworld ? `${homeworld} Fleet` : known?.forces[1]?.name,
    };
    const field = (key: keyof typeof usual) =>
      textField(
        say.names[key],
        founder[key] ?? "",
        (text) => change({ ...founder, [key]: text || undefined }),
        usual[key],
      );
    return html`<div class="fields">${field("homeworld")}${field("army")}${field("fleet")}</div>`;
  }

  return () => {
    const context = app.context("galaxy2", houseRules);
    const chosen = founder;
    const kept = founded.map(({ player = "", fragment }) =>
      notice("good", html`${say.yours(player)} <a href="#${fragment}">${say.goOn(player)}</a>`),
    );
    return html`<div class="stack letter-page"><div><p class="letter-kicker">${say.kicker}</p><h1>${title ?? letterWords.untitled}</h1></div>
      ${kept}<p>${say.about}</p>${ownRulesFold(houseRules, context)}
      <section class="card stack"><h2>${say.which}</h2>
        <div class="letter-choices" role="group" aria-label=${say.which}>${players.map(choice)}</div>
        ${chosen ? namesView(chosen) : nothing}${errorNotice(refusal, context)}
        <div class="row">${button(chosen ? say.found(chosen.name) : say.choose, () => chosen && found(chosen), { primary: true, disabled: !chosen })}
          ${howLink()}</div></section>
      <p class="hint">${say.elsewhere} <a href="#open">${say.openFile}</a>.</p></div>`;
  };
}
