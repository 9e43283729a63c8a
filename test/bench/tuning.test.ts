// What is done for the host's speed changes no decision and no cycle: each run is repeated with all of it taken out.

import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "../../src/index.ts";
import { programs } from "../fuzz/generator/programs.ts";
import { threadedPrograms } from "../fuzz/generator/threaded.ts";
import { options } from "../fuzz/options.ts";
import { describeWithJdk } from "../support/jdk.ts";
import { runChecked, runSmali } from "../support/run.ts";
import { EAGER, runUnwatched, UNTUNED, withTuning } from "../support/tuning.ts";
import { BENCHMARKS } from "./benchmarks.ts";

const untuned = (execute) => withTuning(UNTUNED, execute);

function expectSameReport(smali, drawn) {
  const execute = () => runSmali(smali, drawn);
  expect(withTuning(EAGER, execute)).toEqual(untuned(execute));
}

const RUNS = Math.ceil(Number(process.env.TIERLAB_FUZZ_RUNS ?? 100) / 7);

test("generated programs give the same report untuned", { timeout: 0 }, () => {
  const lateWarmUp = fc.oneof(fc.constant({}), fc.constant({ warmupThreshold: 40, missWeight: 1 }));
  const property = fc.property(programs, options, lateWarmUp, (smali, drawn, more) =>
    expectSameReport(smali, { ...drawn, ...more }),
  );
  fc.assert(property, { numRuns: RUNS, unbiased: true, endOnFailure: true });
});

test("so do those with threads, wherever a frame is suspended", { timeout: 0 }, () => {
  const schedules = fc.record({ scheduleSeed: fc.nat(), quantum: fc.constantFrom(1, 30), stressThreads: fc.boolean() });
  const property = fc.property(threadedPrograms, options, schedules, (smali, drawn, schedule) =>
    expectSameReport(smali, { ...drawn, ...schedule, main: "Start", warmupThreshold: 20 }),
  );
  fc.assert(property, { numRuns: Math.ceil(RUNS / 3), unbiased: true, endOnFailure: true });
});

describeWithJdk("a program that keeps the class library busy", () => {
  const content = `
    import java.util.*;
    import java.util.stream.*;
    public class Main {
      public static void main(String[] args) {
        for (int round = 0; round < 40; round++) {
          Map<Integer, Double> means = IntStream.range(0, 30 + round).boxed()
              .collect(Collectors.groupingBy(n -> n % 7, TreeMap::new, Collectors.averagingInt(n -> n * n)));
          System.out.println(new ArrayDeque<>(means.values()) + " " + new HashSet<>(means.keySet()));
        }
      }
    }`;

  test.each([false, true])("reports the same untuned, and from the disk cache (explained: %s)", (explains) => {
    const execute = () => runUnwatched([{ name: "Main.java", content }], { warmupThreshold: 600 }, { explains });
    const plain = untuned(execute);
    // It runs enough of the boot image to have graphs to keep.
    const bootMethods = plain.report.methods.filter(({ isInBootImage }) => isInBootImage);
    expect(bootMethods.length).toBeGreaterThan(100);
    expect(execute()).toEqual(plain);
    expect(withTuning(EAGER, execute)).toEqual(plain);
  });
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
