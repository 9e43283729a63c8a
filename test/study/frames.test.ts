import { describe, expect, test } from "vitest";
import { summaryOf, words } from "../report/support.ts";
import { runSmali } from "../support/run.ts";
import { CONFIGURATIONS } from "../support/tiers.ts";
import { expectCyclesToAddUp, methodIn } from "./support.ts";

const method = (header, body) => `.method ${header}\n.locals 3\n${body}\n.end method\n`;
const PRINT_P0 = `sget-object v0, Ljava/lang/System;->out:Ljava/io/PrintStream;
  invoke-virtual {v0, p0}, Ljava/io/PrintStream;->println(I)V`;

/** Main calls `tick` and `grow` with 0 to 99. `grow` loops as often as its argument says. */
const PROGRAM = `.class public LMain;\n.super Ljava/lang/Object;\n.field count:I\n${[
  method(
    "public static main([Ljava/lang/String;)V",
    `const/4 v0, 0
     :again
     invoke-static {v0}, LMain;->step(I)V
     add-int/lit8 v0, v0, 1
     const/16 v1, 100
     if-lt v0, v1, :again
     return-void`,
  ),
  method("static step(I)V", "invoke-static {p0}, LMain;->tick(I)V\ninvoke-static {p0}, LMain;->grow(I)V\nreturn-void"),
  method("static tick(I)V", "return-void"),
  method("static grow(I)V", ":loop\nadd-int/lit8 p0, p0, -1\nif-gez p0, :loop\nreturn-void"),
  method("static print(I)V", `${PRINT_P0}\nreturn-void`),
  method(
    "static nest(I)V",
    "if-eqz p0, :end\nadd-int/lit8 p0, p0, -1\ninvoke-static {p0}, LMain;->nest(I)V\n:end\nreturn-void",
  ),
  method("static hang(I)V", ":loop\nif-nez p0, :loop\nreturn-void"),
  method("static divide(I)V", "add-int/lit8 p0, p0, -2\ndiv-int p0, p0, p0\nreturn-void"),
  method("static wide(J)V", "return-void"),
  method("static twin()V", "return-void"),
  method("static twin(I)V", "return-void"),
  method("constructor <init>()V", "invoke-direct {p0}, Ljava/lang/Object;-><init>()V\nreturn-void"),
  method(
    "public count()V",
    `iget v0, p0, LMain;->count:I
     add-int/lit8 v0, v0, 1
     iput v0, p0, LMain;->count:I
     invoke-static {v0}, LMain;->print(I)V
     return-void`,
  ),
].join("")}.class LBare;\n.super Ljava/lang/Object;\n${method("draw()V", "return-void")}`;

function run(options) {
  const result = runSmali(PROGRAM, options);
  expectCyclesToAddUp(result.report);
  return { ...result, ...result.report };
}

describe("--frame", () => {
  test("a frame starts on the first free vsync, and the wait is idle time", () => {
    const { frames, cycles } = run({ frame: "tick", frameBudget: 10_000 });
    expect(frames.starts).toEqual(Array.from({ length: 100 }, (_, frame) => (frame + 1) * 10_000));
    expect(cycles.total - cycles.idle).toBe(run({}).cycles.total);
  });

  test("a frame is janky only past its budget, and the next one waits for a later vsync", () => {
    const { cycles } = run({ entry: "grow", iterations: 100 }).frames;
    const { frames } = run({ entry: "grow", iterations: 100, frameBudget: cycles[69], vsyncs: 80 });
    expect(frames).toMatchObject({ count: 100, cycles, janky: 30, jankyShare: 0.3, drawnInVsyncs: 75 });
    const vsyncs = frames.starts.map((start) => start / frames.budget);
    expect(vsyncs.slice(68, 74)).toEqual([68, 69, 70, 72, 74, 76]);
  });

  test("a percentile is the frame of that rank", () => {
    const { frames } = run({ frame: "grow" });
    const [p50, p90, p95, p99] = [49, 89, 94, 98].map((rank) => frames.cycles[rank]);
    expect(new Set(frames.cycles).size).toBe(100);
    expect(frames.percentiles).toEqual({ p50, p90, p95, p99 });
  });

  test("the default budget is a sixtieth of a second", () => {
    expect(run({ frame: "tick" }).frames.budget).toBe(33_333_333);
    expect(run({ frame: "tick", costs: { cyclesPerMicrosecond: 600 } }).frames.budget).toBe(10_000_000);
  });

  test("the compiler works between frames", () => {
    const installs = ({ events }) => events.filter(({ type }) => type === "code-installed");
    expect(installs(run({ warmupThreshold: 10 }))).toEqual([]);
    const { frames, ...report } = run({ warmupThreshold: 10, frame: "grow" });
    const { at } = installs(report).find(({ method }) => method === frames.method);
    const before = frames.starts.findLastIndex((start) => start < at);
    expect(at).toBeGreaterThan(frames.starts[before] + frames.cycles[before]);
    expect(at).toBeLessThan(frames.starts[before + 1]);
    expect(methodIn(report, "grow").cycles.interpreter).toBe(
      frames.cycles.slice(0, before + 1).reduce((a, b) => a + b),
    );
  });

  test("the frame method is never inlined, though it is empty", () => {
    const callOf = (options) =>
      methodIn(run({ syncJit: true, warmupThreshold: 5, ...options }), "step").compilations[0].calls[0];
    expect(callOf({})).toMatchObject({ outcome: "inlined" });
    expect(callOf({ frame: "tick" })).toMatchObject({ outcome: "kept", reason: "frame-method" });
  });

  test.each(Object.entries(CONFIGURATIONS))("every call is a frame: %s", (_, configuration) => {
    const eager = { syncJit: true, warmupThreshold: 5, optimizeThreshold: 5, ...configuration };
    for (const frame of ["tick", "grow", "step"]) expect(run({ ...eager, frame }).frames.count).toBe(100);
    const { frames, stdout } = run({ ...eager, entry: "count", iterations: 30 });
    expect([frames.count, stdout.trim().split("\n").at(-1)]).toEqual([30, "30"]);
  });

  test("a call from inside a frame is part of it", () => {
    expect(run({ entry: "nest", iterations: 5 }).frames.count).toBe(5);
  });

  test("a frame that throws counts, and one that a limit cuts short does not", () => {
    expect(run({ entry: "divide" })).toMatchObject({ status: 1, frames: { count: 3 } });
    expect(run({ entry: "hang", frameBudget: 1000, maxCycles: 1500 })).toMatchObject({
      status: 3,
      frames: { count: 1 },
    });
  });

  test("the summary gives the figures, or says that there were none", () => {
    const { report } = run({ entry: "tick", iterations: 10, frameBudget: 1, vsyncs: 1 });
    expect(words(summaryOf(report))).toContain("10 frames, 10 janky (100.00%). 0 were drawn in the first 1 vsync.");
    expect(summaryOf(run({ frame: "nest" }).report)).toContain("No call of the method was completed.");
  });
});

describe("--entry", () => {
  test("passes the iteration, and runs no main", () => {
    const result = run({ entry: "Main.print", iterations: 3 });
    expect(result).toMatchObject({ stdout: "0\n1\n2\n", options: { entry: "Main.print", iterations: 3 } });
    expect(methodIn(result, "main")).toBeUndefined();
  });

  test("makes one instance for all calls", () => {
    expect(run({ entry: "LMain;->count()V", iterations: 3 }).stdout).toBe("1\n2\n3\n");
  });

  test("leaves the frames to --frame, if that is given", () => {
    expect(run({ entry: "step", frame: "tick" }).frames).toMatchObject({ method: "LMain;->tick(I)V", count: 1200 });
  });
});

test.each([
  [{ frame: "drew" }, "--frame: the program has no method drew"],
  [{ frame: "twin" }, "2 methods are named twin; give a descriptor, such as one of LMain;->twin()V, LMain;->twin(I)V"],
  [{ frameBudget: 5 }, "need --frame or --entry"],
  [{ frame: "tick", frameBudget: 0 }, "frameBudget must be a whole number from 1"],
  [{ iterations: 5 }, "--iterations needs --entry"],
  [{ entry: "wide" }, "must take no argument, or one int"],
  [{ entry: "Main.<init>" }, "is an initializer"],
  [{ entry: "Bare.draw" }, "a constructor that takes no arguments"],
  [{ entry: "tick", args: ["a"] }, "neither --main nor arguments"],
])("%j is refused", (options, message) => {
  expect(() => run(options)).toThrow(message);
});
