/** Embed, for any screen that shows a position or a turn. The dialog's code is fetched when it is pressed. */

import { button } from "../../ui/fields.js";
import { sharingWords } from "../../words/sharing.js";
import type { App, Screen } from "../frame/app.js";
import { loadingView, unreachableView } from "../frame/view.js";
import type { Shown } from "./published.js";

export function embedButton(app: App, shown: () => Shown) {
  const open = async () => {
    let dialog: Screen = () => loadingView(app.words);
    app.openDialog(() => dialog());
    const loaded = await import("./offer.js").catch(() => undefined);
    dialog = loaded ? loaded.storyDialog(app, shown()) : () => unreachableView(app.words);
    app.redraw();
  };
  return button(sharingWords[app.words.language].embed, open);
}
