import { Worker } from "node:worker_threads";

const RESOURCE_LIMITS = { stackSizeMb: 256, maxOldGenerationSizeMb: 4096 };

/** It serves one job, and does not keep the process alive until it is given that. */
export function newWorker(): Worker {
  const worker = new Worker(new URL("./worker.cjs", import.meta.url), {
    resourceLimits: RESOURCE_LIMITS,
    execArgv: [],
  });
  worker.unref();
  return worker;
}
