// Runs a job on a Worker, since that is the only way to get a deep stack from Node.

import type { Worker } from "node:worker_threads";
import { CompileError, InputError, Interruption, LimitError, UnsupportedError } from "../model/errors.ts";
import type { Input, RunOptions } from "../model/run-options.ts";
import type { JobName, JobResult } from "./jobs.ts";
import { newWorker } from "./new-worker.ts";
import { ProcessInput } from "./process-input.ts";
import {
  ANSWER,
  Answer,
  type Captured,
  type RunControls,
  STOP,
  type WorkerMessage,
  type WorkerRequest,
} from "./protocol.ts";

export function onWorker<Name extends JobName>(
  job: Name,
  inputs: readonly Input[],
  options: RunOptions,
  { input, output, showsProgress = false, signal, onProgress }: RunControls,
  started?: Worker,
): Promise<JobResult<Name> & Captured> {
  const shared = new Int32Array(new SharedArrayBuffer(8));
  const stop = (): number => Atomics.store(shared, STOP, 1);
  if (signal?.aborted) stop();
  signal?.addEventListener("abort", stop);
  const { policy } = options;
  const selects = typeof policy === "object" && typeof policy?.selects === "function" ? policy.selects : undefined;
  const sent = selects ? { ...options, policy: { ...(policy as object), selects: undefined } } : options;
  const processInput = new ProcessInput();

  return new Promise<JobResult<Name> & Captured>((resolve, reject) => {
    const request: WorkerRequest = {
      job,
      inputs,
      options: sent,
      inheritsInput: input === "inherit",
      capturesOutput: output !== "inherit",
      showsProgress,
      asksToSelect: !!selects,
      shared,
    };
    const worker = started ?? newWorker();
    worker.ref();
    const answer = (value: number): void => {
      Atomics.store(shared, ANSWER, value);
      Atomics.notify(shared, ANSWER);
    };
    const receive = async (message: WorkerMessage): Promise<void> => {
      if (message.kind === "progress") {
        onProgress?.(message.done);
      } else if (message.kind === "selects") {
        answer(selects?.(message.call) ? Answer.yes : Answer.no);
      } else if (message.kind === "reads") {
        worker.postMessage(await processInput.chunk(message.chunk));
        answer(Answer.yes);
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
    worker.on("message", async (message: WorkerMessage) => {
      try {
        await receive(message);
      } catch (error) {
        // One of the user's own functions threw, or the input cannot be read.
        worker.terminate();
        reject(error);
      }
    });
    worker.on("error", (error: NodeJS.ErrnoException) => {
      reject(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? new LimitError("the program ran out of memory") : error);
    });
    worker.postMessage(request);
  }).finally(() => {
    signal?.removeEventListener("abort", stop);
    processInput.close();
  });
}
