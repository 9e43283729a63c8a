// What is done for the host's speed changes no decision and no cycle: each run is repeated with all of it taken out.
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { Ledger } from "../../src/compiler/emit/ledger.ts";
import { Structurer } from "../../src/compiler/emit/structurer.ts";
import { run } from "../../src/index.ts";
import * as rehearsal from "../../src/interpreter/rehearsal.ts";
import * as storage from "../../src/runtime/array-storage.ts";
import { Dispatch } from "../../src/runtime/dispatch.ts";
import { programs } from "../fuzz/generator/programs.ts";
import { options } from "../fuzz/options.ts";
import { describeWithJdk } from "../support/jdk.ts";
import { runChecked, runSmali } from "../support/run.ts";
import { BENCHMARKS } from "./benchmarks.ts";

afterEach(() => vi.restoreAllMocks());

function untuned(execute) {
  const { add } = Ledger.prototype;
  const { storageMaker } = storage;
  // Each instruction counts its own cycles, and each poll stays inside its loop.
  const counting = vi.spyOn(Ledger.prototype, "add").mockImplementation(function (cycles) {
    add.call(this, cycles);
    this.carry();
  });
  vi.spyOn(Structurer.prototype, "pollAndGoTo").mockImplementation(function (from, to, writeAfterPoll) {
    this.ledger.poll();
    writeAfterPoll();
    return this.goTo(from, to);
  });
  vi.spyOn(Dispatch.prototype, "markerOf").mockReturnValue(undefined);
  vi.spyOn(rehearsal, "rehearse").mockReturnValue(undefined);
  const typed = { I: (length) => new Int32Array(length), D: (length) => new Float64Array(length) };
  vi.spyOn(storage, "storageMaker").mockImplementation((kind) => typed[kind] ?? storageMaker(kind));
  const result = execute();
  expect(counting.mock.calls.length > 0).toBe(result.report.cycles.compiler > 0);
  vi.restoreAllMocks();
  return result;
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
