/** The page's sources as scripts. www/src/engine/build.d.ts declares the constants and the `built:` modules made here. */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin, transform } from "esbuild";
import { describeGame } from "../pkg/src/calls.js";
import type { GameId } from "../pkg/src/types.js";
import { covers } from "./covers.js";
import { CALCULATORS, type Engine, GAME_NAMES } from "./engines.js";
import { rulebook } from "./manual.js";

const SITE_URL = process.env.SITE_URL?.replace(/\/?$/, "/").replace(/^\/$/, "") ?? "";
const json = JSON.stringify;

/** The source of each `built:` module. */
type Modules = Record<string, () => string | Promise<string>>;

function plugin(modules: Modules): Plugin {
  return {
    name: "turnwright",
    setup(bundler) {
      bundler.onResolve({ filter: /^built:/ }, ({ path }) => ({
        path: path.slice("built:".length),
        namespace: "built",
      }));
      bundler.onLoad({ filter: /./, namespace: "built" }, async ({ path }) => ({
        contents: await modules[path]?.(),
        resolveDir: ".",
      }));
      bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: (await transform(readFileSync(path), { loader: "css", minify: true })).code,
        loader: "text",
      }));
    },
  };
}

function options(modules: Modules, constants: Record<string, unknown>) {
  const defined = Object.entries({ SITE_URL, GAME_NAMES, ...constants });
  return {
    tsconfig: "www/tsconfig.json",
    bundle: true,
    target: "es2022",
    minify: true,
    charset: "utf8",
    legalComments: "eof",
    write: false,
    plugins: [plugin(modules)],
    define: Object.fromEntries(defined.map(([name, value]) => [name, json(value)])),
  } as const satisfies BuildOptions;
}

/** One classic script, with all that it imports inside it. */
export async function classicScript(entry: string, constants = {}, modules: Modules = {}): Promise<string> {
  const { outputFiles } = await build({ ...options(modules, constants), entryPoints: [entry], format: "iife" });
  return outputFiles[0]?.text ?? "";
}

/**
 * A script for other people's pages, whose cache plugins may join it to their own. It is ASCII, as their encoding may be
 * any, and its "use strict" stays inside it.
 */
export async function guestScript(entry: string, constants = {}): Promise<string> {
  const { outputFiles } = await build({ ...options({}, constants), entryPoints: [entry], charset: "ascii" });
  return `;(()=>{${outputFiles[0]?.text}})();\n`;
}

let drawn: Promise<unknown> | undefined;

/** Drawn once, for all the bundles that have the front door. */
async function coversModule(): Promise<string> {
  drawn ??= covers(options(builtModules([]), {}));
  return `export const COVERS = ${json(await drawn)};`;
}

/** The `built:` modules of a bundle that can load these engines. */
export function builtModules(engines: Engine[]): Modules {
  const builds = engines.map(
    ({ name, file }) => `${name}: { file: ${json(file)}, load: () => import("built:${name}") }`,
  );
  const manuals = CALCULATORS.map(({ name }) => `${name}: () => import("built:manual-${name}")`);
  const modules: Modules = {
    engines: () => `export const BUILDS = { ${builds.join()} };`,
    covers: coversModule,
    manuals: () => `export const MANUALS = { ${manuals.join()} };`,
  };
  for (const { name, binding } of engines) {
    const exported = `export * as binding from ${json(binding)};`;
    const worker = () => classicScript("www/src/engine/worker.ts", {}, { binding: () => exported });
    modules[name] = async () => `${exported} export const workerSource = ${json(await worker())};`;
  }
  for (const { name } of CALCULATORS) {
    modules[`manual-${name}`] = () =>
      `export const books = ${json(rulebook(name))}, author = ${json(describeGame(name as GameId).author)};`;
  }
  return modules;
}

export interface Split {
  files: Map<string, Uint8Array>;
  entry: string;
  /** The files that the entry and these lazily imported sources need between them. */
  needed(...sources: string[]): string[];
}

/** An entry as modules, cut at each `import()`. */
export async function splitModules(entry: string, stem: string, engines: Engine[]): Promise<Split> {
  const { outputFiles, metafile } = await build({
    ...options(builtModules(engines), {}),
    entryPoints: [entry],
    format: "esm",
    splitting: true,
    metafile: true,
    outdir: ".",
    entryNames: `${stem}-[hash]`,
    chunkNames: `${stem}-[name]-[hash]`,
  });
  return {
    files: new Map(outputFiles.map(({ path, contents }) => [basename(path), contents])),
    entry: outputOf(entry, metafile),
    needed: (...sources) =>
      withImports(
        [entry, ...sources].map((source) => outputOf(source, metafile)),
        metafile,
      ),
  };
}

function outputOf(source: string, { outputs }: Metafile): string {
  const name = Object.keys(outputs).find((name) => outputs[name]?.entryPoint === source);
  if (!name) throw new Error(`No module starts at ${source}.`);
  return name;
}

function withImports(names: string[], { outputs }: Metafile): string[] {
  const found = new Set(names);
  for (const name of found) {
    for (const { path, kind } of outputs[name]?.imports ?? []) {
      if (kind === "import-statement") found.add(path);
    }
  }
  return [...found];
}
