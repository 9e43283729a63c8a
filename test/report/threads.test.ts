import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Interruption } from "../../src/model/errors.ts";
import type { ThreadReport } from "../../src/model/run-report.ts";
import { IDLE, type Turn } from "../../src/model/timeline.ts";
import { comparisonText } from "../../src/report/terminal/comparison.ts";
import { explanation, overview } from "../../src/report/terminal/explain/explanation.ts";
import { plain } from "../../src/report/terminal/palette.ts";
import { traceOf } from "../../src/report/trace.ts";
import { comparisonOf } from "../../src/study/compare/comparison.ts";
import { execute } from "../../src/study/execute.ts";
import { sumBy } from "../../src/study/lists.ts";
import { CapturedOutput } from "../../src/workers/outputs.ts";
import { IN_PROCESS_CALL_DEPTH } from "../../src/workers/run-in-process.ts";
import { scratchFolder, tierlab } from "../cli/support.ts";
import { describeWithJdk } from "../support/jdk.ts";
import { summaryOf, words } from "./support.ts";

const CREW = "test/report/Crew.java";
const file = scratchFolder();

const recorded = (input, options = {}, context = {}) =>
  execute([input], options, {
    output: new CapturedOutput(),
    maxCallDepth: IN_PROCESS_CALL_DEPTH,
    explains: true,
    samples: true,
    ...context,
  });
const crew = (scene, options = {}, context = {}) => recorded(CREW, { args: [scene], ...options }, context);

function expectThreadsToAddUp({ report: { threads, cycles }, timeline }) {
  const held = (id) => sumBy<Turn>(timeline.turns.list, ({ thread, from, to }) => (thread === id ? to - from : 0));
  expect(sumBy<ThreadReport>(threads, (thread) => thread.cycles)).toBe(cycles.total - cycles.idle);
  expect(threads.map(({ id }) => held(id))).toEqual(threads.map((thread) => thread.cycles));
  expect(held(IDLE)).toBe(cycles.idle);
}

describeWithJdk("reports of threads", () => {
  test("a run with one thread names none, and its sleep is idle", () => {
    const { report, timeline } = crew("alone");
    expect(JSON.stringify({ ...report, options: {}, timeline })).not.toMatch(/"(threads?|turns)"/);
    expect(words(summaryOf(report))).toMatch(/idle 10\.0M asleep or waiting, and not counted/);
    expect(summaryOf(report)).not.toContain("by thread");
  });

  test("cycles by thread and idle make up the run, and a thread has its last name", () => {
    expectThreadsToAddUp(crew("pause"));
    expect(crew("nap").report.threads).toMatchObject([
      { id: 0, name: "main", isDaemon: false },
      { id: 1, name: "renamed", isDaemon: true },
    ]);
  });

  test("recording changes no cycle and no event", () => {
    const options = { maxCycles: 2e7, quantum: 10, scheduleSeed: 3 };
    const unwatched = crew("spin", options, { explains: false, samples: false }).report;
    expect(crew("spin", options).report).toEqual(unwatched);
  });

  test("an event is on the thread that caused it, in the report, the text and the trace", () => {
    const run = recorded("programs/Plugin.java");
    const { report, listings } = run;
    const typesOn = (id) => new Set(report.events.filter(({ thread }) => thread === id).map(({ type }) => type));
    expect(typesOn(1)).toEqual(new Set(["code-invalidated"]));
    expect(typesOn(undefined)).toEqual(new Set(["compile-started", "code-installed"]));
    expect(words(summaryOf(report))).toMatch(/Cycles by thread 2 threads.* Plugin.total loader loading/);
    expect(words(overview({ report }, plain, false) + explanation(report, listings, plain))).toMatch(
      /Cycles by thread.*On thread "loader": Compilation/,
    );

    const events = JSON.parse(traceOf([run, run])).traceEvents;
    const tracks = events.filter(({ name }) => name === "thread_name");
    expect(new Set(tracks.map(({ tid }) => tid)).size).toBe(6);
    const eventOf = (start) => events.find(({ name }) => name.startsWith(start));
    const trackOf = (start) => tracks.find(({ tid }) => tid === eventOf(start).tid).args.name;
    expect(["Invalidated", "Deoptimizing", "Installed"].map(trackOf)).toEqual(["loader", "main", "Jit thread pool"]);
    const { tid, ts, dur } = eventOf("Deoptimizing");
    const turn = events.findLast((each) => each.name === "Running" && each.tid === tid && each.ts <= ts);
    expect(turn.ts + turn.dur).toBeGreaterThanOrEqual(ts + dur);
  });

  test("--max-cycles stops all threads, and namesakes are told apart", () => {
    const run = crew("spin", { maxCycles: 2e7 });
    expect(run.report.outcome).toMatchObject({ kind: "limit", status: 3 });
    expect(run.report.cycles.total).toBeLessThan(2.001e7);
    expectThreadsToAddUp(run);
    for (const name of ["twin #1", "twin #2"]) expect(summaryOf(run.report)).toContain(name);
  });

  test("so does Ctrl-C", () => {
    const heartbeat = (now) => {
      if (now > 1e7) throw new Interruption();
    };
    const run = crew("spin", {}, { heartbeat });
    expect(run.report.outcome).toEqual({ kind: "interrupted", status: 130 });
    expect(run.report.threads.map(({ cycles }) => cycles > 0)).toEqual([true, true, true]);
    expectThreadsToAddUp(run);
  });

  test("too many turns are coarsened, and the trace says so", () => {
    const run = crew("spin", { maxCycles: 1.2e8, quantum: 1 });
    expectThreadsToAddUp(run);
    expect(traceOf([run])).toContain("too many turns to keep");
  });

  test("a frame is janky by the clock, whoever had the core", () => {
    const options = { frame: "draw", frameBudget: 200_000 };
    expect(crew("calm", options).report.frames).toMatchObject({ count: 20, janky: 0 });
    const { frames, threads } = crew("busy", options).report;
    expect(frames.janky).toBeGreaterThan(15);
    expect(threads[0].cycles).toBeLessThan(options.frameBudget);
  });

  test("a deadlock prints as lines, with the rest of the report", async () => {
    const LINES =
      /Stopped: deadlock.*\n {2}"main" waits for "<img src=x>\\u001b\[2J" to end\n( {6}at .*\n)+ {2}"<img.* waits to lock .*\n {6}at /;
    const quiet = await tierlab("run", CREW, "--quiet", "--json", file("deadlock.json"), "--", "deadlock");
    expect(quiet).toMatchObject({ status: 3, stderr: expect.stringMatching(LINES) });
    const report = JSON.parse(readFileSync(file("deadlock.json"), "utf8"));
    expect(summaryOf(report)).toMatch(LINES);
    expect(summaryOf(report)).toContain("Cycles by thread");
    const comparison = comparisonOf([{ variant: { policy: "one" }, report, stdout: "" }]);
    expect(comparison.runs[0].threads).toEqual(report.threads);
    expect(comparisonText(comparison, plain)).toMatch(LINES);
  });
});
