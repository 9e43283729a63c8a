// No schedule changes what a program without races computes, and suspending its frames changes no cycle.
import fc from "fast-check";
import { expect, test } from "vitest";
import { runSmali } from "../support/run.ts";
import { threadedPrograms } from "./generator/threaded.ts";
import { options } from "./options.ts";

const RUNS = Math.ceil(Number(process.env.TIERLAB_FUZZ_RUNS ?? 100) / 8);
const COMMON = { main: "Start", maxCycles: 1e10 };
/** Turns of 2,000 to 60,000 cycles. */
const schedules = fc.record({ scheduleSeed: fc.nat(), quantum: fc.constantFrom(1, 3, 30) });

const behaviourOf = ({ status, stdout, stderr }) => ({ status, stdout, stderr });

test("generated programs with threads do the same on every schedule", { timeout: 0 }, async () => {
  const property = fc.asyncProperty(threadedPrograms, options, schedules, async (smali, drawn, schedule) => {
    const inTurn = runSmali(smali, { ...COMMON, maxTier: "interpreter", quantum: 1e9 });
    const [mixed, stressed] = [false, true].map((stressThreads) =>
      runSmali(smali, { ...COMMON, ...drawn, ...schedule, stressThreads }),
    );
    expect(behaviourOf(inTurn)).toEqual({ status: 0, stdout: expect.stringMatching(/^-?\d+\n$/), stderr: "" });
    expect([mixed, stressed].map(behaviourOf)).toEqual([inTurn, inTurn].map(behaviourOf));
    expect(stressed.report.cycles).toEqual(mixed.report.cycles);
    // A long run must let the test runner hear from its worker.
    await new Promise(setImmediate);
  });
  await fc.assert(property, { numRuns: RUNS, unbiased: true, endOnFailure: true });
});
