import { describe, expect, test } from "vitest";
import { compare, explain, traceOf } from "../../src/index.ts";

const SCROLLING = { frame: "Scrolling.frame", args: ["8", "60"], warmupThreshold: 100, optimizeThreshold: 300 };

async function traced(name, options) {
  const run = await explain([`programs/${name}`], options, { proofs: false });
  const events = JSON.parse(traceOf([run])).traceEvents;
  const slicesOn = (thread) => {
    const { tid } = events.find(({ name: kind, args }) => kind === "thread_name" && args.name === thread);
    return events.filter((event) => event.ph === "X" && event.tid === tid);
  };
  return { report: run.report, events, slicesOn };
}
const namesOf = (events) => events.map(({ name }) => name);

describe("the trace", () => {
  test("has ART's names, on the threads where ART has them", async () => {
    const { slicesOn, report } = await traced("deoptimization.smali");
    expect(namesOf(slicesOn("main"))).toEqual(["Main", "Deoptimizing int Main.count(Shape): JIT inline cache"]);
    expect(namesOf(slicesOn("Jit thread pool")).filter((name) => name.includes("count"))).toEqual(
      ["Baseline", "Optimized", "Baseline", "Optimized"].map(
        (kind) => `JIT compiling int Main.count(Shape) (kind=${kind})`,
      ),
    );
    expect(slicesOn("main")[0].dur).toBeCloseTo(report.cycles.total / report.options.costs.cyclesPerMicrosecond, 2);
  });

  test("marks OSR and invalidation", async () => {
    expect(namesOf((await traced("class-hierarchy.smali")).events)).toEqual(
      expect.arrayContaining([
        "JIT compiling void Main.main(java.lang.String[]) (kind=Osr)",
        "OSR entry of void Main.main(java.lang.String[])",
        "Invalidated int Main.count(Animal)",
      ]),
    );
  });

  test.each([
    ["lost-receiver.smali", { stressGuards: true }],
    ["scrolling", { ...SCROLLING, costs: { cyclesPerMicrosecond: 2777 } }],
    ["scrolling", { ...SCROLLING, syncJit: true, stressGuards: true }],
    ["scrolling", { ...SCROLLING, maxCycles: 70_000_000 }],
  ])("nests the slices of each track: %s with %j", async (name, options) => {
    const { slicesOn, report } = await traced(name, options);
    for (const thread of ["main", "Jit thread pool", ...(report.frames ? ["Frames"] : [])]) {
      expect(slicesOn(thread).length).toBeGreaterThan(0);
      let [open, latest] = [[], 0];
      for (const { ts, dur } of slicesOn(thread)) {
        const [start, end] = [Math.round(ts * 1000), Math.round(ts * 1000) + Math.round(dur * 1000)];
        open = open.filter((outer) => outer > start);
        expect(start).toBeGreaterThanOrEqual(latest);
        expect(end).toBeGreaterThanOrEqual(start);
        expect(end).toBeLessThanOrEqual(Math.min(...open));
        open.push(end);
        latest = start;
      }
    }
  });

  test("has each frame, and says which are janky", async () => {
    const { slicesOn, report } = await traced("scrolling", { ...SCROLLING, frameBudget: 1_500_000, syncJit: true });
    const { cycles, janky, count } = report.frames;
    expect(slicesOn("Frames").map(({ args }) => args.cycles)).toEqual(cycles);
    expect(namesOf(slicesOn("Frames")).filter((name) => name === "Janky frame")).toHaveLength(janky);
    expect([janky > 0, janky < count]).toEqual([true, true]);
  });

  test("gives each run of a comparison a process", async () => {
    const plans = ["selective", "inlined"].map((policy) => ({
      variant: { policy },
      inputs: ["programs/osr.smali"],
      options: { policy },
    }));
    const { runs, report } = await compare(plans, { records: "trace" });
    const { traceEvents } = JSON.parse(traceOf(runs, report));
    const processes = traceEvents.filter(({ name }) => name === "process_name");
    expect(processes.map(({ args }) => args.name)).toEqual(["Main (selective)", "Main (inlined)"]);
    expect(new Set(traceEvents.map(({ pid }) => pid)).size).toBe(2);
    expect(namesOf(traceEvents)).toContain("Percent of time");
  });
});
