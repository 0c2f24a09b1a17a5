/** Builds the site into www/dist. `--quick` is for unoptimised engines: it hardly compresses, and checks no size. */

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { builtModules, classicScript, guestScript, type Split, splitModules } from "./bundle.js";
import { CALCULATORS, type Engine, FULL, STORIES, shortHash } from "./engines.js";
import { checkSizes } from "./sizes.js";

type Files = Map<string, Uint8Array>;

const OUT = process.env.SITE_DIR ?? "www/dist";
const ARCHIVE = "turnwright-embed.zip";
/** The engine of release 0.1.0, which cached copies of its turnwright.js still ask for. */
const RELEASED_ENGINE = /^battles-[0-9a-f]{10}\.wasm$/;
/** A post that shows both elements, and the game that it tells of. */
const DEMONSTRATION = ["demonstration.html", "demonstration.txt"];
const isQuick = process.argv.includes("--quick");

const bytes = (text: string) => Buffer.from(text);
const published = (name: string) => readFileSync(`www/public/${name}`);
const wasmOf = (engines: Engine[]) => engines.map(({ file, wasm }) => [file, wasm] as const);

/** As www/src/engine/release.ts reads it. */
function releaseOf(modules: Split, engines: Engine[]) {
  const needs = engines.map(({ name, file }) => {
    const screen = name === FULL.name ? "www/src/site/values.ts" : `www/src/games/${name}/battle.ts`;
    return [name, { wasm: file, scripts: modules.needed(`built:${name}`, screen) }] as const;
  });
  return { entry: modules.entry, needs: Object.fromEntries(needs) };
}

/** The files that each game's first answer needs. */
function firstAnswers({ needs }: ReturnType<typeof releaseOf>, ...common: string[]) {
  return CALCULATORS.map(({ name, file }) => ({
    game: name,
    names: [...common, file, ...(needs[name]?.scripts ?? [])],
  }));
}

/** All that a blog needs. */
async function buildEmbedding() {
  const modules = await splitModules("www/src/embed/main.ts", "embed", CALCULATORS);
  const story = await splitModules("www/src/embed/game.ts", "game", STORIES);
  const game = { entry: story.entry, needs: {} };
  const release = { ...releaseOf(modules, CALCULATORS), game };
  const loader = async (SITE_PAGE: string) =>
    bytes(await guestScript("www/src/embed/loader.ts", { RELEASE: release, SITE_PAGE }));
  const files: Files = new Map([
    ["turnwright.js", await loader("")],
    ["turnwright-frame.js", bytes(await guestScript("www/src/embed/frame.ts"))],
    ["turnwright.json", bytes(JSON.stringify(release))],
    ["embed.html", published("embed.html")],
    ...modules.files,
    ...story.files,
    ...wasmOf([...CALCULATORS, ...STORIES]),
  ]);
  // Where these files lie without the site, their iframe page stands in for it.
  const alone: Files = new Map([...files, ["turnwright.js", await loader("embed.html")]]);
  const stories = STORIES.slice(1).map(({ name, file }) => {
    const scripts = story.needed("built:links", `built:${name}`, `www/src/games/${name}/campaign.ts`);
    return { game: name, names: ["turnwright.js", STORIES[0]?.file ?? "", file, ...scripts] };
  });
  return {
    files,
    alone,
    stories,
    answers: firstAnswers(release, "embed.html", "turnwright.js", "turnwright-frame.js"),
  };
}

function page(links: string[], scripts: string[]): Buffer {
  const frame = readFileSync("www/index.html", "utf8");
  return bytes(frame.replace("<!-- links -->", links.join("\n")).replace("<!-- scripts -->", () => scripts.join("\n")));
}

/** All that the site's own pages load. */
async function buildSite() {
  const engines = [FULL, ...CALCULATORS];
  const modules = await splitModules("www/src/site/main.ts", "site", engines);
  const release = releaseOf(modules, engines);
  const front = ["index.html", "start.js", ...modules.needed("www/src/screens/front/screen.ts")];
  const links = [
    '<link rel="icon" href="icon.svg">',
    '<link rel="manifest" href="manifest.webmanifest">',
    '<link rel="apple-touch-icon" href="icon-192.png">',
    '<script src="start.js" defer></script>',
    ...modules.needed().map((name) => `<link rel="modulepreload" href="${name}">`),
  ];
  const assets = ["icon.svg", "icon-192.png", "manifest.webmanifest"];
  const files: Files = new Map([
    ["index.html", page(links, [])],
    ["start.js", bytes(await classicScript("www/src/site/start.ts", { RELEASE: release }))],
    ...assets.map((name) => [name, published(name)] as const),
    ...modules.files,
    ...wasmOf(engines),
  ]);
  const answers = firstAnswers(release, "index.html", "start.js", ...assets);
  return { files, answers: [...answers, { game: "the front door", names: [...front, ...assets] }] };
}

async function serviceWorker(files: Files): Promise<Buffer> {
  const integrity = (content: Uint8Array) => `sha256-${createHash("sha256").update(content).digest("base64")}`;
  const FILES = Object.fromEntries([...files].map(([name, content]) => [name, integrity(content)]));
  const VERSION = shortHash(JSON.stringify(FILES));
  return bytes(await classicScript("www/worker/service-worker.ts", { FILES, VERSION }));
}

/** `file://` allows neither modules nor `fetch`, so this page holds one classic script, and each file as text. */
async function singleFile(held: Files): Promise<Buffer> {
  const block = ([name, content]: [string, Uint8Array]) =>
    `<script type="text/plain" data-file="${name}">${gzipSync(content, { level: isQuick ? 1 : 9 }).toString("base64")}</script>`;
  const script = await classicScript("www/src/site/single.ts", {}, builtModules([FULL]));
  const icon = `<link rel="icon" href="data:image/svg+xml;base64,${published("icon.svg").toString("base64")}">`;
  const source = `data:text/javascript;charset=utf-8;base64,${bytes(script).toString("base64")}`;
  return page([icon], [...[...held].map(block), `<script src="${source}"></script>`]);
}

function write(files: Files): void {
  mkdirSync(OUT, { recursive: true });
  const outdated = readdirSync(OUT).filter((name) => !RELEASED_ENGINE.test(name));
  for (const name of outdated) rmSync(`${OUT}/${name}`, { recursive: true });
  for (const [name, content] of files) writeFileSync(`${OUT}/${name}`, content);
}

const [embedding, site] = await Promise.all([buildEmbedding(), buildSite()]);
const archive = zipSync(Object.fromEntries(embedding.alone), { level: isQuick ? 0 : 9 });
const all: Files = new Map([
  ...embedding.files,
  ...site.files,
  [ARCHIVE, archive],
  ...DEMONSTRATION.map((name) => [name, published(name)] as const),
  ["service-worker.js", await serviceWorker(site.files)],
  ["turnwright.html", await singleFile(new Map<string, Uint8Array>([...wasmOf([FULL]), [ARCHIVE, archive]]))],
]);
write(all);
if (!isQuick)
  checkSizes(all, {
    site: site.answers,
    blog: embedding.answers,
    stories: embedding.stories,
    offline: [...site.files.keys()],
  });
