import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { POLICY_NAMES } from "../../src/model/policy.ts";
import { describeWithJdk } from "../support/jdk.ts";
import { runSmali } from "../support/run.ts";
import { askingProgram, EAGER, program, repeat, summaryOf, words } from "./support.ts";

/** Runs a program, and again with the flags that its summary suggests. */
function follow(text, options = {}) {
  const before = runSmali(text, options).report;
  const said = summaryOf(before);
  const flags = /run with\n +(--.*)/.exec(said)?.[1] ?? "";
  const suggested = [...flags.matchAll(/--(\S+)(?: ([^-\s]+))?/g)].map(([, flag, value]) => [
    flag.replace(/^no-/, "").replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
    value === undefined ? !flag.startsWith("no-") : /\d/.test(value) ? Number(value) : value,
  ]);
  const { report } = runSmali(text, { ...options, ...Object.fromEntries(suggested) });
  const optimized = report.methods.some(({ compilations }) =>
    compilations.some((code) => code.requested !== "baseline"),
  );
  return { before, said: words(said), flags, report, optimized };
}

test("when nothing got hot, it names the flag to lower and a value", () => {
  const { said, flags, report } = follow(askingProgram(5000));
  expect(said).toContain(
    "Nothing got hot. No counter fired. That of Main.main reached 5,045 of 65,535: 1 entry, 4,999 back edges, and 3 misses that counted for 45.",
  );
  expect(flags).toMatch(/^--warmup-threshold (1000) --optimize-threshold \1 --sync-jit$/);
  expect(report.cycles.optimized).toBeGreaterThan(0);
});

test("the value reaches the optimizer for calls and for loops, with either kind of counter", () => {
  const shapes = [(times) => askingProgram(times), (times) => program(repeat(times, "rem-int v1, v0, v0"))];
  const inputs = [fc.integer({ min: 5, max: 60_000 }), fc.constantFrom(...shapes), fc.constantFrom("exact", "sampled")];
  const property = fc.property(...inputs, (times, shape, counters) => follow(shape(times), { counters }).optimized);
  fc.assert(property, { numRuns: 40 });
});

test("the value is not set by a leaf, whose baseline code is final however often it is called", () => {
  const leaf = ".method static $noinline$leaf()V\n.locals 0\nreturn-void\n.end method";
  const calls = "invoke-static {}, LMain;->$noinline$leaf()V\n".repeat(20);
  expect(follow(program(repeat(1000, calls + "nop\n".repeat(20)), leaf)).optimized).toBe(true);
});

test("a program with no loop is told to compile everything", () => {
  const { flags, report } = follow(program(""));
  expect(flags).toContain("--warmup-threshold 0");
  expect(report.methods[0].compilations).toHaveLength(1);
});

test.each(["exact", "sampled"])("baseline code that stopped short of the optimizer, with %s counters", (counters) => {
  const { said, flags, optimized } = follow(askingProgram(5000), { warmupThreshold: 4000, syncJit: true, counters });
  expect(said).toContain("1 method reached baseline, but none the optimizer.");
  expect(flags).toMatch(/^--optimize-threshold \d+/);
  expect(optimized).toBe(true);
});

test("baseline code that no call used needs a lower warm-up, not a lower second threshold", () => {
  const { said, flags, optimized } = follow(program(repeat(100_000, "")), {
    policy: "inlined",
    warmupThreshold: 65535,
  });
  expect(said).toContain("New code serves later calls, and none came.");
  expect(flags).toMatch(/^--warmup-threshold \d+/);
  expect(optimized).toBe(true);
});

test("a loop whose only code was final baseline code, which no call used", () => {
  const { said, report } = follow(program(repeat(100_000, "")));
  expect(said).toContain("New code serves later calls, and none came.");
  expect(report.cycles.osr).toBeGreaterThan(0);
});

test("compilations that were still in the background", () => {
  const { said, flags, optimized } = follow(askingProgram(100), { warmupThreshold: 10, optimizeThreshold: 50 });
  expect(said).toContain("The run ended with 3 compilations still in the background.");
  expect(flags).toBe("--sync-jit");
  expect(optimized).toBe(true);
});

test.each([EAGER, { ...EAGER, maxTier: "baseline" }, { maxTier: "interpreter" }])("no advice with %j", (options) => {
  expect(follow(askingProgram(100), options).said).not.toContain("run with");
});

/** Each call of `draw` calls the asker, and a method of the boot image. */
const drawing = (frames, calls) =>
  askingProgram(1).replace(
    "return-void\n.end method",
    `${repeat(frames, "invoke-static {v1}, LMain;->draw(LBase;)V").replaceAll(":loop", ":frames")}
    return-void
    .end method
    .method static draw(LBase;)V
    .locals 1
    ${repeat(calls, "invoke-static {p0}, LMain;->$noinline$ask(LBase;)V\ninvoke-static {p0}, Ljava/util/Objects;->requireNonNull(Ljava/lang/Object;)Ljava/lang/Object;")}
    return-void
    .end method`,
  );

describe.each([{}, { frame: "draw" }])("with %j", (frames) => {
  test.each(POLICY_NAMES)("the flags get optimized code run under %s, though the boot image ran too", (policy) => {
    const { before, said, report, optimized } = follow(drawing(20, 50), { policy, ...frames });
    expect(before.cycles.aot).toBeGreaterThan(0);
    expect(said).toContain("Nothing got hot. No counter fired.");
    expect(optimized).toBe(true);
    expect(report.cycles.optimized + report.cycles.osr).toBeGreaterThan(0);
  });
});

test("a hot class initializer is told why no flag would help", () => {
  const initializer = `.method static constructor <clinit>()V\n.locals 1\n${repeat(70_000, "")}\nreturn-void\n.end method`;
  const { said } = follow(program("", initializer));
  expect(said).toContain("Only the initialization of a class got hot. A class initializer is never compiled");
  expect(said).not.toMatch(/Nothing got hot|run with/);
});

describeWithJdk("a run that is nearly all boot code", () => {
  test("is told so, and its flags get the class library compiled", () => {
    const count = `const v1, 3000
      const v2, 0
      invoke-static {v1, v2}, Ljava/util/Collections;->nCopies(ILjava/lang/Object;)Ljava/util/List;
      move-result-object v1
      invoke-static {v1, v2}, Ljava/util/Collections;->frequency(Ljava/util/Collection;Ljava/lang/Object;)I`;
    const { said, flags, report } = follow(program(count));
    expect(said).toMatch(/Nothing got hot\. \S+% of the cycles went to the boot image/);
    expect(flags).toMatch(/^--no-boot-image --warmup-threshold [1-9]/);
    expect(report.methods.find(({ method }) => method.includes("Collections;->frequency")).cycles.osr).toBeGreaterThan(
      0,
    );
  });
});
