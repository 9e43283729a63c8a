import { Interruption } from "../model/errors.ts";
import type { CacheCandidate } from "../model/policy.ts";
import type { Input, RunOptions } from "../model/run-options.ts";
import { execute } from "../study/execute.ts";
import { CapturedOutput } from "./outputs.ts";
import type { RunResult } from "./run-on-worker.ts";

/** What Node's own stack of about a megabyte has room for. */
export const IN_PROCESS_CALL_DEPTH = 500;

/** Like `run`, but at once and on the caller's thread. The guest's stack overflows at 500 frames, not 20,000. */
export function runInProcess(inputs: readonly Input[], options: RunOptions = {}): RunResult {
  const output = new CapturedOutput();
  const mistakes: unknown[] = [];
  const recording = execute(inputs, stoppingOnThrow(options, mistakes), {
    output,
    maxCallDepth: IN_PROCESS_CALL_DEPTH,
  });
  if (mistakes.length > 0) throw mistakes[0];
  return { ...recording, ...output.text };
}

/** The JIT would take an error of the user's predicate for a fault of its compiler, and go on. */
function stoppingOnThrow(options: RunOptions, mistakes: unknown[]): RunOptions {
  const { policy } = options;
  if (typeof policy !== "object" || typeof policy?.selects !== "function") return options;
  const selects = (call: CacheCandidate): boolean => {
    try {
      return !!policy.selects?.(call);
    } catch (error) {
      mistakes.push(error);
      throw new Interruption();
    }
  };
  return { ...options, policy: { ...policy, selects } };
}
