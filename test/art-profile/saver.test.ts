import { expect, test } from "vitest";
import { convertProfiles, runInProcess } from "../../src/index.ts";
import { ofShape, QUICK, SHAPES } from "./shapes.ts";
import { linesIn, textFile } from "./support.ts";

function save(options = {}) {
  const result = runInProcess(SHAPES, { ...QUICK, saveProfile: "text-with-caches", ...options });
  const lines = linesIn(result.savedProfile);
  return { ...result, lines, ruleFor: (part) => lines.find((line) => line.includes(part)) };
}

test("warm methods are hot, those that ran are S and P, and the rest are left out", () => {
  const { lines, ruleFor } = save();
  expect(lines).toEqual(expect.arrayContaining(["LTest;", "LShape;", "SPLTest;-><clinit>()V", "HSPLCircle;->area()I"]));
  expect(["->unused", "LShape;->", "LZoo;"].map(ruleFor)).toEqual([undefined, undefined, undefined]);
  expect(lines.filter((line) => /^[HSP]*Ljava/.test(line))).toEqual([]);
});

test("start-up ends with the first frame, unless its time is stated", () => {
  const frame = "LTest;->$noinline$round(I)V";
  const { ruleFor, report } = save({ frame, maxTier: "interpreter" });
  expect(report.savedProfile.startupCycles).toBe(report.frames.starts[0] + report.frames.cycles[0]);
  expect(["LCircle;->area", "LSquare;->area", "LRedBox;"].map(ruleFor)).toEqual([
    "HSPLCircle;->area()I",
    "HPLSquare;->area()I",
    "PLRedBox;-><init>()V",
  ]);
  expect(save({ frame, startupCycles: 1e15 }).lines).toContain("LRedBox;");
  expect(save({ frame, startupCycles: 0 }).ruleFor("LCircle;->area")).toBe("HPLCircle;->area()I");
  expect(() => runInProcess(SHAPES, { startupCycles: 0 })).toThrow("needs --save-profile");
});

test("without frames, start-up ends after five seconds", () => {
  const { report } = save({ costs: { cyclesPerMicrosecond: 1, interpreterDispatch: 1000 }, maxTier: "interpreter" });
  const { startupCycles } = report.savedProfile;
  expect(report.cycles.total).toBeGreaterThan(5.2e6);
  expect(startupCycles / 1e6).toBeCloseTo(5, 1);
});

test("caches keep their state, and a class of the platform makes missing types", () => {
  const { ruleFor } = save();
  const caches = ["one", "two", "six", "mixed", "platform"].map((name) => ruleFor(`$${name}(`).split("+")[1]);
  expect(caches).toEqual([
    "]LShape;LCircle;",
    "]LShape;LCircle;,LSquare;",
    "]LShape;megamorphic_types",
    "]Ljava/lang/Object;missing_types",
    undefined,
  ]);
});

test("baseline code is saved without caches until it has counted 4000", () => {
  // The first ten calls are interpreted.
  const ruleAfter = (iterations) =>
    save({
      optimizeThreshold: 65535,
      uiMissWeight: 0,
      missWeight: 0,
      entry: "LTest;->$noinline$round(I)V",
      iterations,
    }).ruleFor("$one(");
  expect(ruleAfter(4009)).toBe(`HSP${ofShape("one")}`);
  expect(ruleAfter(4010)).toBe(`HSP${ofShape("one")}+]LShape;LCircle;`);
});

test("inlined caches are lost, and counted", () => {
  const { ruleFor, report } = save({ policy: "inlined" });
  expect(ruleFor("$outer(")).toBe(`HSP${ofShape("outer")}`);
  expect(report.savedProfile.lostInlinedCaches).toBe(1);
  expect(save({ policy: "selective" }).report.savedProfile.lostInlinedCaches).toBe(0);
});

test("saving changes nothing of the run", () => {
  const { savedProfile: _, ...report } = save().report;
  expect(report).toEqual(runInProcess(SHAPES, QUICK).report);
});

test("the formats hold the same rules, and a run that is cut short still saves", () => {
  const content = save({ saveProfile: "binary" }).savedProfile;
  const { bytes } = convertProfiles([{ name: "a.prof", content }], { program: SHAPES, format: "text-with-caches" });
  expect(linesIn(bytes)).toEqual(save().lines);
  expect(save({ saveProfile: "text" }).lines).toEqual(save().lines.map((line) => line.split("+")[0]));
  expect(save({ maxCycles: 5000 }).lines).toContain("LMain;");
});

test("the profile that the run started from is merged in", () => {
  const rules = [`H${ofShape("one")}+]LShape;LStar;`, "SLTest;->unused(LShape;)I"];
  expect(save({ profiles: [textFile(...rules)] }).lines).toEqual(expect.arrayContaining(rules));
});
