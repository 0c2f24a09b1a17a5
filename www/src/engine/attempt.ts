import { TurnwrightError } from "turnwright";

export type Attempt<T> = { value: T; error?: undefined } | { value?: undefined; error: TurnwrightError };

/** A call's result, or the engine's refusal of it. */
export function attempt<T>(call: () => T): Attempt<T> {
  try {
    return { value: call() };
  } catch (error) {
    if (error instanceof TurnwrightError) return { error };
    throw error;
  }
}

/** Remembers the last result, for as long as the arguments are the same objects. */
export function remembered<Args extends unknown[], T>(work: (...args: Args) => T): (...args: Args) => T {
  let last: { args: Args; result: T } | undefined;
  return (...args) => {
    if (!last || args.some((arg, index) => arg !== last?.args[index])) last = { args, result: work(...args) };
    return last.result;
  };
}
