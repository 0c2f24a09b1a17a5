/** The far end of `Job`. */

import { call, isStarted, startNow } from "turnwright/engine";
import { TurnwrightError } from "turnwright/error";
import type { Reply, Request } from "./job.js";

const reply = (message: Reply) => postMessage(message);

self.onmessage = ({ data: { module, name, args } }: MessageEvent<Request>) => {
  if (!isStarted()) startNow(module);
  let told = 0;
  const progress = (done: number) => {
    if (done - told < 0.01) return;
    told = done;
    reply({ progress: done });
  };
  try {
    reply({ result: call(name, args, progress) });
  } catch (error) {
    if (!(error instanceof TurnwrightError)) throw error;
    reply({ refusal: { code: error.code, path: error.path, message: error.reason } });
  }
};
