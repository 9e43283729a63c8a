// The work that a Worker can be given. Each job takes and gives plain data.

import type { Input, RunOptions } from "../model/run-options.ts";
import { withFindings } from "../report/with-findings.ts";
import { takeCensus } from "../study/census.ts";
import { execute, type RunContext } from "../study/execute.ts";
import { runTrial } from "../study/trial.ts";

/** A job reports how far it has come in its own unit: a run in cycles, a census in policies. */
export const JOBS = {
  run: (inputs: readonly Input[], options: RunOptions, context: RunContext) => execute(inputs, options, context),
  trace: (inputs: readonly Input[], options: RunOptions, context: RunContext) =>
    execute(inputs, options, { ...context, samples: true }),
  explain: (inputs: readonly Input[], options: RunOptions, context: RunContext) =>
    withFindings(execute(inputs, options, { ...context, explains: true, samples: true })),
  trial: runTrial,
  census: takeCensus,
};

export type JobName = keyof typeof JOBS;
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;
/** Those that run the program. They differ only in how much they record. */
export type RunJob = Exclude<JobName, "census" | "trial">;
