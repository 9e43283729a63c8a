import { expect, test } from "vitest";
import { POLICIES } from "../../src/model/policy.ts";
import { describeWithJdk } from "../support/jdk.ts";
import { runChecked } from "../support/run.ts";
import { methodIn } from "./support.ts";

const SOON = { syncJit: true, warmupThreshold: 10, optimizeThreshold: 50, missWeight: 0 };

function run(members, body, options = {}) {
  const content = `import java.util.*; public class Main { ${members} public static void main(String[] args) throws Exception { ${body} } }`;
  return runChecked([{ name: "Main.java", content }], options).report;
}

describeWithJdk("the boot image", () => {
  const MAPS = `Map<Object, Object> map = new TreeMap<>(); for (int i = 0; i < 300; i++) map.put("k" + i, map);`;
  const platform = ({ methods }) => methods.filter(({ origin }) => origin === "jdk" || origin === "core");

  test("has library code that never tiers, counts or records, and costs the compiler nothing", () => {
    const report = run("", MAPS, SOON);
    const withCode = platform(report).filter(({ codeUnits }) => codeUnits > 0);
    expect(withCode.length).toBeGreaterThan(5);
    for (const { isInBootImage, compilations, inlineCaches, warmth, cycles } of withCode) {
      expect([isInBootImage, inlineCaches, warmth, cycles.total - cycles.runtime]).toEqual([
        true,
        [],
        undefined,
        cycles.aot,
      ]);
      expect(compilations).toMatchObject([{ kind: "aot", compileCycles: 0, cycles: cycles.aot }]);
    }
    expect(report.events.filter(({ method }) => method.startsWith("Ljava/"))).toEqual([]);
  });

  test("can be left out, and then the library tiers like the app", () => {
    const report = run("", MAPS, { ...SOON, bootImage: false });
    expect(report.cycles.aot).toBe(0);
    expect(platform(report).some(({ inlineCaches }) => inlineCaches.length > 0)).toBe(true);
  });

  test("costs the same under every policy and limit, and whatever was loaded before", () => {
    const putCycles = (before, options) =>
      run("", before + MAPS, { maxTier: "interpreter", ...options })
        .methods.filter(({ method }) => method.includes("TreeMap"))
        .map(({ method, cycles }) => `${method} ${cycles.aot}`)
        .sort();
    const expected = putCycles("", {});
    for (const policy of Object.keys(POLICIES))
      expect(putCycles("", { policy, inlineMaxCodeUnits: 3 })).toEqual(expected);
    expect(putCycles(`Class.forName("java.util.Collections"); Class.forName("java.util.TreeMap$Entry");`, {})).toEqual(
      expected,
    );
  });

  test("has run its initializers already", () => {
    const cost = (type, options) => run("", `Object unit = ${type};`, options).cycles.total;
    expect(cost("java.math.BigDecimal.ONE")).toBe(cost("System.out"));
    expect(cost("java.math.BigDecimal.ONE", { bootImage: false })).toBeGreaterThan(100 * cost("System.out"));
  });

  test("runs one long call as compiled code too", () => {
    const report = run("", "new BitSet().set(0, 64 * 20000); ");
    expect([report.cycles.osr, methodIn(report, "set").cycles.aot > 20_000]).toEqual([0, true]);
  });

  const TASKS = `interface Task { void run(); }
    static class Job implements Task, Runnable { int runs; public void run() { runs++; } }
    static void $noinline$task(Task task) { task.run(); }
    static void $noinline$runnable(Runnable task) { task.run(); }
    static void $noinline$job(Job task) { task.run(); }`;
  const reasons = (options) => {
    const report = run(
      TASKS,
      "Job job = new Job(); for (int i = 0; i < 99; i++) { $noinline$task(job); $noinline$runnable(job); $noinline$job(job); }",
      { ...SOON, ...options },
    );
    return ["task", "runnable", "job"].map(
      (name) => methodIn(report, `$noinline$${name}`).compilations.at(-1).calls[0].reason,
    );
  };

  test("keeps its methods from CHA, but not an app's override of one", () => {
    expect(reasons({})).toEqual(["cha", "monomorphic", "cha"]);
  });

  test("is like an app image, which holds a profile's classes and their supertypes", () => {
    expect(reasons({ profiles: [{ name: "profile.txt", content: "LMain$Job;\n" }] })).toEqual([
      "monomorphic",
      "monomorphic",
      "monomorphic",
    ]);
  });
});

describeWithJdk("the runtime's work", () => {
  test.each([{}, SOON, { ...SOON, bootImage: false }])("belongs to methods, with %j", (options) => {
    const members =
      "static int[] kept; static int fail(int[] array) { try { return array[9]; } catch (RuntimeException e) { return (kept = new int[999]).length; } }";
    const report = run(members, `for (int i = 0; i < 8; i++) "text".repeat(fail(new int[1]));`, {
      ...options,
      warmupThreshold: options.syncJit && 2,
      inlineMaxCodeUnits: 0,
    });
    const { throw: throwing, coreCall, coreElement } = report.options.costs;
    // The exception records two frames, and the array has 249 times 16 bytes.
    expect(methodIn(report, "fail").cycles.runtime).toBe(8 * (throwing + (2 + 249) * coreElement));
    expect(methodIn(report, "repeat").cycles.runtime).toBeGreaterThan(8 * (coreCall + 999));
    expect(report.methods.reduce((sum, { cycles }) => sum + cycles.total, 0)).toBe(report.cycles.total);
  });
});
