/** What the front door says and shows of each game: the engine's facts, and a played turn as the board draws it. */

import { readFileSync } from "node:fs";
import { render } from "@lit-labs/ssr";
import { collectResultSync } from "@lit-labs/ssr/lib/render-result.js";
import { type BuildOptions, build } from "esbuild";
import { describeGame } from "../pkg/src/calls.js";
import type { GameId } from "../pkg/src/types.js";
import { FULL } from "./engines.js";

/** Turns that bots played, as links, which open the same whatever becomes of the bots. */
const TURNS: Record<GameId, { link: string; hexes: string[] }> = JSON.parse(readFileSync("www/covers.json", "utf8"));

/** A picture in an `<img>` gets nothing from the page around it. */
const SURROUNDINGS = `:root{--ink:#23262e;--panel:#fffdf8;font-family:system-ui,sans-serif;text-anchor:middle}`;

/** Browsers have it, and Node 20 has not. */
const GROUP_BY = `Map.groupBy ??= (items, keyOf) =>
  items.reduce((groups, item) => groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]), new Map());`;

type Painter = { coverOf(game: GameId, link: string, hexes: string[]): { drawing: unknown; styles: string[] } };

/** The page's own drawing code, running here on the full engine. */
async function painter(options: BuildOptions): Promise<Painter> {
  const contents = `import { readFileSync } from "node:fs";
    import { startNow } from "turnwright/engine";
    import * as binding from ${JSON.stringify(FULL.binding)};
    ${GROUP_BY}
    startNow("full", binding, readFileSync(${JSON.stringify(FULL.binding.replace(/\.js$/, "_bg.wasm"))}));
    export { coverOf } from "./www/src/screens/front/covers.ts";`;
  const stdin = { contents, resolveDir: "." };
  const { outputFiles } = await build({ ...options, stdin, platform: "node", format: "esm", write: false });
  // Without a name, an error's trace would quote the whole module at each line.
  const code = `${outputFiles[0]?.text}//# sourceURL=covers.js`;
  return import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);
}

function picture({ coverOf }: Painter, game: GameId): string {
  const { drawing, styles } = coverOf(game, TURNS[game].link, TURNS[game].hexes);
  // A picture has no use for the marks by which lit would find its parts again.
  const markup = collectResultSync(render(drawing)).replace(/<!--.*?-->|<\?>/g, "");
  const used = [...new Set(styles)].filter((text) => /\.(board-backdrop|\w+-board|\w+-cover)\b/.test(text));
  const style = `<style><![CDATA[${SURROUNDINGS}${used.join("")}]]></style>`;
  return markup.replace(/<svg([^>]*)>/, (_, rest) => `<svg xmlns="http://www.w3.org/2000/svg"${rest}>${style}`);
}

/** As `built:covers` declares them. */
export async function covers(options: BuildOptions) {
  const paints = await painter(options);
  return describeGame().map((about) => {
    const game = about.id as GameId;
    const { summary, minPlayers, maxPlayers } = describeGame(game);
    const inBulgarian = describeGame(game, { language: "bg" }).summary;
    return { game, summary: { en: summary, bg: inBulgarian }, minPlayers, maxPlayers, picture: picture(paints, game) };
  });
}
