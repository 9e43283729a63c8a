import { existsSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { sampleNames } from "../../src/cli/samples.ts";
import { coloured, plain } from "../../src/report/terminal/palette.ts";
import { quietSummary, summary } from "../../src/report/terminal/summary/summary.ts";
import { runSmali } from "../support/run.ts";
import {
  asker,
  askingProgram,
  create,
  EAGER,
  program,
  repeat,
  sampleReport,
  summaryOf,
  TELLERS,
  teller,
  widest,
  words,
} from "./support.ts";

const smaliSamples = sampleNames().filter((name) => existsSync(`programs/${name}.smali`));
const reports = Object.fromEntries(smaliSamples.map((name) => [name, sampleReport(name)]));
const said = (name) => words(summaryOf(reports[name]));
const saidOf = (text, options = {}) => words(summaryOf(runSmali(text, options).report));

describe("how the run ended", () => {
  test("a normal end goes unsaid", () => {
    expect(said("osr")).toMatch(/^Modelled cycles/);
    expect(quietSummary(reports.osr, plain)).toBe("");
  });

  test("a limit is named, even when quiet", () => {
    const report = sampleReport("osr", { maxCycles: 5000 });
    const message = "Stopped: the run reached its limit of 5000 cycles.\n";
    expect(summaryOf(report).startsWith(message)).toBe(true);
    expect(quietSummary(report, plain)).toBe(message);
  });

  test("an interruption, an exception and an exit status", () => {
    const interrupted = { ...reports.osr, outcome: { kind: "interrupted", status: 130 } };
    expect(summaryOf(interrupted)).toMatch(/^Interrupted\. This is the run so far\./);
    expect(saidOf(program("const/4 v0, 0\ndiv-int v0, v0, v0"))).toContain(
      "uncaught java.lang.ArithmeticException: divide by zero.",
    );
    const exit = program("const/4 v0, 7\ninvoke-static {v0}, Ljava/lang/System;->exit(I)V");
    expect(saidOf(exit)).toContain("The program exited with status 7.");
  });

  test("warnings come last, and stay when quiet", () => {
    const report = { ...reports.osr, warnings: ["first", "second"] };
    expect(summaryOf(report)).toMatch(/\n\nwarning: first\nwarning: second\n$/);
    expect(quietSummary(report, plain)).toBe("warning: first\nwarning: second\n");
  });
});

describe("cycles and tiers", () => {
  test("cycles are called modelled, and the compiler's are no share of the total", () => {
    const cycles = {
      total: 4e6,
      interpreter: 3e6,
      baseline: 0,
      optimized: 0,
      osr: 1e6,
      aot: 0,
      runtime: 0,
      idle: 0,
      compiler: 5e5,
    };
    expect(
      summaryOf({ ...reports.osr, cycles, methods: [], lookUps: { hits: 7, misses: 1 } })
        .split("\n\n")[0]
        .split("\n"),
    ).toEqual([
      "Modelled cycles  4.00M, or 2.00 ms at 2 GHz, under the policy android15",
      `  interpreter  3.00M  75%  ${"█".repeat(38)}`,
      `  osr          1.00M  25%  ${"█".repeat(13)}`,
      "  compiler      500k       on its own thread, for 2 compilations",
      "  The look-up cache's hit rate was 87.50%: 1 of 8 look-ups missed.",
    ]);
  });

  test.each([
    ["osr", "Main.main interpreter → baseline (unused) → osr"],
    ["deoptimization", "Main.count interpreter → baseline → optimized → deoptimized → baseline → optimized"],
    ["class-hierarchy", "Main.count interpreter → baseline → optimized → invalidated → baseline → optimized"],
    ["lost-receiver", "Main.total interpreter → (baseline → optimized → deoptimized) ×3"],
  ])("%s shows %s", (name, history) => {
    expect(said(name)).toContain(history);
  });

  test("the hottest method comes first", () => {
    expect(said("cache-states")).toMatch(/method tiers \S+ \d+% Main\.survey /);
  });
});

describe("inline caches", () => {
  test.each([
    ["inlined-cache", "Main.roof 10 [2, 0] monomorphic Triangle inlined Triangle.sides behind a guard"],
    ["cache-states", "Inline caches 1 uninitialized, 1 monomorphic, 1 polymorphic, 1 megamorphic"],
    ["cache-states", "11 [11] polymorphic Square, Triangle, Line inlined 3 targets of Shape.sides"],
    ["cache-states", "30 [30] uninitialized kept the call to Shape.sides: never-executed"],
    ["deoptimization", "inlined Triangle.sides behind a guard; then inlined 2 targets of Shape.sides"],
    ["class-hierarchy", "inlined Animal.legs, the only implementation; then"],
    ["selection", "[4] no cache Box.$noinline$lids: the method is final"],
  ])("%s shows %s", (name, row) => {
    expect(said(name)).toContain(row);
  });

  const asking = (receivers, classes) =>
    program(
      repeat(
        100,
        receivers.map((type) => `${create("v1", type)}\ninvoke-static {v1}, LMain;->$noinline$ask(LBase;)V`).join(""),
      ) + create("v1", "LOther;"),
      asker("$noinline$ask") + teller("LBase;", "Ljava/lang/Object;", "") + teller("LOther;", "LBase;", "") + classes,
    );
  const big = teller("LBig;", "LBase;", "nop\n".repeat(39));

  test("a shared target, a refusal with its figures, and a chain that is partly inlined", () => {
    const shared = asking(["LBase;", "LHeir;"], teller("LHeir;", "LBase;"));
    expect(saidOf(shared, EAGER)).toContain("inlined their shared Base.tell behind a guard");
    expect(saidOf(asking(["LBig;"], big), EAGER)).toContain("kept the call to Base.tell: too-big (40 > 32)");
    expect(saidOf(asking(["LBase;", "LBig;"], big), EAGER)).toContain("inlined 1 of 2 targets of Base.tell");
  });

  test("a decision that is older than the cache's last class says so", () => {
    const { at } = reports.deoptimization.events.find(({ type }) => type === "deoptimization");
    const text = words(summaryOf(sampleReport("deoptimization", { maxCycles: at + 1 })));
    expect(text).toContain("Triangle, Square inlined Triangle.sides behind a guard, before the cache grew");
    expect(said("deoptimization")).not.toContain("before the cache grew");
  });

  test("a cache that the optimizer has not seen, or has read only from a caller", () => {
    expect(saidOf(askingProgram(30), EAGER)).toContain("0 [0] monomorphic Sub has not compiled the method");
    const made = `${create("v0", "LSub;")}\nreturn-object v0`;
    const caller = program(
      `invoke-static {}, LMain;->$noinline$make()LBase;\nmove-result-object v1${repeat(50, "invoke-static {v1}, LMain;->ask(LBase;)V")}`,
      `.method static $noinline$make()LBase;\n.locals 1${made}\n.end method${asker("ask")}${TELLERS}`,
    );
    const text = saidOf(caller, { ...EAGER, policy: "selective" });
    expect(text).toContain("monomorphic Sub in Main.main, inlined Sub.tell behind a test");
  });
});

describe("events", () => {
  test("a deoptimization names its receiver, and repeats are folded", () => {
    expect(said("deoptimization")).toContain("1× Main.count [0] inline-cache: met Square, now cached");
    expect(said("deoptimization")).not.toContain("lost");
    expect(said("lost-receiver")).toContain(
      "3× Main.total [0, 0] inline-cache: met Square in Main.angles, receiver lost",
    );
    expect(said("lost-receiver")).toContain("A lost receiver is one that no cache recorded");
  });

  test("a deoptimization by the class hierarchy has no receiver to name", () => {
    const { events } = reports.deoptimization;
    const cha = { reason: "cha", receiver: undefined, recorded: undefined };
    const changed = events.map((event) => (event.type === "deoptimization" ? { ...event, ...cha } : event));
    const text = words(summaryOf({ ...reports.deoptimization, events: changed }));
    expect(text).toContain("[0] cha: a class with a second implementation was loaded");
  });

  test("invalidations, OSR entries and refusals", () => {
    expect(said("class-hierarchy")).toContain("Main.count loading Bird gave Animal.legs a second implementation");
    expect(said("osr")).toMatch(/OSR entries first at method cause \S+ 1× Main\.main the loop at pc 4/);
    const long = saidOf(program(repeat(100, "") + "\nnop".repeat(10_000)), EAGER);
    expect(long).toMatch(/Refused by the JIT .* Main\.main it has over 10,000 code units/);
    expect(long).not.toContain("Nothing got hot");
  });
});

describe("counts", () => {
  test("are left out unless they were asked for", () => {
    expect(said("cache-states")).not.toMatch(/Branches|Sampled/);
  });

  test("branches, with no share once a count is full", () => {
    const withBranch = (taken, notTaken) => {
      const methods = reports.osr.methods.map((method) => ({
        ...method,
        branchCaches: [{ dexPc: 9, taken, notTaken }],
      }));
      return words(summaryOf({ ...reports.osr, methods }));
    };
    expect(withBranch(1000, 3000)).toContain("Main.main 9 1,000 3,000 25%");
    expect(withBranch(65535, 7)).toContain("Main.main 9 65,535 7 16 bits are full");
    const real = summaryOf(sampleReport("cache-states", { ...EAGER, profileBranches: true }));
    expect(words(real)).toMatch(/Branches .* Main\.survey \d+ \d+ 0 100%/);
  });

  test("each sampled estimate stands beside its true count", () => {
    const report = runSmali(askingProgram(911), {
      ...EAGER,
      missWeight: 0,
      counters: "sampled",
      invokeProbabilityLog: 3,
    }).report;
    const { estimated, actual } = report.methods.find(({ method }) => method.includes("ask")).invocations;
    expect(actual).toBe(900);
    expect(words(summaryOf(report))).toContain(`Main.$noinline$ask entries ${estimated} 900 `);
  });
});

describe("the page", () => {
  test.each(smaliSamples)("%s fits 100 columns, and colour changes no character", (name) => {
    const text = summaryOf(reports[name]);
    expect(widest(text)).toBeLessThanOrEqual(100);
    const painted = summary(reports[name], coloured);
    expect(painted).not.toBe(text);
    expect(stripVTControlCharacters(painted)).toBe(text);
  });

  test("stays short with thousands of methods", () => {
    const names = Array.from({ length: 2000 }, (_, index) => `ask${index}`);
    const options = { syncJit: true, warmupThreshold: 1, optimizeThreshold: 1, stressGuards: true };
    const { report } = runSmali(
      askingProgram(
        6,
        names.map((name) => `$noinline$${name}`),
      ),
      options,
    );
    const text = summaryOf({ ...report, warnings: names });
    expect(text.split("\n").length).toBeLessThan(70);
    expect(widest(text)).toBeLessThanOrEqual(100);
    for (const rest of ["of 2,003", "those of 1,995 other methods", "2,000 in all", "1,995 more", "1,990 more"])
      expect(text).toContain(rest);
  });

  test.each(smaliSamples)("no name in %s can steer the terminal", (name) => {
    const odd = JSON.stringify("\u001b[2J\u009b\u202e\r").slice(1, -1);
    const renamed = JSON.stringify(reports[name]).replace(/\bL(?=[A-Z])|->/g, `$&${odd}`);
    const outcome = { kind: "limit", status: 3, detail: "\u001b[2J" };
    const text = summaryOf({ ...JSON.parse(renamed), outcome, warnings: ["\u0007"] });
    expect(text).toContain("\\u001b[2J\\u009b\\u202e\\u000d");
    expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  });
});
