/** What a link shows when it holds no more than a report, or does not open. */

import { html } from "lit-html";
import type { Report, TurnwrightError } from "turnwright";
import { errorNotice } from "../../ui/notices.js";
import { homeWords } from "../../words/home.js";
import type { App, Screen } from "../frame/app.js";
import { linkedReport } from "../parts/rule-link.js";

export function reportScreen(app: App, report: Report): Screen {
  app.prefer(report.language);
  return () => html`<h1>${homeWords[app.words.language].report}</h1>
    <div class="card">${linkedReport(report, report.viewer ?? null, app.words)}</div>`;
}

export function refusalScreen(app: App, error: TurnwrightError | undefined): Screen {
  return () => {
    const say = homeWords[app.words.language];
    return html`<h1>${say.refused}</h1>${errorNotice(error, app.words)}
      <p><a href="#open">${say.pasteInstead}</a>${say.whyPaste}</p>`;
  };
}
