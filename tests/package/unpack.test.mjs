// The site's unpacker, against the library that packs.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { tsImport } from "tsx/esm/api";
import { ROOT } from "../support/server.mjs";

const { unpack } = await tsImport("../../www/src/site/unpack.ts", import.meta.url);
const SITE = join(ROOT, "www/dist");
const packed = readFileSync(
  join(
    SITE,
    readdirSync(SITE).find((name) => name.endsWith(".lzma")),
  ),
);

test("the site's engine unpacks to the package's, byte for byte, and then the manual", () => {
  const [engine, unpacked] = [readFileSync(join(ROOT, "pkg/dist/turnwright.wasm")), unpack(packed)];
  assert.ok(engine.equals(unpacked.subarray(0, engine.length)));
  const [manual] = WebAssembly.Module.customSections(new WebAssembly.Module(unpacked), "manual");
  assert.match(JSON.parse(Buffer.from(manual)).hive, /^<h1>Hive/);
});

test("a download that is cut short is reported as that", () => {
  assert.throws(() => unpack(packed.subarray(0, -100)), /cut short/);
});
