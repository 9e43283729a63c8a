import { expect, test } from "vitest";
import { planRuns } from "../../src/cli/variants.ts";
import { parseOverride, spellOverride } from "../../src/model/overrides.ts";
import { runInProcess } from "../../src/workers/run-in-process.ts";
import { EAGER, methodIn } from "./support.ts";

const shape = (name, sides) => `
.class public L${name};
.super LShape;
.method public constructor <init>()V
  .registers 1
  invoke-direct {p0}, LShape;-><init>()V
  return-void
.end method
.method public sides()I
  .registers 2
  const/4 v0, ${sides}
  return v0
.end method`;

/** `outer` calls `helper` at pc 0, which is too big for baseline, and that calls `sides` at pc 0. */
const SOURCE = `
.class public abstract LShape;
.super Ljava/lang/Object;
.method public constructor <init>()V
  .registers 1
  invoke-direct {p0}, Ljava/lang/Object;-><init>()V
  return-void
.end method
.method public abstract sides()I
.end method
${shape("Triangle", 3)}
${shape("Square", 4)}
.class public LMain;
.super Ljava/lang/Object;
.method static helper(LShape;)I
  .registers 2
  invoke-virtual {p0}, LShape;->sides()I
  move-result v0
  ${"mul-int/lit8 v0, v0, 3\n".repeat(8)}
  return v0
.end method
.method static outer(LShape;)I
  .registers 2
  invoke-static {p0}, LMain;->helper(LShape;)I
  move-result v0
  return v0
.end method
.method static unused()V
  .registers 0
  return-void
.end method
.method public static main([Ljava/lang/String;)V
  .registers 6
  new-instance v0, LTriangle;
  invoke-direct {v0}, LTriangle;-><init>()V
  new-instance v0, LSquare;
  invoke-direct {v0}, LSquare;-><init>()V
  const/16 v1, 300
  const/4 v2, 0
  :loop
  invoke-static {v0}, LMain;->outer(LShape;)I
  move-result v3
  add-int/2addr v2, v3
  add-int/lit8 v1, v1, -1
  if-nez v1, :loop
  sget-object v4, Ljava/lang/System;->out:Ljava/io/PrintStream;
  invoke-virtual {v4, v2}, Ljava/io/PrintStream;->println(I)V
  return-void
.end method`;

// A frame method is never inlined, so `outer` goes through every tier.
const OPTIONS = { ...EAGER, missWeight: 0, uiMissWeight: 0, frame: "Main.outer" };
const run = (...overrides) =>
  runInProcess([{ name: "Main.smali", content: SOURCE }], { ...OPTIONS, overrides: overrides.map(parseOverride) });
const decided = ({ report }, name, tier, path) =>
  methodIn(report, name)
    .compilations.find(({ requested }) => requested === tier)
    .calls.find((call) => `${call.path}` === path)?.reason;
const cachesIn = ({ report }, name) => methodIn(report, name).inlineCaches.map(({ path, classes }) => [path, classes]);

test.each([
  ["Main.outer:baseline:0:within-limit", "baseline", "0", "too-big-for-baseline", "static-target"],
  ["Main.outer:baseline:0:inline", "baseline", "0", "too-big-for-baseline", "static-target"],
  ["Main.outer:optimized:0:keep", "optimized", "0", "static-target", "overridden"],
  ["Main.outer:optimized:0/0:keep", "optimized", "0,0", "monomorphic", "overridden"],
  ["Main.outer:optimized:0/0:inline=Triangle", "optimized", "0,0", "monomorphic", "overridden"],
])("%s changes that decision, and not what is printed", (override, tier, path, usual, told) => {
  const [plain, overridden] = [run(), run(override)];
  expect([plain, overridden].map((each) => decided(each, "outer", tier, path))).toEqual([usual, told]);
  expect(overridden.stdout).toBe(plain.stdout);
  expect(overridden.report.options.overrides).toMatchObject([{ method: "LMain;->outer(LShape;)I", tier }]);
  expect(spellOverride(parseOverride(override))).toBe(override);
});

test("a call gets a cache of its own, or loses the one that it had", () => {
  expect(cachesIn(run(), "outer")).toEqual([]);
  expect(cachesIn(run("Main.outer:baseline:0/0:cache"), "outer")).toEqual([[[0, 0], ["LSquare;"]]]);
  const { report } = run("Main.helper:baseline:0:no-cache");
  expect(methodIn(report, "helper")).toMatchObject({ inlineCaches: [], deniedCaches: [{ reason: "overridden" }] });
});

test("a method can skip baseline", () => {
  const { compilations } = methodIn(run("Main.outer:baseline::optimize").report, "outer");
  expect(compilations.map(({ requested }) => requested)).toEqual(["optimized"]);
});

test.each([
  ["Main.unused:baseline:0:keep", "never applied: its method never ran"],
  ["Main.outer:osr:0:keep", "never applied: its method never got osr code"],
  ["Main.outer:baseline:2:keep", "that code has no call there, only at 0"],
  ["Main.outer:baseline:0/0:keep", "the call at 0 was not inlined (too-big-for-baseline)"],
  ["Main.outer:baseline:0:cache", "that is no virtual or interface call"],
  ["Main.outer:optimized:0/0:inline=Square+Main", "LMain; is no class that the call can have as its receiver"],
  ["Main.outer:optimized:0/0:inline=Circle", "there is no class Circle"],
  ["Main.missing:baseline:0:keep", "missing"],
  ["Main.outer:optimized:0:cache", "is for the tier baseline"],
  ["Main.outer:fast:0:keep", "tier"],
  ["Main.outer", "write METHOD:TIER:PATH:ACTION"],
])("%s is an error that says why", (override, reason) => {
  expect(() => run(override)).toThrow(reason);
});

test("--vary tries overrides, and moves joined flags together", () => {
  const optionsOf = (varied) => planRuns(["Main.smali"], {}, [varied], []).map(({ options }) => options);
  expect(optionsOf("override=none,A.f:optimized:4/0:inline=B+C").map(({ overrides }) => overrides)).toEqual([
    [],
    [{ method: "A.f", tier: "optimized", path: [4, 0], action: "inline", receivers: ["B", "C"] }],
  ]);
  expect(
    optionsOf("warmup-threshold+miss-weight=10+255,20+15,none").map((each) => [each.warmupThreshold, each.missWeight]),
  ).toEqual([
    [10, 255],
    [20, 15],
    [undefined, undefined],
  ]);
  expect(optionsOf("override+miss-weight=A.f:osr:4:inline=B+C+15")).toMatchObject([
    { overrides: [{ receivers: ["B", "C"] }], missWeight: 15 },
  ]);
  expect(() => optionsOf("warmup-threshold+miss-weight=10")).toThrow("10 must be 2 values, joined by +");
});
