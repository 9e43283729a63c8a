// What the command does so that V8's optimizer holds a run up less on a machine with few cores.
//
// Both steps affect the whole process, so the library takes neither. A large program gives V8 more functions than it can
// optimize in the time of the run, and each runs five times slower while it waits.
import { readdirSync } from "node:fs";
import { availableParallelism, getPriority, setPriority } from "node:os";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

/** V8 optimizes on this many background threads. */
const V8_THREADS = 4;
/** Linux gives a thread a fifth less time for each step. After these, the four together weigh as much as one other. */
const PRIORITY_STEPS = 6;
const LOWEST_PRIORITY = 19;
/**
 * A third of the default. V8 reads it once for each function that it optimizes, so it can change during a run. The limit on a
 * single callee cannot: V8 reads that twice, and aborts the process if the answers differ.
 */
const INLINING_LIMIT = "--max-inlined-bytecode-size-cumulative=300";
/** Node 20's. That is known only of this version, and later ones have a mid-tier compiler that shortens the wait. */
const V8_VERSION = "11.3.";
const MAY_LIMIT = "tierlab may limit V8's inlining";

/** Call it before any Worker starts. `hasOneWorker` leaves a core for V8's threads, so they can be ranked below it. */
export function adaptToSmallMachine(hasOneWorker: boolean): void {
  if (availableParallelism() > V8_THREADS) return;
  setEnvironmentData(MAY_LIMIT, process.versions.v8.startsWith(V8_VERSION));
  // Only Linux gives each thread a priority of its own.
  if (!hasOneWorker || process.platform !== "linux") return;
  try {
    for (const thread of readdirSync("/proc/self/task").map(Number))
      if (thread !== process.pid) setPriority(thread, Math.min(getPriority(thread) + PRIORITY_STEPS, LOWEST_PRIORITY));
  } catch {
    // A sandbox may hide the threads or forbid this. The run is then only a little slower.
  }
}

/** For a Worker whose program has turned out to be large. V8 then optimizes each function sooner, and drops it less often. */
export function limitInlining(): void {
  if (getEnvironmentData(MAY_LIMIT)) process.getBuiltinModule("node:v8").setFlagsFromString(INLINING_LIMIT);
}
