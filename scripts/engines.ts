/** The engines that the Makefile has built: the full one, and for each game a calculator's and an embedded game's. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { describeGame } from "../pkg/src/calls.js";
import { startNow } from "../pkg/src/engine.js";
import * as binding from "../pkg/src/generated/full/turnwright.js";

export interface Engine {
  /** `full`, `links`, or a game's id. */
  name: string;
  /** The path of its bindings. */
  binding: string;
  wasm: Buffer;
  /** The wasm's name on the site, which changes with its content. */
  file: string;
}

export function shortHash(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 10);
}

function engine(name: string, stem: string, built = name): Engine {
  const folder = resolve("pkg/src/generated", built);
  const wasm = readFileSync(`${folder}/turnwright_bg.wasm`);
  return { name, binding: `${folder}/turnwright.js`, wasm, file: `${stem}-${shortHash(wasm)}.wasm` };
}

export const FULL = engine("full", "full");
startNow("full", binding, new Uint8Array(FULL.wasm));

export const CALCULATORS = describeGame().map(({ id }) => engine(id, `battles-${id}`));
const story = (name: string) => engine(name, `story-${name}`, `story-${name}`);
export const STORIES = ["links", ...CALCULATORS.map(({ name }) => name)].map(story);

const inBulgarian = describeGame(null, { language: "bg" });
export const GAME_NAMES = Object.fromEntries(
  describeGame().map(({ id, name }, index) => [id, { en: name, bg: inBulgarian[index]?.name }]),
);
