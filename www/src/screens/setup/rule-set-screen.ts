/** What a link to a GM's own rules opens. */

import { html } from "lit-html";
import type { RuleSet } from "turnwright";
import { showInAddress } from "../../store/address.js";
import { rulesAddress } from "../../store/rules-address.js";
import { button } from "../../ui/fields.js";
import { ownRulesWords } from "../../words/own-rules.js";
import { signUpWords } from "../../words/sign-up.js";
import type { App, Screen } from "../frame/app.js";
import { ownRulesView } from "../parts/own-rules.js";
import { RuleSets } from "./rule-sets.js";
import { setupScreen } from "./screen.js";

export function ruleSetScreen(app: App, set: RuleSet): Screen {
  const { game, name, houseRules } = set;
  const sets = new RuleSets(app, game);
  app.section = "games";
  if (location.hash === "#open") showInAddress(set);
  const start = () => {
    history.pushState(null, "", `#new=${game}`);
    app.visit(Promise.resolve(() => setupScreen(app, game, { houseRules })));
  };
  return () => {
    const context = app.context(game, houseRules);
    const { description, language } = context;
    app.played = set;
    const say = ownRulesWords[language].sets;
    const isKept = sets.all.some((other) => other.name === name && sets.holds(other, houseRules));
    return html`<div class="stack rule-set"><div><p class="hint">${say.kicker(description.name)}</p><h1>${name}</h1></div>
      <p>${description.summary} <a href=${rulesAddress(set, context)}>${signUpWords[language].howToPlay}</a></p>
      <section class="card stack"><h2>${say.whatDiffers}</h2>${ownRulesView(houseRules, context)}</section>
      <div class="row">${button(say.start, start, { primary: true })}
        ${button(isKept ? say.saved : say.keep, () => sets.save(set), { disabled: isKept })}</div></div>`;
  };
}
