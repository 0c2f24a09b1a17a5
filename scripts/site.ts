/** Builds the site into www/dist. `--quick` leaves the engine unpacked, and skips the size limits. */

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, type Plugin, transform } from "esbuild";
import { minify } from "terser";
import { manualSection } from "./manual.js";
import { checkSizes } from "./sizes.js";

type Engine = "full" | "battles";

const OUT = process.env.SITE_DIR ?? "www/dist";
const isQuick = process.argv.includes("--quick");
const siteUrl = process.env.SITE_URL?.replace(/\/?$/, "/").replace(/^\/$/, "") ?? "";
const files = new Map<string, Buffer>();

const hash = (content: Buffer | string, encoding: "hex" | "base64") =>
  createHash("sha256").update(content).digest(encoding);

/** Adds a file under a name that changes with its content. */
function addHashed(name: string, content: Buffer): string {
  const hashed = name.replace(".", `-${hash(content, "hex").slice(0, 10)}.`);
  files.set(hashed, content);
  return hashed;
}

function packed(input: Buffer): Buffer {
  return execFileSync("cargo", ["run", "--locked", "--quiet", "--example", "pack", "--features", "schema"], { input });
}

function sources(engine: Engine): Plugin {
  return {
    name: "sources",
    setup(bundler) {
      bundler.onResolve({ filter: /generated\/full\/turnwright\.js$/ }, () => ({
        path: resolve(`pkg/src/generated/${engine}/turnwright.js`),
      }));
      // lit-html lists its version in a global, and a blog's globals are not ours to add to.
      bundler.onLoad({ filter: /lit-html\.js$/ }, ({ path }) => ({
        contents: readFileSync(path, "utf8").replace(/\w+\.litHtmlVersions\?\?=/, ""),
      }));
      bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: (await transform(readFileSync(path), { loader: "css", minify: true })).code,
        loader: "text",
      }));
      // A line break and its indent mean no more to HTML than one space does.
      bundler.onLoad({ filter: /www\/src\/.*\.ts$/ }, ({ path }) => ({
        contents: readFileSync(path, "utf8").replace(/\n +/g, "\n"),
        loader: "ts",
      }));
    },
  };
}

async function bundle(entry: string, engine: Engine, constants: Record<string, unknown> = {}): Promise<Buffer> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    tsconfig: "www/tsconfig.json",
    bundle: true,
    format: "iife",
    target: "es2022",
    minify: true,
    charset: "utf8",
    legalComments: "eof",
    write: false,
    plugins: [sources(engine)],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  });
  const code = outputFiles[0]?.text ?? "";
  // Terser takes seconds, and another 4% off.
  return Buffer.from(isQuick ? code : ((await minify(code, { ecma: 2020, compress: { passes: 2 } })).code ?? code));
}

async function script(entry: string, engine: Engine, constants: Record<string, unknown>): Promise<Buffer> {
  const worker = await bundle("www/src/engine/worker.ts", engine);
  return bundle(entry, engine, { SITE_URL: siteUrl, WORKER_SOURCE: worker.toString(), ...constants });
}

/** The page with its script and every file that it can hand out inside it. */
function singleFile(page: string, app: Buffer, held: string[]): string {
  const blocks = held.map(
    (name) => `<script type="text/plain" data-file="${name}">${files.get(name)?.toString("base64")}</script>`,
  );
  const inlined = app.toString().replace(/<(?=\/?script|!--)/gi, "\\x3c");
  return page
    .replace(/ *<link rel="(manifest|apple-touch-icon)".*\n/g, "")
    .replace("icon.svg", `data:image/svg+xml;base64,${files.get("icon.svg")?.toString("base64")}`)
    .replace('<script src="app.js"></script>', () => `${blocks.join("\n")}\n<script>${inlined}</script>`);
}

for (const name of readdirSync("www/public")) files.set(name, readFileSync(`www/public/${name}`));
const wasm = (engine: Engine) => readFileSync(`pkg/src/generated/${engine}/turnwright_bg.wasm`);
const battles = addHashed("battles.wasm", wasm("battles"));
const withManual = Buffer.concat([wasm("full"), manualSection()]);
const full = isQuick ? addHashed("full.wasm", withManual) : addHashed("full.wasm.lzma", packed(withManual));

// A blog's page may be in any encoding, and a script without a byte order mark is read in the page's.
const embed = await script("www/src/embed/main.ts", "battles", { WASM_FILE: battles });
files.set("turnwright.js", Buffer.concat([Buffer.from("\ufeff"), embed]));
const embedFiles = ["turnwright.js", "embed.html", battles];

const app = await script("www/src/site/main.ts", "full", { WASM_FILE: full, EMBED_FILES: embedFiles });
const page = String(files.get("index.html"));
files.set("index.html", Buffer.from(page.replace("app.js", addHashed("app.js", app))));

// The site's own pages never load the files for blogs, so its visitors are not made to download them.
const own = [...files].filter(([name]) => !embedFiles.includes(name));
const hashes = Object.fromEntries(own.map(([name, content]) => [name, `sha256-${hash(content, "base64")}`]));
const version = hash(JSON.stringify(hashes), "hex").slice(0, 10);
files.set(
  "service-worker.js",
  await bundle("www/worker/service-worker.ts", "full", { FILES: hashes, VERSION: version }),
);

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
for (const [name, content] of files) writeFileSync(`${OUT}/${name}`, content);
writeFileSync(`${OUT}/turnwright.html`, singleFile(page, app, [full, ...embedFiles]));

if (!isQuick) checkSizes(files, embedFiles);
