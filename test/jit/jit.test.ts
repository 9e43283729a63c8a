import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runPass } from "../../src/compiler/passes/pass.ts";
import { DEFAULT_COSTS } from "../../src/model/cost-model.ts";
import { execute } from "../../src/study/execute.ts";
import { CapturedOutput } from "../../src/workers/outputs.ts";
import { IN_PROCESS_CALL_DEPTH, runInProcess } from "../../src/workers/run-in-process.ts";
import { CONFIGURATIONS, ROUNDS, runProgram } from "../support/tiers.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const SCENARIO = read("../fixtures/scenarios/deoptimization.smali");
const INPUTS = [SCENARIO, read("../support/common.smali")].map((content, index) => ({
  name: `${index}.smali`,
  content,
}));
const TOTAL = "LMain;->$noinline$total(LShape;)J";
const QUICK = { syncJit: true, warmupThreshold: 10, optimizeThreshold: 50 };

const sum = (values) => values.reduce((total, value) => total + value, 0);

describe("a failure of the compiler", () => {
  test.each([
    ["baseline", []],
    ["optimized", ["baseline"]],
  ])("on %s code is one event and a warning, and the method runs on", (failing, installed) => {
    const graph = ({ method }, _, kind) => {
      if (method.descriptor === TOTAL && kind === failing) throw new TypeError("a fault");
    };
    const output = new CapturedOutput();
    const { report } = execute(INPUTS, QUICK, { output, maxCallDepth: IN_PROCESS_CALL_DEPTH, observer: { graph } });

    expect(output.text.stdout).toBe("303\n1301375093751\n");
    const failures = report.events.filter(({ type }) => type === "compile-failed");
    expect(failures).toMatchObject([{ method: TOTAL, kind: failing, message: "a fault" }]);
    expect(report.warnings).toEqual([`the compiler failed on ${failing} code for ${TOTAL}: a fault`]);
    expect(report.methods.find(({ method }) => method === TOTAL).compilations.map(({ kind }) => kind)).toEqual(
      installed,
    );
  });
});

test("a fault in a pass names that pass, and not the one that ran it", () => {
  const failing = { name: "dead-code", isFree: true, run: () => [].at(0).inputs };
  const outer = { name: "inliner", isFree: true, run: () => runPass(failing) };
  expect(() => runPass(outer)).toThrow(/^in dead-code, Cannot read/);
});

describe("cycles", () => {
  test("add up by compilation, method and tier", () => {
    const { cycles, methods } = runProgram(SCENARIO, QUICK).report;
    const compilations = methods.flatMap((method) => method.compilations);
    for (const tier of ["baseline", "optimized", "osr"]) {
      expect(cycles[tier]).toBeGreaterThan(0);
      expect(sum(compilations.filter(({ kind }) => kind === tier).map((code) => code.cycles))).toBe(cycles[tier]);
    }
    expect(sum(methods.map((method) => method.cycles.total))).toBe(cycles.total);
    expect(sum(compilations.map(({ compileCycles }) => compileCycles))).toBe(cycles.compiler);
  });

  test("are those of the operations that ran, on paths that branch, loop and throw", () => {
    const costs = {
      ...Object.fromEntries(Object.keys(DEFAULT_COSTS).map((name) => [name, 0])),
      poll: 1,
      cyclesPerMicrosecond: 1000,
    };
    // A remainder for each odd number up to the argument, an exception, and one more remainder if it is odd.
    const smali = `.class LTest;\n.super Ljava/lang/Object;
      .method static $noinline$round(I)V
        .locals 3\nconst/16 v0, 99\nmove v2, p0
        :again\nand-int/lit8 v1, p0, 1\nif-eqz v1, :even\nrem-int/2addr v0, p0
        :even\nadd-int/lit8 p0, p0, -1\nif-gez p0, :again
        const/4 v1, 0\n:try\narray-length v0, v1\n:end\n.catchall {:try .. :end} :end
        invoke-static {v0}, LOut;->$noinline$print(I)V
        and-int/lit8 v1, v2, 1\nif-eqz v1, :merged\nrem-int/2addr v0, v2
        :merged\ninvoke-static {v0}, LOut;->$noinline$print(I)V\nreturn-void
      .end method`;
    const odd = sum(Array.from({ length: ROUNDS }, (_, round) => (round % 2) + Math.ceil(round / 2)));
    for (const name of ["interpreter", "plain baseline", "selective", "optimized at once"]) {
      const totalWith = (more) =>
        runProgram(smali, { ...CONFIGURATIONS[name], costs: { ...costs, ...more } }).report.cycles.total;
      expect(totalWith({ divide: 1, throw: 10_000 }) - totalWith({}), name).toBe(odd + ROUNDS * 10_000);
    }
  });

  test("fall with each tier", () => {
    const helper = read("../fixtures/scenarios/shared-helper.smali");
    const [interpreted, baseline, optimized] = ["interpreter", "baseline", "optimized"].map(
      (maxTier) => runProgram(helper, { ...QUICK, maxTier }).report.cycles.total,
    );
    expect(baseline).toBeLessThan(interpreted);
    expect(optimized).toBeLessThan(baseline);
  });

  test.each(Object.entries(CONFIGURATIONS))("stop an empty loop at the limit: %s", (_, options) => {
    const smali = `.class LTest;\n.super Ljava/lang/Object;
      .method static $noinline$round(I)V
        .locals 0\nadd-int/lit8 p0, p0, -30\n:forever\nnop\nif-eqz p0, :forever\nreturn-void
      .end method`;
    const { status, rounds, report } = runProgram(smali, { ...options, maxCycles: 100_000 });
    expect([status, rounds.length]).toEqual([3, 30]);
    expect(report.cycles.total - 100_000).toSatisfy((late) => late >= 0 && late < 100);
  });
});

test("a run gives the same report each time, watched or not", () => {
  const { report: watched } = execute(INPUTS, QUICK, {
    output: new CapturedOutput(),
    maxCallDepth: IN_PROCESS_CALL_DEPTH,
    observer: { graph() {}, code() {} },
  });
  expect(JSON.stringify(runInProcess(INPUTS, QUICK).report)).toBe(JSON.stringify(watched));
});

test("with inlined's thresholds, call 16384 requests baseline code, and 65536 calls of that optimized code", () => {
  const kindsAfter = (calls) => {
    const smali = `.class LMain;\n.super Ljava/lang/Object;
      .method static $noinline$hot()V\n.locals 0\nnop\nreturn-void\n.end method
      .method static main([Ljava/lang/String;)V
        .locals 1\nconst v0, ${calls}
        :again\ninvoke-static {}, LMain;->$noinline$hot()V\nadd-int/lit8 v0, v0, -1\nif-gtz v0, :again\nreturn-void
      .end method`;
    const { report } = runInProcess([{ name: "Main.smali", content: smali }], { syncJit: true, policy: "inlined" });
    return report.methods.find(({ method }) => method.includes("hot")).compilations.map(({ kind }) => kind);
  };
  expect([16383, 16384, 81919, 81920].map(kindsAfter)).toEqual([
    [],
    ["baseline"],
    ["baseline"],
    ["baseline", "optimized"],
  ]);
});
