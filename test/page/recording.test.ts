// What the page is drawn from. These need no browser.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SPENDERS } from "../../src/model/timeline.ts";
import { queueLengths } from "../../src/study/compiler-activity.ts";
import { execute } from "../../src/study/execute.ts";
import { Moments } from "../../src/study/moments.ts";
import { CapturedOutput } from "../../src/workers/outputs.ts";
import { scratchFolder, tierlab } from "../cli/support.ts";
import { EAGER_FLAGS, scenario } from "../study/support.ts";

const SCROLLING = { frame: "Scrolling.frame", args: ["3", "60"], warmupThreshold: 5, optimizeThreshold: 20 };
const RUNS = [
  ["lost-receiver.smali", {}],
  ["class-hierarchy.smali", {}],
  ["cache-states.smali", { syncJit: true }],
  ["osr.smali", { maxCycles: 9_000_000 }],
  ["osr.smali", { counters: "sampled" }],
  ["scrolling", SCROLLING],
  ["scrolling", { ...SCROLLING, syncJit: true }],
];
const recorded = (name, options, samples) =>
  execute([`programs/${name}`], options, { output: new CapturedOutput(), maxCallDepth: 500, samples });

function plainFold(events, time) {
  const moment = { methods: {}, waiting: [] };
  for (const { type, method, kind, ...event } of events.filter(({ at }) => at <= time)) {
    const state = () => {
      moment.methods[method] ??= { caches: {} };
      return moment.methods[method];
    };
    if (type === "compile-requested") moment.waiting.push({ method, kind });
    if (/compile-(started|dropped|failed)/.test(type))
      moment.waiting = moment.waiting.filter((each) => each.method !== method || each.kind !== kind);
    if (type === "compile-started") moment.compiling = { method, kind };
    if (type === "code-installed" || type === "compile-discarded") moment.compiling = undefined;
    if (type === "code-installed") Object.assign(state(), kind === "osr" ? { hasOsrCode: true } : { installed: kind });
    if (event.uninstalled) state().installed = undefined;
    if (type === "cache-updated")
      state().caches[event.dexPc] = (state().caches[event.dexPc] ?? []).toSpliced(event.slot, 1, event.receiver);
  }
  return moment;
}

describe.each(RUNS)("%s with %j", (name, options) => {
  test("a moment is the plain fold of the events, in whatever order moments are asked for", () => {
    const { events, methods } = recorded(name, options).report;
    const [moments, lengths] = [new Moments(events), queueLengths(events)];
    fc.assert(
      fc.property(fc.constantFrom(...events), fc.integer({ min: -1, max: 1 }), ({ at }, offset) => {
        const expected = plainFold(events, at + offset);
        expect(moments.at(at + offset)).toEqual(expected);
        expect(lengths.findLast((each) => each.at <= at + offset)?.length ?? 0).toBe(expected.waiting.length);
      }),
      { numRuns: 40 },
    );
    // The last slot is overwritten without an event.
    for (const { method, inlineCaches } of methods)
      for (const { dexPc, classes } of inlineCaches)
        expect((moments.last.methods[method]?.caches[dexPc] ?? []).slice(0, 4)).toEqual(classes.slice(0, 4));
  });

  test("sampling changes nothing, and the samples add up", () => {
    const { report, timeline } = recorded(name, options, true);
    expect(report).toEqual(recorded(name, options, false).report);
    const { samples, firstRuns } = timeline;
    const { total, idle, compiler: _, ...spent } = report.cycles;
    expect(samples.at(-1)).toEqual({ at: total, ...spent });
    expect(samples.length).toBeGreaterThan(100);
    expect(samples.length).toBeLessThanOrEqual(402);
    for (const [index, sample] of samples.slice(1).entries()) {
      const steps = SPENDERS.map((spender) => sample[spender] - samples[index][spender]);
      const waited = sample.at - samples[index].at - steps.reduce((sum, step) => sum + step);
      expect(Math.min(...steps, waited)).toBeGreaterThanOrEqual(0);
      expect(waited).toBeLessThanOrEqual(idle);
    }
    for (const { at, method } of report.events) expect(firstRuns[method]).toBeLessThanOrEqual(at);
  });
});

test("one of those runs is long enough to pass a checkpoint", () => {
  expect(recorded(...RUNS.at(-1)).report.events.length).toBeGreaterThan(1000);
});

describe("--html and --trace", () => {
  const scratch = scratchFolder();

  test.each(["run", "explain", "compare"])("change nothing else of %s, and give equal bytes", async (command) => {
    const vary = command === "compare" ? ["--vary", "policy=inlined"] : [];
    const outputs = async (run, ...formats) => {
      const flags = formats.flatMap((format) => [`--${format}`, scratch(`${command}-${run}.${format}`)]);
      const text = await tierlab(command, ...scenario("lost-receiver"), ...EAGER_FLAGS, ...vary, ...flags);
      return [text, ...formats.map((format) => readFileSync(scratch(`${command}-${run}.${format}`), "utf8"))];
    };
    const drawn = await outputs(1, "json", "html", "trace");
    expect(await outputs(2, "json")).toEqual(drawn.slice(0, 2));
    expect(await outputs(3, "json", "html", "trace")).toEqual(drawn);
  });
});
