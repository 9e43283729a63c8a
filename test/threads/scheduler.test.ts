import { expect, test } from "vitest";
import { MAX_LIVE_THREADS } from "../../src/runtime/threads/scheduler.ts";
import { describeWithJdk } from "../support/jdk.ts";
import { runChecked } from "../support/run.ts";

const run = (name, options = {}) => runChecked(["test/threads/Cases.java"], { args: [name], ...options });
const HOT = { syncJit: true, warmupThreshold: 2, optimizeThreshold: 20, quantum: 5 };
const MODES = [{}, HOT, { ...HOT, scheduleSeed: 7 }, { ...HOT, stressThreads: true }];

describeWithJdk("the scheduler", () => {
  test.each([
    ["halfInitialized", "42"],
    ["greedyHolder", "got it"],
    ["contended", "12000"],
    ["ownStacks", "true"],
  ])("%s prints %s in every mode", (name, printed) => {
    for (const options of MODES)
      expect(run(name, options), JSON.stringify(options)).toMatchObject({ status: 0, stdout: `${printed}\n` });
  });

  test("suspends threads deep in compiled frames, with their live values", () => {
    const [plain, hot] = [{ maxTier: "interpreter", quantum: 20 }, HOT].map((options) =>
      runChecked(["test/threads/Preempted.java"], options),
    );
    expect(hot.stdout).toBe(plain.stdout);
    expect(hot.stdout).toMatch(/ 32800 40\n$/);
    expect(hot.report.cycles.optimized).toBeGreaterThan(0);
  });

  test("repeats a schedule, and another seed gives another", () => {
    const [once, again, other] = [3, 3, 4].map((scheduleSeed) => run("race", { scheduleSeed }));
    expect(again).toEqual(once);
    expect(other.stdout).not.toBe(once.stdout);
    expect(run("race").stdout).toBe("abcdabcdabcd\n");
  });

  test("idles while every thread waits", () => {
    const { idle, total } = run("sleep").report.cycles;
    expect([idle, total - idle < 1e5]).toEqual([2e9, true]);
  });

  test("names each thread of a deadlock, what it waits for, and where", () => {
    const { status, report } = run("lockOrder");
    expect(status).toBe(3);
    expect(report.outcome.detail).toMatch(/^deadlock/);
    expect(report.outcome.detail).toMatch(
      /"left" waits to lock a java.lang.StringBuilder, which "right" holds\n\tat Cases.lambda\$lockOrder/,
    );
    expect(report.outcome.detail).toMatch(/"right" waits to lock a java.lang.Object, which "left" holds/);
    expect(run("classOrder").report.outcome.detail).toMatch(
      /"hen" waits for "egg" to initialize Cases\$Egg\n\tat Cases\$Hen.<clinit>/,
    );
  });

  test("says that main has ended, when only a forgotten executor is left", () => {
    const { status, report } = runChecked(["test/threads/Forgotten.java"]);
    expect(status).toBe(3);
    expect(report.outcome.detail).toMatch(/^deadlock.*\nmain has ended.*shutdown\(\)\n"pool-1-thread-1" is parked/);
    expect(run("lockOrder").report.outcome.detail).not.toContain("main has ended");
  });

  test("names the holder of a lock, in a deadlock and at the limit on cycles", () => {
    const detailWith = (options) => runChecked(["test/threads/Hangs.java"], options).report.outcome.detail;
    expect(detailWith({})).toMatch(/^deadlock.*\n"main" waits for a lock, which "keeper" holds\n/);
    const stopped = detailWith({ args: ["wake"], maxCycles: 1e8 });
    expect(stopped).toMatch(/^the run reached its limit.*\n"main" waits for a lock, which "keeper" holds\n/);
    expect(stopped).not.toContain('"keeper" is');
  });

  test("throws OutOfMemoryError past the limit on live threads", () => {
    expect(run("manyThreads")).toMatchObject({ status: 0, stdout: `${MAX_LIVE_THREADS - 1}\n` });
  });

  test("gives each thread a look-up cache of its own, and only the main one the UI thread's weight", () => {
    const { methods } = runChecked(["test/threads/Cases.java"], { entry: "Cases.frame", iterations: 3 }).report;
    const warmthOf = (name) => methods.find(({ method }) => method.includes(name)).warmth;
    expect(warmthOf("$noinline$missing")).toMatchObject({ misses: 150, takenByMisses: 150 * 15 });
    // The one call in the worker's loop misses once in each new thread.
    expect(warmthOf("lambda$frame").misses).toBeGreaterThanOrEqual(3);
  });
});
