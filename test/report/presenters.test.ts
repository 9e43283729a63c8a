// The pieces that the terminal and the page share. These need no browser.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ownLines } from "../../src/dex/source-map.ts";
import { barAt, barsOf } from "../../src/report/page/frame-bars.ts";
import { MethodSearch } from "../../src/report/page/search.ts";
import { sourceLines } from "../../src/report/text/code-lines.ts";
import { callName } from "../../src/report/text/code-notes.ts";
import { endingSentence } from "../../src/report/text/outcomes.ts";
import { callsTo } from "../../src/study/calls-to.ts";
import { runningTier } from "../../src/study/running-tier.ts";
import { EAGER, explained, methodIn } from "../study/support.ts";
import { describeWithJdk } from "../support/jdk.ts";

test("every pixel of a bar reads out that bar's frame, which is the longest that starts there", () => {
  const budget = 1000;
  const lengths = fc.array(fc.integer({ min: 1, max: 5 * budget }), { minLength: 1, maxLength: 400 });
  const readsItsOwn = (cycles, width) => {
    let end = 0;
    const starts = cycles.map((spent) => {
      end += Math.ceil(spent / budget) * budget;
      return end - Math.ceil(spent / budget) * budget;
    });
    const x = (time) => 58 + (width * time) / end;
    const bars = barsOf({ starts, cycles, budget }, x);
    const misread = bars.filter((bar) => [0, bar.width - 0.01].some((step) => barAt(bars, bar.left + step) !== bar));
    const hidden = starts.filter((start, frame) => cycles[barAt(bars, Math.floor(x(start))).frame] < cycles[frame]);
    expect([misread, hidden]).toEqual([[], []]);
  };
  fc.assert(fc.property(lengths, fc.integer({ min: 50, max: 1300 }), readsItsOwn), { seed: 17, numRuns: 60 });
});

test("the worst frames are the longest, and their tiers add up to their length", () => {
  const { report, timeline } = explained(["programs/scrolling"], { frame: "Scrolling.frame", args: ["14", "60"] });
  const longest = report.frames.cycles.toSorted((a, b) => b - a).slice(0, 10);
  expect(timeline.worstFrames.map(({ frame }) => report.frames.cycles[frame])).toEqual(longest);
  for (const { cycles, byTier, methods } of timeline.worstFrames) {
    expect(Object.values(byTier).reduce((sum, part) => sum + part)).toBe(cycles);
    const totals = methods.map((method) => method.cycles.total);
    expect(totals).toEqual(totals.toSorted((a, b) => b - a));
  }
});

test.each([
  ["baseline", { interpreter: [0, 90] }, false, "interpreter"],
  ["baseline", { interpreter: [0, 40], osr: [35, 90] }, true, "osr"],
  ["baseline", { interpreter: [0, 40], baseline: [35, 90] }, false, "baseline"],
  ["optimized", { baseline: [10, 90] }, false, "baseline"],
  ["optimized", { baseline: [10, 20] }, false, "optimized"],
  ["interpreter", { interpreter: [0, 60], baseline: [10, 90] }, false, "interpreter"],
])(
  "with calls going to %s and the activity %j, a method runs in its true tier",
  (entry, activity, hasEnteredOsr, tier) => {
    expect(runningTier(entry, activity, 50, hasEnteredOsr)).toBe(tier);
  },
);

describe("the calls to a method", () => {
  test("are those of every compilation, and count as inlined only where that method was", () => {
    const { report } = explained(["programs/deoptimization.smali"], EAGER);
    const told = (method) =>
      callsTo(method, [methodIn(report, "count")]).map(({ compilations, outcome }) => [compilations, outcome]);
    expect(told("LTriangle;->sides()I")).toEqual([
      [[0, 2], "kept"],
      [[1], "inlined"],
      [[3], "inlined"],
    ]);
    const targets = [{ method: "LA;->f()V" }, { method: "LB;->f()V", refusal: "too-big" }];
    const calls = [{ path: [0], callee: "LI;->f()V", outcome: "inlined", targets }];
    const caller = {
      inlineCaches: [],
      compilations: [
        { kind: "optimized", calls },
        { kind: "optimized", calls },
      ],
    };
    expect(targets.map(({ method }) => callsTo(method, [caller]))).toMatchObject([
      [{ outcome: "inlined", compilations: [0, 1] }],
      [{ outcome: "kept" }],
    ]);
  });
});

test.each([
  [5, 5],
  [21, 7],
  [23, 7],
  [24, undefined],
])("Kotlin's line %i is the file's line %s", (line, own) => {
  const sourceMap =
    "SMAP\nA.kt\nKotlin\n*S Kotlin\n*F\n+ 1 A.kt\nAKt\n+ 2 B.kt\nBKt\n*L\n1#1,20:1\n40#2,3:21\n1#3:24\n*S KotlinDebug\n*F\n+ 1 A.kt\nAKt\n*L\n7#1:21,3\n*E\n";
  const elements = new Map([["value", { kind: "string", value: sourceMap }]]);
  const inDex = { annotations: [{ type: "Ldalvik/annotation/SourceDebugExtension;", elements }] };
  expect([{ sourceMap, annotations: [] }, inDex].map((def) => ownLines(def)(line))).toEqual([own, own]);
});

test("the source pane shows whole statements, and marks the lines that it leaves out", () => {
  const text = ["int a =", "  f(1,", "    2) // then,", "  + 3;", ...Array(12).fill("skip();"), "g();", "h();"];
  const listings = {
    sources: { "A.java": text.join("\n") },
    bytecode: {
      m: [
        { pc: 0, line: 2 },
        { pc: 3, line: 17 },
      ],
    },
  };
  const lines = sourceLines({ method: "m", source: { file: "A.java" } }, listings);
  expect(lines.map(({ number, skipped }) => [number, skipped ?? 0])).toEqual([
    [1, 0],
    [2, 0],
    [3, 0],
    [4, 0],
    [17, 12],
  ]);
});

test("the source pane shows a text block to its end", () => {
  const text = ['return """', ...Array(20).fill("a line"), '""";', "}"];
  const listings = { sources: { "A.java": text.join("\n") }, bytecode: { m: [{ pc: 0, line: 1 }] } };
  expect(sourceLines({ method: "m", source: { file: "A.java" } }, listings)).toHaveLength(22);
});

test("a badge names the way to its call, and a constructor by its class", () => {
  const calls = [
    { path: [0], callee: "LA;->draw()V" },
    { path: [0, 2], callee: "LA$B;-><init>()V" },
  ];
  expect(callName({ compilations: [{ calls }] }, [0, 2])).toBe("draw › new B");
});

describe("search", () => {
  const methods = [
    ["Lshop/AppKt;->twice$default(II)I", "shop/App.kt", 4],
    ["Lshop/AppKt;->twice(I)I", "shop/App.kt", 4],
    ["Lshop/Outer$Inner;->f(Ljava/lang/String;I)V", "shop/App.java", 22],
    ["Lshop/Outer;->fill()V", "shop/App.java", 30],
  ].map(([method, file, line]) => ({ method, source: { file, line } }));
  const search = new MethodSearch(methods, { bytecode: { [methods[2].method]: [{ line: 22 }, { line: 24 }] } });

  test.each([
    ["Outer.Inner", [2]],
    ["Outer$Inner.f", [2]],
    ["f()", [2]],
    ["f(String, int)", [2]],
    ["App.java:23", [2]],
    ["App.java:21", [2]],
    ["shop.Outer.fill(App.java:30)", [3]],
    ["twice", [1, 0]],
    ["Lshop/Outer;->fill()V", [3]],
    ["outer f", [2, 3]],
  ])("for %s", (query, indexes) => {
    expect(search.find(query)).toEqual(indexes.map((index) => methods[index]));
  });
});

describeWithJdk("an uncaught exception", () => {
  test("is told with its message, and the user's nearest line", () => {
    const content = 'class A {\n public static void main(String[] a) {\n  Integer.parseInt("ten");\n }\n}';
    expect(endingSentence(explained([{ name: "A.java", content }]).report.outcome)).toBe(
      'The program ended with an uncaught java.lang.NumberFormatException at A.java:3: For input string: "ten".',
    );
  });
});
