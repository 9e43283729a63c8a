// No tier, policy or threshold changes what a generated program computes. TIERLAB_FUZZ_RUNS sets how many are run.
import fc from "fast-check";
import { expect, test } from "vitest";
import { runSmali } from "../support/run.ts";
import { programs } from "./generator/programs.ts";
import { options } from "./options.ts";
import { Reach } from "./reach.ts";

const DEFAULT_RUNS = 100;
const RUNS = Number(process.env.TIERLAB_FUZZ_RUNS ?? DEFAULT_RUNS);
/** Far more than any generated program takes. It turns a miscompiled loop into a failure. */
const MAX_CYCLES = 1e9;

/** The least percentage of programs that must reach each thing. They are about a third of what is measured. */
const LEAST_REACH = {
  "inlined static-target": 15,
  "inlined cha": 9,
  "inlined monomorphic": 10,
  "inlined same-target": 3,
  "inlined polymorphic": 8,
  "nested inlining": 8,
  "deoptimization inline-cache": 8,
  "deoptimization same-target": 1,
  "deoptimization cha": 2,
  "deoptimization of inlined frames": 1,
  "code-invalidated": 3,
  "osr-entry": 8,
  "irreducible loop": 5,
  "uncaught-exception": 1,
  "constant-folding removes binary": 20,
  "simplification removes binary": 10,
  "simplification removes check-cast": 4,
  "dead-code removes binary": 10,
  "value-numbering removes binary": 9,
  "value-numbering removes array-get": 5,
  "loop-invariants moves field-get": 7,
  "loop-invariants moves bounds-check": 3,
  "bounds-checks removes bounds-check": 17,
  "loads-and-stores removes field-get": 4,
  "loads-and-stores removes array-set": 4,
  "hierarchy-guards removes guard": 2,
  "hierarchy-guards moves guard": 1,
};

const behaviourOf = ({ status, stdout, stderr }) => ({ status, stdout, stderr });

/** Returns what the run under the options reached. */
function expectSameAsInterpreted(smali, options) {
  const interpreted = runSmali(smali, { maxTier: "interpreter", bootImage: false, maxCycles: MAX_CYCLES });
  expect(interpreted.report.outcome.kind).not.toBe("limit");
  const reach = new Reach();
  const tiered = runSmali(smali, { ...options, maxCycles: MAX_CYCLES }, reach.observer);
  expect(behaviourOf(tiered)).toEqual(behaviourOf(interpreted));

  const suspended = runSmali(smali, { ...options, stressThreads: true, maxCycles: MAX_CYCLES });
  expect([behaviourOf(suspended), suspended.report.cycles]).toEqual([behaviourOf(tiered), tiered.report.cycles]);

  const { total, compiler: _, ...tiers } = tiered.report.cycles;
  expect(Math.min(...Object.values(tiers))).toBeGreaterThanOrEqual(0);
  expect(Object.values(tiers).reduce((sum, cycles) => sum + cycles)).toBe(total);
  expect(tiered.report.methods.reduce((sum, { cycles }) => sum + cycles.total, 0)).toBe(total);
  return reach.finish(tiered.report);
}

test("generated programs do the same in every tier, and reach all of the compiler", { timeout: 0 }, async (context) => {
  const counts = new Map();
  const property = fc.asyncProperty(programs, options, async (smali, drawn) => {
    for (const name of expectSameAsInterpreted(smali, drawn)) counts.set(name, (counts.get(name) ?? 0) + 1);
    // A long run must let the test runner hear from its worker.
    await new Promise(setImmediate);
  });
  const { failed, counterexample, errorInstance, seed, numRuns } = await fc.check(property, {
    numRuns: RUNS,
    unbiased: true,
  });
  if (failed) {
    const [smali, drawn] = counterexample;
    const heading = `program ${numRuns} of seed ${seed} shrinks to this, with the options ${JSON.stringify(drawn)}`;
    throw new Error(`${heading}\n\n${smali}`, { cause: errorInstance });
  }

  const percentOf = (name) => (100 * (counts.get(name) ?? 0)) / RUNS;
  await context.annotate(
    Object.keys(LEAST_REACH)
      .map((name) => `${name}: ${percentOf(name).toFixed(1)}%`)
      .join("\n"),
  );
  for (const [name, least] of RUNS >= DEFAULT_RUNS ? Object.entries(LEAST_REACH) : [])
    expect.soft(percentOf(name), name).toBeGreaterThanOrEqual(least);
});
