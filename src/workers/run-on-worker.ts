import type { Finding } from "../model/findings.ts";
import type { Listings } from "../model/listings.ts";
import type { Input, RunOptions } from "../model/run-options.ts";
import type { Recording } from "../study/execute.ts";
import { onWorker } from "./on-worker.ts";
import type { Captured, RunControls } from "./protocol.ts";
import { type ProofControls, prove } from "./prove.ts";

export type RunResult = Recording & Captured;

/** Runs a program to its end. It rejects with a TierlabError if the inputs or options are at fault. */
export function run(
  inputs: readonly Input[],
  options: RunOptions = {},
  controls: RunControls = {},
): Promise<RunResult> {
  return onWorker("run", inputs, options, controls);
}

export interface ExplainControls extends RunControls, ProofControls {
  /** With `false`, no cure is tried, and the findings are ranked by estimates. */
  readonly proofs?: boolean;
}

export type Explanation = RunResult & {
  readonly report: { readonly findings: readonly Finding[] };
  readonly listings: Listings;
};

/** The same run, more slowly, with findings. Then it runs the program again with each of the best cures. */
export async function explain(
  inputs: readonly Input[],
  options: RunOptions = {},
  controls: ExplainControls = {},
): Promise<Explanation> {
  const first = (await onWorker("explain", inputs, options, controls)) as Explanation;
  const { proofBasis: _, ...result } = first;
  if (controls.proofs === false) return result;
  return { ...result, report: { ...first.report, findings: await prove(inputs, options, first, controls) } };
}
