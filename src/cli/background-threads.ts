// V8 optimizes code on four background threads. With fewer cores than that, they take most of the core from the thread
// that runs the program, just when it needs that code. A lower priority makes the four together weigh as much as it does.
import { readdirSync } from "node:fs";
import { availableParallelism, getPriority, setPriority } from "node:os";

const V8_THREADS = 4;
/** Linux gives a thread a fifth less time for each step. */
const STEPS = 6;
const LOWEST_PRIORITY = 19;

/** Call it before any Worker starts. Only Linux gives each thread a priority of its own. */
export function favourTheProgram(): void {
  if (process.platform !== "linux" || availableParallelism() > V8_THREADS) return;
  try {
    for (const thread of readdirSync("/proc/self/task").map(Number))
      if (thread !== process.pid) setPriority(thread, Math.min(getPriority(thread) + STEPS, LOWEST_PRIORITY));
  } catch {
    // A sandbox may hide the threads or forbid this. The run is then only a little slower.
  }
}
