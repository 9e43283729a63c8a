import { describe, expect, test } from "vitest";
import { busyCyclesOf } from "../../src/model/run-report.ts";
import { explanation } from "../../src/report/terminal/explain/explanation.ts";
import { plain } from "../../src/report/terminal/palette.ts";
import { worthTrying } from "../../src/study/findings/proofs.ts";
import { runInProcess } from "../../src/workers/run-in-process.ts";
import { words } from "../report/support.ts";
import { describeWithJdk } from "../support/jdk.ts";
import { explained, judged, proved } from "./support.ts";

const INPUTS = ["test/study/Troubles.java"];
const OPTIONS = { syncJit: true, warmupThreshold: 100, optimizeThreshold: 500 };
const busy = ({ report }) => busyCyclesOf(report.cycles);
const ofKind = ({ report }, kind) => report.findings.find((finding) => finding.kind === kind);
const textOf = ({ report, listings }) => words(explanation(report, listings, plain));

describeWithJdk("a proof", () => {
  test.each([
    ["Polluted", "polluted-cache"],
    ["PollutedByOneColdCaller", "polluted-cache"],
    ["PollutedInVirtualHelper", "polluted-cache"],
    ["Megamorphic", "megamorphic-call"],
    ["LostReceiver", "repeated-deoptimization"],
    ["OverTheLimit", "callee-over-limit"],
    ["StuckInBaseline", "loop-stuck-in-baseline"],
    ["BlindOsr", "osr-from-empty-cache"],
    ["LatePhase", "never-executed-call"],
  ])("for %s's %s is within 15 percent of what the edit gains, and its cure repeats it", (main, kind) => {
    const options = { ...OPTIONS, main };
    const ill = proved(INPUTS, options);
    const { proof, cure } = ofKind(ill, kind);
    const gained = busy(ill) - busy(runInProcess(INPUTS, { ...options, args: ["cured"] }));
    expect(Math.abs(proof.cyclesSaved / gained - 1)).toBeLessThan(0.15);
    expect(proof.isOutputSame).toBe(true);
    expect(busy(ill) - busy(runInProcess(INPUTS, { ...options, overrides: cure }))).toBe(proof.cyclesSaved);
    const savings = ill.report.findings.map((finding) => finding.proof?.cyclesSaved ?? 0);
    expect(savings).toEqual(savings.toSorted((a, b) => b - a));
  });

  test("of a missing profile is what saving and using one gains, and then the finding is gone", () => {
    const options = { main: "StuckInBaseline", warmupThreshold: 1000, args: ["cured"] };
    const cold = proved(INPUTS, options);
    const { savedProfile } = runInProcess(INPUTS, { ...options, saveProfile: "text" });
    const warm = explained(INPUTS, { ...options, profiles: [{ name: "p.txt", content: savedProfile }] });
    expect(ofKind(cold, "missing-profile").proof.cyclesSaved).toBe(busy(cold) - busy(warm));
    expect(ofKind(warm, "missing-profile")).toBeUndefined();
    expect(textOf(cold)).toMatch(
      /missing-profile saves .*--save-profile.*An edit of the source may gain more, or less/,
    );
  });

  test("covers a callee that only final baseline code calls", () => {
    const ill = proved(INPUTS, { ...OPTIONS, main: "OverTheLimitInFinalCode" });
    const { method, cure } = ofKind(ill, "callee-over-limit");
    expect([method, cure[0].tier]).toEqual(["LOverTheLimit;->big(I)I", "baseline"]);
  });

  test("of a loop over an iterator is about the user's call, and near what an index gains", () => {
    const options = { ...OPTIONS, main: "Iterating" };
    const ill = proved(INPUTS, options);
    const { advice, proof } = ill.report.findings.find(({ method }) => method === "LIterating;->ill(I)I");
    expect(advice).toMatch(/[Ll]oop with an index/);
    const gained = busy(ill) - busy(runInProcess(INPUTS, { ...options, args: ["cured"] }));
    expect(Math.abs(proof.cyclesSaved / gained - 1)).toBeLessThan(0.15);
  });

  test("is not taken for nothing when the clock steers the program", () => {
    const steered = proved(INPUTS, { warmupThreshold: 1000, main: "UntilTimeIsUp" });
    expect(ofKind(steered, "missing-profile")).toMatchObject({ isSteeredByClock: true });
    expect(textOf(steered)).toContain("The clock steers this program");
  });

  test("counts the janky frames that it saves", () => {
    const options = { ...OPTIONS, main: "Polluted", frame: "Trouble.batch", frameBudget: 2000 };
    const ill = proved(INPUTS, options);
    const { proof, cure } = ofKind(ill, "polluted-cache");
    const { janky } = runInProcess(INPUTS, { ...options, overrides: cure }).report.frames;
    expect(proof.jankyFramesSaved).toBe(ill.report.frames.janky - janky);
    expect(proof.jankyFramesSaved).toBeGreaterThan(500);
  });
});

describeWithJdk("what a cure's run says", () => {
  const after = (main, kind, change) => {
    const first = explained(INPUTS, { ...OPTIONS, main });
    const finding = ofKind(first, kind);
    const { outputDigest, clockReadings } = first.proofBasis;
    const applied = finding.cure.map(() => true);
    const trial = {
      isComplete: true,
      status: 0,
      outputDigest,
      clockReadings,
      busyCycles: busy(first),
      applied,
      ...change,
    };
    return judged(first, new Map([[finding, trial]]));
  };

  test("a cure that saves nothing is dropped, and the report says where the cycles went", () => {
    const dropped = after("OverTheLimit", "callee-over-limit", {});
    expect(ofKind(dropped, "callee-over-limit")).toBeUndefined();
    expect(textOf({ ...dropped, report: { ...dropped.report, findings: [] } })).toMatch(
      /Findings None\. The cycles went to optimized code \(\d+%\).* took the most/,
    );
  });

  test("a deoptimization is still told, with no cure", () => {
    const finding = ofKind(after("LostReceiver", "repeated-deoptimization", {}), "repeated-deoptimization");
    expect([finding.cure, finding.proof, finding.advice]).toEqual([
      undefined,
      undefined,
      expect.stringMatching(/^Nothing/),
    ]);
  });

  test("a cure that never applied disproves nothing", () => {
    const finding = ofKind(after("OverTheLimit", "callee-over-limit", { applied: [] }), "callee-over-limit");
    expect([finding.cure, finding.proof]).toEqual([undefined, undefined]);
  });

  test("other output is pointed out", () => {
    const raced = after("OverTheLimit", "callee-over-limit", { busyCycles: 1, outputDigest: "" });
    expect(textOf(raced)).toContain("The second run printed something else");
  });
});

describe("a run that was cut short", () => {
  test("has no cure tried", () => {
    const { report } = explained(["programs/lost-receiver.smali"]);
    expect(worthTrying(report).length).toBeGreaterThan(0);
    expect(worthTrying({ ...report, outcome: { kind: "limit", status: 3 } })).toEqual([]);
  });
});
