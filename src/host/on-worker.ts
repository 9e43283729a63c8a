// Gives a job a Worker, which is the only way to get a deep stack from Node.
import type { Worker } from "node:worker_threads";
import { CompileError, InputError, Interruption, LimitError, UnsupportedError } from "../model/errors.ts";
import type { Input, RunOptions } from "../model/run-options.ts";
import type { JobName, JobResult } from "./jobs.ts";
import {
  ANSWER,
  Answer,
  type Captured,
  type RunControls,
  STOP,
  type WorkerMessage,
  type WorkerRequest,
} from "./protocol.ts";
import { newWorker } from "./workers.ts";

export function onWorker<Name extends JobName>(
  job: Name,
  inputs: readonly Input[],
  options: RunOptions,
  { output, showsProgress = false, signal, onProgress }: RunControls,
  started?: Worker,
): Promise<JobResult<Name> & Captured> {
  const shared = new Int32Array(new SharedArrayBuffer(8));
  const stop = (): number => Atomics.store(shared, STOP, 1);
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  const { policy } = options;
  const selects = typeof policy === "object" && typeof policy?.selects === "function" ? policy.selects : undefined;
  const sent = selects ? { ...options, policy: { ...(policy as object), selects: undefined } } : options;

  return new Promise<JobResult<Name> & Captured>((resolve, reject) => {
    const request: WorkerRequest = {
      job,
      inputs,
      options: sent,
      capturesOutput: output !== "inherit",
      showsProgress,
      asksToSelect: !!selects,
      shared,
    };
    const worker = started ?? newWorker();
    worker.ref();
    const receive = (message: WorkerMessage): void => {
      if (message.kind === "progress") {
        onProgress?.(message.done);
      } else if (message.kind === "selects") {
        Atomics.store(shared, ANSWER, selects?.(message.call) ? Answer.yes : Answer.no);
        Atomics.notify(shared, ANSWER);
      } else if (message.kind === "done") {
        resolve(message.result as JobResult<Name> & Captured);
      } else if (message.kind === "interrupted") {
        reject(new Interruption(message.message));
      } else {
        const Refusal =
          [CompileError, UnsupportedError, LimitError].find((type) => new type().name === message.name) ?? InputError;
        reject(new Refusal(message.message));
      }
    };
    worker.on("message", (message: WorkerMessage) => {
      try {
        receive(message);
      } catch (error) {
        // One of the user's own functions threw.
        worker.terminate();
        reject(error);
      }
    });
    worker.on("error", (error: NodeJS.ErrnoException) => {
      reject(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? new LimitError("the program ran out of memory") : error);
    });
    worker.postMessage(request);
  }).finally(() => signal?.removeEventListener("abort", stop));
}
