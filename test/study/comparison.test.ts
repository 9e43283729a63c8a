// Comparing, without Workers: test/cli/study-commands.test.ts has those.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { planRuns } from "../../src/cli/variants.ts";
import { comparisonCsv } from "../../src/report/csv.ts";
import { comparisonText } from "../../src/report/terminal/comparison.ts";
import { plain } from "../../src/report/terminal/palette.ts";
import { comparisonOf } from "../../src/study/compare/comparison.ts";
import { inPool } from "../../src/workers/pool.ts";
import { runInProcess } from "../../src/workers/run-in-process.ts";
import { words } from "../report/support.ts";
import { EAGER } from "./support.ts";

const LOST = "programs/lost-receiver.smali";
const FLAGS = { ...EAGER, maxCycles: 200_000 };

const planned = (...varied) => planRuns([LOST], FLAGS, varied, []);
const compared = (plans) =>
  comparisonOf(plans.map(({ variant, inputs, options }) => ({ variant, ...runInProcess(inputs, options) })));

describe("--vary", () => {
  test("crosses flags, the last one fastest, over those that were given", () => {
    const plans = planned("sync-jit=on,off", "--warmup-threshold = 1_000, none", "cost.poll=3");
    expect(plans.map(({ options }) => [options.syncJit, options.warmupThreshold])).toEqual([
      [true, 1000],
      [true, undefined],
      [false, 1000],
      [false, undefined],
    ]);
    expect(plans[1]).toMatchObject({
      variant: { "sync-jit": "on", "warmup-threshold": "none", "cost.poll": "3" },
      options: { optimizeThreshold: 50, costs: { poll: 3 } },
    });
  });

  test("by default tries each policy", () => {
    expect(planned().map(({ options }) => options.policy)).toEqual([
      "every-call",
      "selective",
      "inlined",
      "android15",
      "android16",
    ]);
  });

  test("puts a build before the shared inputs, and names it by the end of its path", () => {
    expect(planned("input=/home/a/old/app.jar,../new/app.jar")).toMatchObject([
      { variant: { input: "old/app.jar" }, inputs: ["/home/a/old/app.jar", LOST] },
      { variant: { input: "new/app.jar" }, inputs: ["../new/app.jar", LOST] },
    ]);
    expect(planned("input=a/old/,a/new/,a/new").map(({ variant }) => variant.input)).toEqual(["old", "new", "new"]);
  });

  test.each([
    [["policy"], "write a flag and its values"],
    [["policy=inlined,"], "write a flag and its values"],
    [["policy=newest"], "it must be one of every-call"],
    [["speed=1,2"], "speed is neither a flag of run"],
    [["cost.poll=few"], "few is not a number"],
    [["sync-jit=maybe"], "it must be on or off"],
    [["seed=1", "seed=2"], "seed is given twice"],
    [[`seed=${[...Array(1025).keys()]}`], "that makes 1025 runs"],
  ])("refuses bad values, case %#", (varied, message) => {
    expect(() => planned(...varied)).toThrow(message);
  });
});

describe("the first parting", () => {
  test("is the decision that a flag changes, and there is none if it changes nothing", () => {
    const report = compared(planned("baseline-inline-max-code-units=14,32", "seed=1,2"));
    expect(report.partings.map(({ runs }) => runs.join())).toEqual(["0,1", "0,2", "2,3"]);
    expect(report.partings[0]).toEqual({ runs: [0, 1], differences: 0 });
    expect(report.partings[1].first).toMatchObject({
      method: "LMain;->total(LShape;)I",
      code: "baseline",
      path: [0],
      outcomes: ["kept (too-big-for-baseline)", "inlined (static-target)"],
    });
    const text = words(comparisonText(report, plain));
    expect(text).toContain("14, 1 → 14, 2: every decision is the same.");
    expect(text).toContain("the call to Main.angles at [0] in Main.total's baseline code");
  });

  test("of two builds is the method that changed, and other output is pointed out", () => {
    const text = readFileSync(LOST, "utf8").replace("750000", "500");
    const builds = { old: text, new: text.replace("const/16 v1, 180", "const v1, 90") };
    const plans = Object.entries(builds).map(([input, content]) => ({
      variant: { input },
      inputs: [{ name: "Main.smali", content }],
      options: EAGER,
    }));
    const report = compared(plans);
    expect(report.partings[0].first).toMatchObject({ method: "LMain;->angles(LShape;)I", subject: "compilation" });
    expect(comparisonText(report, plain)).toContain("new: It printed something else than the first run.");
  });
});

test("frames get a table, even if the first run has none", () => {
  const report = compared(planRuns([LOST], { maxCycles: 1e8 }, ["frame=none,total", "max-cycles=1e8"], []));
  expect(report.runs[1].busyCycles).toBe(report.runs[1].cycles.total - report.runs[1].cycles.idle);
  expect(words(comparisonText(report, plain))).toMatch(/ Frames .* total 1e8 2 2 0 0\.00% /);
});

test("CSV has a row for each run, and keeps names as text", () => {
  const names = ["=1+1", 'a "b", c', "two\nlines", "@x", "-1", "\u001b[2J"];
  const report = compared(names.map((name) => ({ variant: { name }, inputs: [LOST], options: FLAGS })));
  const [headings, ...rows] = comparisonCsv(report).split("\r\n");
  expect(rows.map((row) => row.split(",limit,")[0])).toEqual([
    "'=1+1",
    '"a ""b"", c"',
    '"two\nlines"',
    "'@x",
    "-1",
    "\u001b[2J",
    "",
  ]);
  const cells = Object.fromEntries(headings.split(",").map((key, index) => [key, Number(rows[0].split(",")[index])]));
  const [{ cycles, inlineCaches }] = report.runs;
  expect(cells).toMatchObject({
    total_cycles: cycles.total,
    compiler_cycles: cycles.compiler,
    inline_caches: inlineCaches,
  });
  expect(comparisonText(report, plain)).not.toContain("\u001b");
});

describe("the pool", () => {
  const after = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

  test("keeps the tasks' order, with no more at once than it is given", async () => {
    let [running, most] = [0, 0];
    const work = async (task) => {
      most = Math.max(most, ++running);
      await after(task);
      running--;
      return task;
    };
    expect(await inPool([20, 1, 5, 0], work, { jobs: 2 })).toEqual([20, 1, 5, 0]);
    expect(most).toBe(2);
    await expect(inPool([1], work, { jobs: 0 })).rejects.toThrow("jobs must be a whole number");
  });

  test("starts nothing after a failure, and throws the earliest task's", async () => {
    const started = [];
    const work = async (task) => {
      started.push(task);
      await after(task);
      throw new Error(`task ${task}`);
    };
    await expect(inPool([20, 1, 5], work, { jobs: 2 })).rejects.toThrow("task 20");
    expect(started).toEqual([20, 1]);
  });
});
