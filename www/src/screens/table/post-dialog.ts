/** The post of the last turn, or of the game's start, for any forum, and its map. */

import { html } from "lit-html";
import { renderPosts, type State, type Update } from "turnwright";
import { linkTo, siteLink } from "../../store/address.js";
import { kept } from "../../store/kept.js";
import { rulesFragment } from "../../store/rules-address.js";
import { tableWords } from "../../words/table.js";
import type { App, Screen } from "../frame/app.js";
import { linkRow } from "../frame/link-row.js";
import { downloadValue } from "../parts/export.js";
import { mapButtons, mapPicture } from "../parts/map-picture.js";
import { postsPanel } from "../parts/posts-panel.js";
import { positionIn } from "../seat/history.js";

export function postDialog(app: App, shown: State | Update): Screen {
  const [view, link] = [positionIn(shown), linkTo(shown)];
  const links = { link, positionLink: "next" in shown ? linkTo(view) : undefined };
  const postsView = postsPanel(app, {
    link,
    slot: kept.posting(view),
    render: (destination) => renderPosts(shown, { destination, ...links, rulesLink: siteLink(rulesFragment(view)) }),
    download: () => downloadValue(view, `before-turn-${view.turn}`, shown),
  });

  return () => {
    const context = app.context(view.game, view.houseRules);
    const say = tableWords[context.language];
    return html`<div class="stack table-post"><h2>${"next" in shown ? say.postTurn(shown.report.turn) : say.postGame}</h2>
      ${postsView()}${linkRow(app, say.linkForAll, link)}${mapPicture(shown)}${mapButtons(shown, context)}</div>`;
  };
}
