import type { Input, RunOptions } from "../model/run-options.ts";
import { busyCyclesOf } from "../model/run-report.ts";
import { execute, type RunContext } from "./execute.ts";
import { isComplete, type Trial } from "./findings/proofs.ts";
import { DigestedOutput } from "./output-digest.ts";
import { whyNotApplied } from "./overrides.ts";

/** Runs the program with a cure. It prints nothing, and an override that never applies is no error. */
export function runTrial(inputs: readonly Input[], options: RunOptions, context: RunContext): Trial {
  const output = new DigestedOutput({ write: () => {} });
  const recording = execute(inputs, options, { ...context, output, observer: {}, isTrial: true });
  const { status, report, clockReadings = 0 } = recording;
  return {
    isComplete: isComplete(report),
    status,
    outputDigest: output.finish(),
    clockReadings,
    busyCycles: busyCyclesOf(report.cycles),
    jankyFrames: report.frames?.janky,
    applied: (report.options.overrides ?? []).map((override) => !whyNotApplied(override, report)),
  };
}
