import { describe, expect, test } from "vitest";
import { describeWithJdk } from "../support/jdk.ts";
import { EAGER, explained, methodIn, scenario } from "./support.ts";

const OPTIONS = { syncJit: true, warmupThreshold: 100, optimizeThreshold: 500 };
const run = (main, options = {}) => explained(["test/study/Troubles.java"], { ...OPTIONS, main, ...options });
const ofKind = ({ report }, kind) => report.findings.filter((finding) => finding.kind === kind);

describeWithJdk("findings in Java", () => {
  test.each([
    ["Polluted", "polluted-cache", "5 callers pass 1 each", "Shrink Ops.big from 27 code units to 14,"],
    [
      "PollutedByOneColdCaller",
      "polluted-cache",
      "one caller, with 90% of the calls, passes only 1",
      "would not read a cache of that caller's own. So give each hot caller its own copy of Ops.big",
    ],
    ["PollutedInVirtualHelper", "polluted-cache", "met 5 classes", "Helper.open as a static or final method"],
    ["PollutedTwoLevelsDown", "polluted-cache", "in Ops.big", "own copy of PollutedTwoLevelsDown.viaBig and Ops.big"],
    ["LostReceiver", "repeated-deoptimization", "4 times at one call in Ops.big", "Shrink Ops.big from 27"],
    ["DeoptimizedAtThreeCalls", "repeated-deoptimization", "3 times at 3 calls", "meet all of its classes early"],
    ["OverTheLimit", "callee-over-limit", "33 code units, 1 over the inline limit of 32", "Move a part of it"],
    ["StuckInBaseline", "loop-stuck-in-baseline", "Loops.loop went on running as baseline code", "a batch"],
    ["LatePhase", "never-executed-call", "LatePhase.both was optimized before any cache had seen", "run early"],
    ["PrivateListClass", "unnamed-receiver", "does not name java.util.Arrays$ArrayList", "such as an ArrayList"],
    ["BlindOsr", "osr-from-empty-cache", "before any cache had seen its call to Op.of", "a batch"],
  ])("%s has a %s, and the advice cures it", (main, kind, message, advice) => {
    const [ill, cured] = [run(main), run(main, { args: ["cured"] })];
    expect(ofKind(ill, kind)).toMatchObject([
      { message: expect.stringContaining(message), advice: expect.stringContaining(advice) },
    ]);
    expect(ofKind(cured, kind)).toEqual([]);
    expect(cured.stdout).toBe(ill.stdout);
    const stakes = ill.report.findings.map(({ cyclesAtStake }) => cyclesAtStake);
    expect(stakes).toEqual(stakes.toSorted((a, b) => b - a));
    expect(ill.report.cycles.total - cured.report.cycles.total).toBeGreaterThan(ofKind(ill, kind)[0].cyclesAtStake / 3);
  });

  test("the class library has a cache to pollute only without the boot image", () => {
    const inLibrary = (options) => ofKind(run("PollutedByLibraryClasses", options), "polluted-cache");
    expect(inLibrary({})).toEqual([]);
    expect(inLibrary({ bootImage: false })).toMatchObject([
      { advice: expect.stringContaining("in PollutedByLibraryClasses.ill (Troubles.java:251), do the work of") },
    ]);
  });

  test("nothing is at stake in the library's call of an app's classes, which no guard there could name", () => {
    const { report } = run("PollutedInLibrary", { bootImage: false });
    expect(methodIn(report, "map").inlineCaches.map(({ state }) => state)).toContain("megamorphic");
    expect(ofKind({ report }, "polluted-cache")).toEqual([]);
  });

  test("the true receivers are counted by caller, in every tier", () => {
    const [{ contexts, method, source }] = ofKind(run("Polluted"), "polluted-cache");
    expect({ method, source }).toEqual({ method: "LOps;->big(LOp;I)I", source: { file: "Troubles.java", line: 14 } });
    expect(contexts).toMatchObject(
      Array(5).fill({ callers: [{ method: "LPolluted;->ill(I)I" }], calls: 20_000, receivers: [{ calls: 20_000 }] }),
    );
    expect(new Set(contexts.map(({ receivers }) => receivers[0].receiver)).size).toBe(5);
  });

  test("a call that one caller makes megamorphic is not polluted, and a test for its frequent class helps", () => {
    const [ill, cured] = [run("Megamorphic"), run("Megamorphic", { args: ["cured"] })];
    expect(ofKind(ill, "polluted-cache")).toEqual([]);
    const [{ receivers, cyclesAtStake }] = ofKind(ill, "megamorphic-call");
    expect(receivers[0]).toEqual({ receiver: "LMegamorphic$Frequent;", calls: 19_375 });
    expect(ill.report.cycles.total - cured.report.cycles.total).toBeGreaterThan(cyclesAtStake / 2);
    expect(ofKind(run("Megamorphic", { inlineCacheSlots: 7 }), "megamorphic-call")).toEqual([]);
  });

  test("the advice on many classes names instanceof only where a class has a name", () => {
    const adviceOn = (main, args) => ofKind(run(main, { args }), "megamorphic-call")[0].advice;
    expect(adviceOn("Megamorphic", [])).toContain("instanceof");
    expect(adviceOn("Megamorphic", ["cured"])).toMatch(/^Give the most frequent lambdas a call of their own/);
  });

  test("generated code gets no edit: the advice names the user's nearest call", () => {
    const findings = ofKind(run("RecordKey"), "callee-over-limit");
    expect(findings.length).toBeGreaterThan(0);
    for (const { advice, nearestCall, isOutOfReach } of findings) {
      expect(advice).toMatch(/is generated code/);
      expect(isOutOfReach ?? nearestCall.method).toBeOneOf([true, "LRecordKey;->ill(I)I"]);
    }
  });

  test("a policy whose baseline inlines nothing gets no advice to shrink", () => {
    const [{ advice }] = ofKind(run("Polluted", { policy: "selective" }), "polluted-cache");
    expect(advice).toMatch(/^Under this policy baseline inlines nothing.*--policy inlined/);
    expect(ofKind(run("Polluted", { policy: "inlined" }), "polluted-cache")).toEqual([]);
  });

  test("a callee over a limit is a finding only when it is near, and a higher limit lets it in", () => {
    const callees = (options) => ofKind(run("OverTheLimit", options), "callee-over-limit").map(({ method }) => method);
    const [{ calls, cyclesAtStake }] = ofKind(run("OverTheLimit"), "callee-over-limit");
    expect(cyclesAtStake).toBe(calls * 14);
    expect(callees({ inlineMaxCodeUnits: 22 })).toContain("LOverTheLimit;->big(I)I");
    expect(callees({ inlineMaxCodeUnits: 21 })).not.toContain("LOverTheLimit;->big(I)I");
    expect(callees({ inlineMaxCodeUnits: 33 })).toEqual([]);
  });

  test.each(["MegamorphicOsr", "OsrWithHugeCallee"])(
    "a filled cache would not help %s, so that is no finding",
    (main) => {
      const { report } = run(main);
      expect(report.cycles.osr).toBeGreaterThan(0);
      expect(report.findings.map(({ kind }) => kind)).toEqual(["missing-profile"]);
    },
  );
});

describe("deoptimizations", () => {
  const lost = (options) => explained(["programs/lost-receiver.smali"], options);

  test("one that loses its receiver is a finding before it comes back", () => {
    const whole = lost({});
    expect(ofKind(whole, "repeated-deoptimization")).toMatchObject([{ count: 3, lost: ["LSquare;"] }]);
    const first = whole.report.events.find(({ type }) => type === "deoptimization");
    expect(ofKind(lost({ maxCycles: first.at + 100_000 }), "lost-receiver")).toMatchObject([
      { method: "LMain;->total(LShape;)I", holder: "LMain;->angles(LShape;)I", path: [0, 0], count: 1 },
    ]);
  });

  test("a single one that the cache learns from is none", () => {
    const { report } = explained(scenario("deoptimization"), EAGER);
    expect(report.events.filter(({ type }) => type === "deoptimization")).toHaveLength(1);
    expect(report.findings.filter((finding) => "lost" in finding)).toEqual([]);
  });
});
