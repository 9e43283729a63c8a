// Tries the best cures of an explained run, side by side.

import { Interruption } from "../model/errors.ts";
import type { Finding } from "../model/findings.ts";
import type { Input, RunOptions } from "../model/run-options.ts";
import { inWords } from "../report/text/finding-kinds.ts";
import type { Recording } from "../study/execute.ts";
import { optionsWithCure, type Trial, withProofs, worthTrying } from "../study/findings/proofs.ts";
import { sum } from "../study/lists.ts";
import { onWorker } from "./on-worker.ts";
import { inPool, type PoolControls } from "./pool.ts";
import type { RunControls } from "./protocol.ts";

export interface ProofControls extends PoolControls, Pick<RunControls, "input"> {
  /** Called now and then with the cures that are tried, of how many, and about what share of the work is done. */
  readonly onProof?: (finished: number, count: number, share: number) => void;
}

/** Gives the run's findings, ranked by their proofs. After a signal, those that were not tried to the end have none. */
export async function prove(
  inputs: readonly Input[],
  options: RunOptions,
  { report, proofBasis }: Recording,
  controls: ProofControls,
): Promise<readonly Finding[]> {
  const tried = worthTrying(report);
  if (!proofBasis || tried.length === 0) return report.findings ?? [];
  const trials = new Map<Finding, Trial>();
  const shares = new Map<Finding, number>();
  const tryCure = async (finding: Finding, signal: AbortSignal): Promise<void> => {
    const onProgress = (cycles: number): void => {
      shares.set(finding, Math.min(1, cycles / report.cycles.total));
      controls.onProof?.(trials.size, tried.length, sum([...shares.values()]) / tried.length);
    };
    const cured = optionsWithCure(options, report, proofBasis, finding);
    try {
      const trial = await onWorker("trial", inputs, cured, { input: controls.input, signal, onProgress });
      if (trial.isComplete || !signal.aborted) trials.set(finding, trial);
      onProgress(Infinity);
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
    }
  };
  await inPool(tried, tryCure, controls);
  return withProofs(report, proofBasis, trials).map((each) => inWords(each, report));
}
