/** Reading files in any editor's encoding, and writing them so that a failure leaves the old one whole. */

import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { refusal } from "../error.js";
import { decodeFile, parseFile, TurnwrightError } from "../node.js";

/** Puts the file's name in front of what the engine says about its content. */
export function about<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof TurnwrightError) error.message = `${file === "-" ? "standard input" : file}: ${error.message}`;
    throw error;
  }
}

function checkIsFile(file: string): void {
  if (!existsSync(file)) throw refusal("no-such-file", `There is no file ${file}.`);
  if (statSync(file).isDirectory()) throw refusal("no-such-file", `${file} is a folder, not a file.`);
}

export function readText(file: string): string {
  if (file !== "-") checkIsFile(file);
  const { text, doubt } = about(file, () => decodeFile(readFileSync(file === "-" ? 0 : file)));
  if (doubt) console.error(`turnwright: ${file}: ${doubt}`);
  return text;
}

/** The value in a file, or in a link that is given in its place. */
export function readValue(source: string): unknown {
  if (/(state|packed)=/.test(source) && (source.length > 255 || !existsSync(source))) return parseFile(source);
  const text = readText(source);
  return about(source, () => parseFile(text));
}

/** Hands a finished copy of `value`, beside `file`, to `put`. Game files hold secrets, so a new one is its owner's alone. */
function staged(file: string, value: unknown, mode: number, put: (copy: string) => void): void {
  const copy = `${file}.${process.pid}.tmp`;
  const descriptor = openSync(copy, "wx", mode);
  try {
    writeFileSync(descriptor, `${JSON.stringify(value)}\n`);
    fsyncSync(descriptor);
    closeSync(descriptor);
    put(copy);
  } finally {
    rmSync(copy, { force: true });
  }
}

export function createFile(file: string, value: unknown): void {
  if (existsSync(file))
    throw refusal("file-exists", `${file} exists already, and is left as it is. Choose another name.`);
  staged(file, value, 0o600, (copy) => copyFileSync(copy, file, constants.COPYFILE_EXCL));
}

/** Replaces a file with what `change` makes of its value. Nothing else may change it meanwhile. */
export function changeFile<T>(file: string, change: (value: unknown) => T): T {
  checkIsFile(file);
  const real = realpathSync(file);
  const lock = `${real}.lock`;
  if (existsSync(lock))
    throw refusal("file-locked", `Another command is changing ${file}. If none is, delete ${lock}.`);
  closeSync(openSync(lock, "wx"));
  try {
    const changed = change(readValue(file));
    staged(real, changed, statSync(real).mode, (copy) => renameSync(copy, real));
    return changed;
  } finally {
    rmSync(lock);
  }
}
