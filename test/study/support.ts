import { expect } from "vitest";
import { inWords } from "../../src/report/text/finding-kinds.ts";
import { withFindings } from "../../src/report/with-findings.ts";
import { execute } from "../../src/study/execute.ts";
import { optionsWithCure, withProofs, worthTrying } from "../../src/study/findings/proofs.ts";
import { runTrial } from "../../src/study/trial.ts";
import { CapturedOutput } from "../../src/workers/outputs.ts";
import { IN_PROCESS_CALL_DEPTH } from "../../src/workers/run-in-process.ts";

/** The inputs of a scenario of test/fixtures, and the thresholds that those are written for. */
export const scenario = (name) => [`test/fixtures/scenarios/${name}.smali`, "test/support/common.smali"];
export const EAGER = { syncJit: true, warmupThreshold: 10, optimizeThreshold: 50 };
export const EAGER_FLAGS = ["--sync-jit", "--warmup-threshold", "10", "--optimize-threshold", "50"];

/** `explain`, in this process. */
export function explained(inputs, options = {}) {
  const output = new CapturedOutput();
  const recording = withFindings(
    execute(inputs, options, { output, maxCallDepth: IN_PROCESS_CALL_DEPTH, explains: true, samples: true }),
  );
  expect(recording.report.warnings).toEqual([]);
  expectCyclesToAddUp(recording.report);
  return { ...recording, ...output.text };
}

export function expectCyclesToAddUp({ cycles: { total, compiler: _, ...parts } }) {
  expect(Math.min(...Object.values(parts))).toBeGreaterThanOrEqual(0);
  expect(Object.values(parts).reduce((sum, part) => sum + part)).toBe(total);
}

export const methodIn = ({ methods }, name) => methods.find(({ method }) => method.includes(`->${name}(`));

/** `explain` with its proofs, in this process. */
export function proved(inputs, options = {}) {
  const first = explained(inputs, options);
  const { report, proofBasis } = first;
  const context = { output: new CapturedOutput(), maxCallDepth: IN_PROCESS_CALL_DEPTH };
  const trials = worthTrying(report).map((finding) => [
    finding,
    runTrial(inputs, optionsWithCure(options, report, proofBasis, finding), context),
  ]);
  return judged(first, new Map(trials));
}

export function judged(first, trials) {
  const { report, proofBasis } = first;
  const findings = withProofs(report, proofBasis, trials).map((each) => inWords(each, report));
  return { ...first, report: { ...report, findings } };
}
