// Running programs in scratch folders.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { ROOT } from "./server.mjs";

const folders = [];
after(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A new folder with these files in it. Objects are written as JSON. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "turnwright-"));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(
      join(folder, name),
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
  }
  return folder;
}

export function run(cwd, program, args, options = {}) {
  return spawnSync(program, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 30, ...options });
}

/** What a program that must succeed prints. */
export function output(cwd, program, args, options) {
  const { status, stdout, stderr, error } = run(cwd, program, args, options);
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${error ?? ""}${stdout?.slice(-2000)}${stderr?.slice(-4000)}`);
  return stdout;
}

export const COMMAND = join(ROOT, "pkg/dist/cli/main.js");
