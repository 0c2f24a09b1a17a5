/** Long calls, made in a worker so that typing never stalls. */

import { TurnwrightError } from "turnwright";
import { type CallName, call, engineFor } from "turnwright/engine";
import { type Attempt, attempt } from "./attempt.js";
import { type Loaded, loadedEngine } from "./load.js";

export interface Request {
  module: WebAssembly.Module;
  name: CallName;
  args: unknown[];
}
export type Reply =
  { progress: number } | { result: unknown } | { refusal: ConstructorParameters<typeof TurnwrightError>[0] };

/** Each engine's script, and a worker of it that has finished its call. */
const crews = new WeakMap<Loaded, { script: string; idle?: Worker }>();
/** A host's content security policy may forbid workers. Then the page does the work itself. */
let forbidden = false;

function crewOf(engine: Loaded) {
  const crew = crews.get(engine) ?? {
    script: URL.createObjectURL(new Blob([engine.workerSource], { type: "text/javascript" })),
  };
  crews.set(engine, crew);
  return crew;
}

function hire(engine: Loaded): Worker | undefined {
  if (forbidden) return undefined;
  const crew = crewOf(engine);
  const { idle } = crew;
  crew.idle = undefined;
  try {
    return idle ?? new Worker(crew.script);
  } catch {
    forbidden = true;
    return undefined;
  }
}

function rest(engine: Loaded, worker: Worker): void {
  const crew = crewOf(engine);
  crew.idle?.terminate();
  crew.idle = worker;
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
  ask(name: CallName, ...args: unknown[]): this {
    const asked = JSON.stringify([name, args]);
    if (asked === this.asked) return this;
    this.stop();
    Object.assign(this, { asked, running: true, progress: 0, error: undefined });
    const here = () => {
      if (this.asked === asked) this.finish(attempt(() => call<T>(name, args)));
    };
    const engine = loadedEngine(engineFor(args));
    const worker = engine && hire(engine);
    if (!worker) {
      setTimeout(here);
      return this;
    }
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (!("progress" in data)) rest(engine, worker);
      this.hear(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      forbidden = true;
      this.dismiss();
      here();
    };
    worker.postMessage({ module: engine.module, name, args } satisfies Request);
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
    this.worker = undefined;
    this.finish("result" in reply ? { value: reply.result as T } : { error: new TurnwrightError(reply.refusal) });
  }

  private finish({ value, error }: { value?: T; error?: TurnwrightError }): void {
    Object.assign(this, { value, error, running: false, progress: 1 });
    this.changed();
  }
}

/** One call, whose answer is wanted whatever happens meanwhile. */
export function inWorker<T>(name: CallName, ...args: unknown[]): Promise<Attempt<T>> {
  return new Promise((answer) => {
    const job = new Job<T>(() => {
      if (!job.running) answer(job.error ? { error: job.error } : { value: job.value as T });
    });
    job.ask(name, ...args);
  });
}
