// What is done for the host's speed changes no decision and no cycle: each run is repeated with all of it taken out.

import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "../../src/index.ts";
import { TUNING } from "../../src/model/tuning.ts";
import { programs } from "../fuzz/generator/programs.ts";
import { options } from "../fuzz/options.ts";
import { describeWithJdk } from "../support/jdk.ts";
import { runChecked, runSmali } from "../support/run.ts";
import { BENCHMARKS } from "./benchmarks.ts";

function untuned(execute) {
  const tuned = { ...TUNING };
  for (const name of Object.keys(TUNING)) TUNING[name] = tuned[name] === true ? false : Infinity;
  try {
    return execute();
  } finally {
    Object.assign(TUNING, tuned);
  }
}

test("generated programs give the same report untuned", () => {
  fc.assert(
    fc.property(programs, options, (smali, drawn) => {
      expect(untuned(() => runSmali(smali, drawn))).toEqual(runSmali(smali, drawn));
    }),
    { numRuns: 15, unbiased: true },
  );
});

describeWithJdk("each benchmark", () => {
  const WARM_SOON = { warmupThreshold: 300, optimizeThreshold: 300, costs: { compileBase: 1000, compilePass: 1 } };

  test.each(BENCHMARKS)(
    "$name prints what its twin does, and reports the same untuned",
    async ({ source, twin, sizeFor }) => {
      const args = [sizeFor(0.004)];
      const tuned = await run([source], { ...WARM_SOON, args });
      expect(tuned.stdout).toBe(execFileSync(process.execPath, [twin, ...args], { encoding: "utf8" }));
      expect(tuned.report.cycles.optimized).toBeGreaterThan(0);
      expect(untuned(() => runChecked([source], { ...WARM_SOON, args })).report).toEqual(tuned.report);
    },
  );
});
