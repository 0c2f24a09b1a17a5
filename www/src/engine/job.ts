/** Long calls, made in a worker so that typing never stalls. */

import { TurnwrightError } from "turnwright";
import { call } from "turnwright/engine";
import { attempt } from "./attempt.js";
import { compiledEngine } from "./load.js";

export interface Request {
  module: WebAssembly.Module;
  name: string;
  args: unknown[];
}
export type Reply =
  { progress: number } | { result: unknown } | { refusal: { code: string; path: string; message: string } };

let idle: Worker | undefined;
let script: string | undefined;
/** A host's content security policy may forbid workers. Then the page does the work itself. */
let forbidden = false;

function hire(): Worker | undefined {
  const worker = idle;
  idle = undefined;
  try {
    script ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    return worker ?? (forbidden ? undefined : new Worker(script));
  } catch {
    forbidden = true;
    return undefined;
  }
}

/** The latest answer to a call whose arguments keep changing. */
export class Job<T> {
  /** While `running`, this is still the answer to the previous arguments. */
  value: T | undefined;
  error: TurnwrightError | undefined;
  running = false;
  /** From 0 to 1. */
  progress = 0;
  private asked = "";
  private worker: Worker | undefined;

  constructor(private readonly changed: () => void) {}

  /** Starts the call, dropping the one under way. The same call again does nothing, so this may be called while drawing. */
  ask(name: "advise" | "battleOdds", ...args: unknown[]): this {
    const asked = JSON.stringify([name, args]);
    if (asked === this.asked) return this;
    this.stop();
    Object.assign(this, { asked, running: true, progress: 0, error: undefined });
    const here = () => {
      if (this.asked === asked) this.finish(attempt(() => call<T>(name, args)));
    };
    const module = compiledEngine();
    const worker = module && hire();
    if (!worker) {
      setTimeout(here);
      return this;
    }
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      forbidden = true;
      this.dismiss();
      here();
    };
    worker.postMessage({ module, name, args } satisfies Request);
    return this;
  }

  /** Drops the call under way, if there is one. */
  stop(): void {
    this.dismiss();
    this.asked = "";
    this.running = false;
  }

  private dismiss(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
  }

  private hear(reply: Reply): void {
    if ("progress" in reply) {
      this.progress = reply.progress;
      this.changed();
      return;
    }
    idle?.terminate();
    [idle, this.worker] = [this.worker, undefined];
    this.finish("result" in reply ? { value: reply.result as T } : { error: new TurnwrightError(reply.refusal) });
  }

  private finish({ value, error }: { value?: T; error?: TurnwrightError }): void {
    Object.assign(this, { value, error, running: false, progress: 1 });
    this.changed();
  }
}
