/** A simulation shared out among threads, each of which runs this same file. */

import { once } from "node:events";
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { added, NO_GAMES, type Tally } from "../balance.js";
import { type Setup, simulate, type Trial, TurnwrightError } from "../node.js";

type Message = { tally: Tally } | { refusal: ConstructorParameters<typeof TurnwrightError>[0] };

/** The engine refuses a trial before it tells of any progress, so this plays nothing. */
function checkWhole(setup: Setup, trial: Trial): void {
  const accepted = new Error("accepted");
  const onProgress = () => {
    throw accepted;
  };
  try {
    simulate(setup, { ...trial, onProgress });
  } catch (error) {
    if (error !== accepted) throw error;
  }
}

/** A thread gets the number of its next game when it has played its last. */
export async function playOnAllCores(setup: Setup, trial: Trial, onProgress: (done: number) => void): Promise<Tally> {
  checkWhole(setup, trial);
  const tallies: Tally[] = [];
  let [next, played] = [0, 0];
  const work = async (worker: Worker) => {
    while (next < trial.games) {
      const game = next++;
      tallies[game] = await playIn(worker, game);
      onProgress(++played / trial.games);
    }
  };
  const hire = () => new Worker(new URL(import.meta.url), { workerData: { setup, trial } });
  const workers = Array.from({ length: Math.min(availableParallelism(), trial.games) }, hire);
  await Promise.all(workers.map(work)).finally(() => Promise.all(workers.map((worker) => worker.terminate())));
  return tallies.reduce(added, NO_GAMES);
}

async function playIn(worker: Worker, game: number): Promise<Tally> {
  worker.postMessage(game);
  const [message] = (await once(worker, "message")) as [Message];
  if ("refusal" in message) throw new TurnwrightError(message.refusal);
  return message.tally;
}

function answer(first: number): Message {
  try {
    return { tally: simulate(workerData.setup, { ...workerData.trial, games: 1, first }) };
  } catch (error) {
    if (!(error instanceof TurnwrightError)) throw error;
    return { refusal: { code: error.code, path: error.path, message: error.reason } };
  }
}

if (!isMainThread) parentPort?.on("message", (first: number) => parentPort?.postMessage(answer(first)));
