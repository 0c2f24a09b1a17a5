// The package and the crate, as other projects get them.

import assert from "node:assert/strict";
import { cpSync, existsSync, lstatSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { launch } from "../support/browser.mjs";
import { ROOT, serve } from "../support/server.mjs";
import { output, scratch } from "../support/shell.mjs";

const tool = (name) => join(ROOT, "node_modules/.bin", name);
const env = { ...process.env, CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? join(ROOT, "target") };

const PROGRAM = `
import { init, newGame, resolveTurn, TurnwrightError, validateOrders, workBattle } from "turnwright";
await init();
const result = workBattle({ game: "galaxy2", attacker: "15 medics / 8 tanks / 7", defender: { columns: [{ battalions: 25, upgrade: "medics" }, { battalions: 10, upgrade: "bombers" }] } });
const left: number = result.survivors.defender.battalions;
const state = newGame({ game: "hive", seed: "1", players: [{ name: "Rome" }, { name: "Carthage" }] });
const { ok } = validateOrders(state, "Rome", "buy 1 army at capitol");
const next = resolveTurn(state, [{ player: "Rome", orders: "buy 1 army at capitol" }]);
let refused = "";
try {
  // @ts-expect-error: the types know the upgrades
  workBattle({ game: "galaxy2", attacker: "1", defender: { columns: [{ battalions: 1, upgrade: "lasers" }] } });
} catch (error) {
  if (error instanceof TurnwrightError) refused = error.path;
}
console.log(left, ok, next.state.turn, refused);
`;
const PRINTED = "16 true 2 defender.columns[0].upgrade";

/** Installs the package into an empty strict TypeScript project, and runs the program there. */
function useInProject(source) {
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", types: [] };
  const project = scratch({
    "package.json": { type: "module" },
    "tsconfig.json": { compilerOptions },
    "program.ts": PROGRAM,
  });
  output(project, "npm", ["install", "--prefer-offline", source]);
  output(project, tool("tsc"), []);
  assert.equal(output(project, process.execPath, ["program.js"]).trim(), PRINTED);
  assert.match(output(project, "node_modules/.bin/turnwright", ["battle", "galaxy2", "9", "3"]), /The attacker wins/);
  return project;
}

/** The working tree as a repository of its own, with these further files. */
function repository(further) {
  const copy = scratch(further);
  const files = output(ROOT, "git", ["ls-files", "--cached", "--others", "--exclude-standard", "-z"]).split("\0");
  for (const file of files.filter((file) => file && existsSync(join(ROOT, file))))
    cpSync(join(ROOT, file), join(copy, file));
  const git = (...args) => output(copy, "git", ["-c", "user.name=test", "-c", "user.email=test@example.org", ...args]);
  git("init", "--quiet");
  git("add", "--all");
  git("commit", "--quiet", "--message=Copy");
  return copy;
}

test("the tarball is clean, and works on Node, through a bundler and as a plain module", async (t) => {
  // npm runs `prepare` on packing even with --ignore-scripts, and other tests are using the build.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const source = scratch({ "package.json": manifest });
  for (const file of manifest.files) cpSync(join(ROOT, file), join(source, file), { recursive: true });
  const tarball = join(source, output(source, "npm", ["pack", "--silent"]).trim());
  output(ROOT, tool("publint"), ["run", "--strict", tarball]);
  const project = useInProject(tarball);

  await build({
    entryPoints: [join(project, "program.js")],
    bundle: true,
    format: "esm",
    outfile: join(project, "bundle.js"),
  });
  const [host, browser] = await Promise.all([serve(project, "/"), launch()]);
  t.after(() => Promise.all([host.close(), browser.close()]));
  const imports = { turnwright: "/node_modules/turnwright/pkg/dist/index.js" };
  host.pages["/bundled.html"] = '<script type="module" src="bundle.js"></script>';
  host.pages["/plain.html"] =
    `<script type="importmap">${JSON.stringify({ imports })}</script><script type="module" src="program.js"></script>`;
  for (const name of ["bundled.html", "plain.html"]) {
    const page = await browser.newPage();
    const [printed] = await Promise.all([
      page.waitForEvent("console", (message) => message.type() === "log"),
      page.goto(host.url + name),
    ]);
    assert.equal(printed.text(), PRINTED, name);
  }
});

/** Runs the Makefile as it is, but hands it this tree's engine, which that Makefile has just taken minutes to build. */
const WITH_ENGINE = `package:
\tcp -r "${ROOT}/pkg/src/generated" pkg/src/
\t$(MAKE) -f Makefile -o pkg/src/generated/full/release.built -o pkg/src/generated/games.ts package
`;

test("an install from git builds the package", () => {
  useInProject(`git+file://${repository({ GNUmakefile: WITH_ENGINE })}`);
});

test("a global install from git leaves a command that outlives npm's clone", () => {
  const prefix = scratch();
  const source = `git+file://${repository({ GNUmakefile: WITH_ENGINE })}`;
  output(prefix, "npm", ["install", "--global", "--prefer-offline", "--prefix", prefix, source]);
  assert.ok(lstatSync(join(prefix, "lib/node_modules/turnwright")).isDirectory());
  assert.match(output(prefix, "bin/turnwright", ["battle", "galaxy2", "9", "3"]), /The attacker wins/);
});

test("the crate is a git dependency of a no_std project", () => {
  const project = scratch({
    "Cargo.toml": `[package]\nname = "host"\nedition = "2024"\n[dependencies]\nturnwright = { git = "file://${repository()}" }\n`,
    "Cargo.lock": readFileSync(join(ROOT, "Cargo.lock"), "utf8"),
    // If anything brought in std, its panic handler would clash with this one.
    "lib.rs": `#![no_std]
      use turnwright::games::galaxy2::{Galaxy2, battle::Battle};
      #[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! { loop {} }
      pub fn chance() -> turnwright::Result<f64> {
          Ok(turnwright::battle_odds::<Galaxy2>(Battle::new("9".parse()?, "3".parse()?), Default::default())?.attacker)
      }`,
  });
  mkdirSync(join(project, "src"));
  renameSync(join(project, "lib.rs"), join(project, "src/lib.rs"));
  const profiles = ["debug=false", "build-override.opt-level=2"].flatMap((setting) => [
    "--config",
    `profile.dev.${setting}`,
  ]);
  output(project, "cargo", ["check", "--quiet", "--target", "wasm32-unknown-unknown", ...profiles], { env });
});
