import { TUNING } from "../../src/model/tuning.ts";
import { execute } from "../../src/study/execute.ts";
import { CapturedOutput } from "../../src/workers/outputs.ts";
import { IN_PROCESS_CALL_DEPTH } from "../../src/workers/run-in-process.ts";

/** Every switch off, and every threshold out of reach. */
export const UNTUNED = Object.fromEntries(
  Object.entries(TUNING).map(([name, value]) => [name, typeof value === "boolean" ? false : Infinity]),
);

/** A method is translated at its first call, and again whenever more of it has been linked. Fields get code at once. */
export const EAGER = { translatesAfter: 0, generatesFieldAccessAfter: 1 };

/** For a run in this process: a Worker has switches of its own. */
export function withTuning(switches, run) {
  const usual = { ...TUNING };
  Object.assign(TUNING, switches);
  try {
    return run();
  } finally {
    Object.assign(TUNING, usual);
  }
}

/** Runs in this process with no graph checker, since a run whose compiler is watched uses no graph from the disk. */
export function runUnwatched(inputs, options = {}, context = {}) {
  const output = new CapturedOutput();
  const { report, diagnoses } = execute(inputs, options, { output, maxCallDepth: IN_PROCESS_CALL_DEPTH, ...context });
  return { ...output.text, report, diagnoses };
}
