import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { countCaches, POLICIES, run, runInProcess } from "../../src/index.ts";
import { EAGER, methodIn } from "./support.ts";

const SHARED = ["programs/inlined-cache.smali"];
const LOST = ["programs/lost-receiver.smali"];
const STATES = ["programs/cache-states.smali"];
const SOON = { ...EAGER, maxCycles: 300_000 };

const reportOf = (inputs, options) => runInProcess(inputs, { ...SOON, ...options }).report;
const cachesIn = ({ methods }) => methods.flatMap(({ inlineCaches }) => inlineCaches);
const denialsIn = ({ methods }) => methods.flatMap(({ deniedCaches }) => deniedCaches);

test("a policy that spells out another's rules runs as that one does", () => {
  const { options, ...custom } = reportOf(LOST, {
    policy: { ...POLICIES.inlined, name: "mine", extends: "android15" },
  });
  const { options: builtIn, ...expected } = reportOf(LOST, { policy: "inlined" });
  expect(custom).toEqual(expected);
  expect(options).toEqual({ ...builtIn, policy: "mine" });
});

test("docs/study.md gives each rule of android15", () => {
  const page = readFileSync("docs/study.md", "utf8").replaceAll("`", "");
  const { name: _, ...rules } = POLICIES.android15;
  for (const [rule, value] of Object.entries(rules)) expect(page).toContain(`| ${rule} | ${value} |`);
});

test("a flag wins over the policy's own rule, and that over the policy it extends", () => {
  const policy = { extends: "selective", inlineCacheSlots: 3, inlineMaxCodeUnits: 20 };
  expect(reportOf(SHARED, { policy, inlineCacheSlots: 7 }).options).toMatchObject({
    policy: "custom selective",
    baselineOptimizes: false,
    inlineMaxCodeUnits: 20,
    inlineCacheSlots: 7,
  });
});

test("baseline's inline limit lets in a callee of just that size", () => {
  const { codeUnits } = methodIn(reportOf(LOST), "angles");
  const totalAt = (limit) => methodIn(reportOf(LOST, { baselineInlineMaxCodeUnits: limit }), "total");
  expect(totalAt(codeUnits).inlineCaches).toMatchObject([{ path: [0, 0] }]);
  expect(totalAt(codeUnits - 1).inlineCaches).toEqual([]);
  expect(totalAt(codeUnits - 1).compilations[0].calls[0].reason).toBe("too-big-for-baseline");
});

test.each([2, 3, 5, 8])("a cache of %i slots is megamorphic with that many classes, and no fewer", (slots) => {
  const caches = cachesIn(reportOf(STATES, { inlineCacheSlots: slots }));
  const most = Math.max(...cachesIn(reportOf(STATES, { inlineCacheSlots: 64 })).map(({ classes }) => classes.length));
  expect(Math.max(...caches.map(({ classes }) => classes.length))).toBe(Math.min(slots, most));
  for (const { state, classes } of caches) expect(state === "megamorphic").toBe(classes.length === slots);
});

describe("a selects predicate", () => {
  const onlyOwnCalls = { selects: ({ path, denial }) => !denial && path.length === 1 };

  test("denies with the reason `policy`, and changes nothing that the program computes", () => {
    const [free, held] = [{}, { policy: onlyOwnCalls }].map((options) => runInProcess(SHARED, options));
    const inlined = cachesIn(free.report).filter(({ path }) => path.length > 1);
    expect(inlined).not.toEqual([]);
    const denied = denialsIn(held.report).filter(({ reason }) => reason === "policy");
    expect(denied.map(({ path }) => path)).toEqual(inlined.map(({ path }) => path));
    expect(held.stdout).toBe(free.stdout);
    expect(held.report.cycles.total).toBeGreaterThan(free.report.cycles.total);
  });

  test("can give a cache that the rules deny, and changes nothing if it follows them", () => {
    const inputs = ["programs/selection.smali"];
    const reasons = (policy) => denialsIn(reportOf(inputs, { policy })).map(({ reason }) => reason);
    expect(reasons({})).toContain("final-method");
    expect(reasons({ selects: ({ denial }) => !denial || denial === "final-method" })).toEqual(
      reasons({}).filter((reason) => reason !== "final-method"),
    );
    const obedient = { name: "android15", selects: ({ denial }) => !denial };
    expect(reportOf(inputs, { policy: obedient })).toEqual(reportOf(inputs));
  });

  test("is asked the same on a Worker, with what it closes over", async () => {
    const asking = (asked) => ({ selects: (call) => asked.push(call) && onlyOwnCalls.selects(call) });
    const [here, there] = [[], []];
    const { report } = await run(SHARED, { ...SOON, policy: asking(there) });
    expect(report).toEqual(reportOf(SHARED, { policy: asking(here) }));
    expect(there).toEqual(here);
    expect(here.find(({ path }) => path.length === 2)).toMatchObject({ callee: expect.stringContaining("LShape;->") });
  });

  test("serves countCaches too", async () => {
    const { policies } = await countCaches(SHARED, { policies: [{ name: "shy", selects: () => false }] });
    expect(policies.shy.inlineCaches).toBe(0);
    expect(policies.shy.denied.policy).toBeGreaterThan(0);
  });

  test("is asked by countCaches even when there are more policies than Workers", async () => {
    const policies = ["inlined", { name: "shy", extends: "selective", selects: () => false }, "every-call"];
    const counted = (await countCaches(SHARED, { policies }, { jobs: 1 })).policies;
    expect(Object.keys(counted)).toEqual(["inlined", "shy", "every-call"]);
    expect(Object.values(counted).map(({ inlineCaches }) => inlineCaches > 0)).toEqual([true, false, true]);
  });

  test("that throws ends the run with its own error", async () => {
    const mistake = new TypeError("my mistake");
    const selects = () => {
      throw mistake;
    };
    await expect(run(SHARED, { ...SOON, policy: { selects } })).rejects.toBe(mistake);
    expect(() => reportOf(SHARED, { policy: { selects } })).toThrow(mistake);
  });
});

test.each([
  [{ extends: "android5" }, "extends must be one of every-call, selective, inlined, android15, android16"],
  [{ slots: 3 }, "there is no policy rule named slots"],
  [{ inlineCacheSlots: 1 }, "inlineCacheSlots must be a whole number from 2 to 64, not 1"],
  [{ selects: "all" }, "selects must be a function"],
  [["inlined"], "a policy is a name, or an object"],
])("the policy %j is refused", (policy, message) => {
  expect(() => reportOf(SHARED, { policy })).toThrow(message);
});
