/** Completes pkg/dist after tsc: the bindings, the wasm as a file and as a module, and the schemas. */

import { chmodSync, cpSync, readFileSync, writeFileSync } from "node:fs";

const wasm = readFileSync("pkg/src/generated/full/turnwright_bg.wasm");

cpSync("pkg/src/generated/full/turnwright.js", "pkg/dist/generated/full/turnwright.js");
cpSync("pkg/src/generated/schemas", "pkg/dist/schemas", { recursive: true });
writeFileSync("pkg/dist/turnwright.wasm", wasm);
writeFileSync("pkg/dist/inlined.js", `export const base64 = "${wasm.toString("base64")}";\n`);
chmodSync("pkg/dist/cli/main.js", 0o755);
