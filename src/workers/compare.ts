import type { ComparisonReport, Variant } from "../model/comparison.ts";
import { InputError } from "../model/errors.ts";
import { type Input, type RunOptions, resolveJitOptions } from "../model/run-options.ts";
import { comparisonOf } from "../study/compare/comparison.ts";
import type { RunJob } from "./jobs.ts";
import { onWorker } from "./on-worker.ts";
import { inPool, type PoolControls } from "./pool.ts";
import type { RunControls } from "./protocol.ts";
import type { RunResult } from "./run-on-worker.ts";

export interface RunPlan {
  readonly variant: Variant;
  readonly inputs: readonly Input[];
  readonly options?: RunOptions;
}

export interface CompareControls extends PoolControls, Pick<RunControls, "input"> {
  /** With `explain` each run has what a page needs, and with `trace` its timeline. */
  readonly records?: RunJob;
  /** Called now and then with the runs that are finished, and the cycles of all so far. */
  readonly onProgress?: (finished: number, cycles: number) => void;
}

export interface Comparison {
  readonly report: ComparisonReport;
  /** In the order of the plans. After a signal, those that had started. */
  readonly runs: readonly RunResult[];
}

/** Runs each plan on a Worker of its own, and sets the runs side by side. */
export async function compare(plans: readonly RunPlan[], controls: CompareControls = {}): Promise<Comparison> {
  if (plans.length === 0) throw new InputError("there is no run to compare");
  // A mistake in the last plan should not wait for all the others.
  for (const { options = {} } of plans) resolveJitOptions(options);
  let [finished, cycles] = [0, 0];
  const runPlan = async ({ variant, inputs, options = {} }: RunPlan, signal: AbortSignal) => {
    let reached = 0;
    const onProgress = (now: number): void => {
      cycles += now - reached;
      reached = now;
      controls.onProgress?.(finished, cycles);
    };
    const result = await onWorker(controls.records ?? "run", inputs, options, {
      input: controls.input,
      signal,
      onProgress,
    });
    finished++;
    onProgress(result.report.cycles.total);
    return { variant, ...result };
  };
  const runs = await inPool(plans, runPlan, controls);
  return { report: comparisonOf(runs), runs };
}
