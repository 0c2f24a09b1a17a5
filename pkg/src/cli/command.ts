/** What the commands have in common. */

import type { ParseArgsConfig } from "node:util";
import type { Language, Markup } from "../node.js";

export const EXIT = { faulty: 1, refused: 2 };

export type Values = Record<string, string | boolean | (string | boolean)[] | undefined>;

export interface Outcome {
  text: string;
  /** What --json prints. */
  value?: unknown;
  exit?: number;
}

export interface Command {
  summary: string;
  help: string;
  /** The least and the most. */
  operands: [number, number];
  options: NonNullable<ParseArgsConfig["options"]>;
  run(operands: string[], values: Values): Outcome | Promise<Outcome>;
}

export class UsageError extends Error {
  readonly code = "usage";
}

export const TEXT = { type: "string" } as const;
export const TEXTS = { type: "string", multiple: true } as const;
export const FLAG = { type: "boolean" } as const;

export function text(values: Values, name: string): string | undefined {
  return values[name] as string | undefined;
}

export function wording(values: Values): { format?: Markup; language?: Language } {
  return { format: values.format as Markup, language: values.language as Language };
}

export function rolls(values: Values): number[] | undefined {
  const given = text(values, "rolls")
    ?.split(/[\s,]+/)
    .filter(Boolean);
  const wrong = given?.find((roll) => !/^\d+$/.test(roll));
  if (wrong) throw new UsageError(`--rolls takes whole numbers with commas between, not "${wrong}".`);
  return given?.map(Number);
}

/** The names and values of `flank=wing` and `startingPrices.food=2`. `taker` is the option or the word that they follow. */
export function settings(taker: string, given: string[]): [string, string][] {
  return given.map((setting) => {
    const [, name, value = ""] = /^([\w-]+(?:\.[\w-]+)*)=(.*)$/.exec(setting) ?? [];
    if (!name) throw new UsageError(`${taker} takes NAME=VALUE, not "${setting}".`);
    return [name, value];
  });
}
