/** The far end of `Job`. */

import { binding } from "built:binding";
import { call, hasEngine, startNow } from "turnwright/engine";
import { TurnwrightError } from "turnwright/error";
import type { Reply, Request } from "./job.js";

/** These take a listener after their two arguments. Any other call would read it as an argument. */
const REPORTING = ["advise", "simulate"];

const reply = (message: Reply) => postMessage(message);

self.onmessage = ({ data: { module, name, args } }: MessageEvent<Request>) => {
  // A worker has one engine, which gets every call.
  if (!hasEngine("full")) startNow("full", binding, module);
  try {
    const [subject, options] = args;
    reply({ result: REPORTING.includes(name) ? call(name, [subject, options], progressReporter()) : call(name, args) });
  } catch (error) {
    if (!(error instanceof TurnwrightError)) throw error;
    reply({ refusal: { code: error.code, path: error.path, message: error.reason, language: error.language } });
  }
};

const SMALLEST_STEP = 0.01;

function progressReporter(): (done: number) => void {
  let told = 0;
  return (done) => {
    if (done - told < SMALLEST_STEP) return;
    told = done;
    reply({ progress: done });
  };
}
