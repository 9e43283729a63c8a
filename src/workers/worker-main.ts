// The Worker's side of a job.
import { parentPort, receiveMessageOnPort, resourceLimits } from "node:worker_threads";
import { Interruption, LimitError, TierlabError } from "../model/errors.ts";
import type { CacheCandidate } from "../model/policy.ts";
import { JOBS } from "./jobs.ts";
import { CapturedOutput, ProcessOutput } from "./outputs.ts";
import { ANSWER, Answer, type Captured, STOP, type WorkerMessage, type WorkerRequest } from "./protocol.ts";
import { limitInlining } from "./small-machine.ts";

/** The Worker's stack has 13 KB for each of these frames. */
const MAX_CALL_DEPTH = 20_000;

/** Four times the largest heap that a phone gives an app, and half of what the Worker may have. */
const MAX_MEMORY_GIB = 2;

const STOP_CHECK_MILLISECONDS = 50;

function checkMemory(): void {
  const { heapUsed, external } = process.memoryUsage();
  if (heapUsed + external > MAX_MEMORY_GIB * 2 ** 30)
    throw new LimitError(`the program ran out of memory, at the limit of ${MAX_MEMORY_GIB} GiB`);
}

const send = (message: WorkerMessage): void => parentPort?.postMessage(message);

function askToSelect(shared: Int32Array, call: CacheCandidate): boolean {
  Atomics.store(shared, ANSWER, Answer.pending);
  send({ kind: "selects", call });
  Atomics.wait(shared, ANSWER, Answer.pending);
  return Atomics.load(shared, ANSWER) === Answer.yes;
}

/** The main thread does the reading, so that the Worker can still be stopped while it waits. */
function askForInput(shared: Int32Array, chunk: number): Uint8Array | undefined {
  Atomics.store(shared, ANSWER, Answer.pending);
  send({ kind: "reads", chunk });
  while (Atomics.wait(shared, ANSWER, Answer.pending, STOP_CHECK_MILLISECONDS) === "timed-out")
    if (Atomics.load(shared, STOP) !== 0) throw new Interruption();
  return parentPort ? receiveMessageOnPort(parentPort)?.message : undefined;
}

function serve(request: WorkerRequest): Captured {
  const { job, inputs, options, inheritsInput, capturesOutput, showsProgress, asksToSelect, shared } = request;
  const [captured, direct] = [new CapturedOutput(), new ProcessOutput()];
  const heartbeat = (done: number): void => {
    direct.flush();
    if (showsProgress) direct.showProgress(done);
    send({ kind: "progress", done });
    if (Atomics.load(shared, STOP) !== 0) throw new Interruption();
    checkMemory();
  };
  const selects = (call: CacheCandidate): boolean => askToSelect(shared, call);
  const input = (chunk: number): Uint8Array | undefined => {
    // Output is flushed first, so that the user sees a prompt before answering it.
    direct.close();
    return askForInput(shared, chunk);
  };
  const context = {
    input: inheritsInput ? input : undefined,
    output: capturesOutput ? captured : direct,
    maxCallDepth: MAX_CALL_DEPTH,
    hostStackBytes: (resourceLimits.stackSizeMb ?? 0) * 2 ** 20,
    heartbeat,
    onManyClasses: limitInlining,
  };
  try {
    const given = asksToSelect ? { ...options, policy: { ...(options.policy as object), selects } } : options;
    return { ...JOBS[job](inputs, given, context), ...captured.text };
  } finally {
    direct.close();
  }
}

function replyTo(request: WorkerRequest): WorkerMessage {
  try {
    return { kind: "done", result: serve(request) };
  } catch (error) {
    // The interruption came before the program started, so there is no report.
    if (error instanceof Interruption) return { kind: "interrupted", message: error.message };
    if (error instanceof TierlabError) return { kind: "refused", name: error.name, message: error.message };
    throw error;
  }
}

parentPort?.once("message", (request: WorkerRequest) => send(replyTo(request)));
