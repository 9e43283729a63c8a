import { expect, test } from "vitest";
import { Interruption } from "../../src/model/errors.ts";
import { censusText } from "../../src/report/terminal/census.ts";
import { plain } from "../../src/report/terminal/palette.ts";
import { takeCensus } from "../../src/study/census.ts";
import { CapturedOutput } from "../../src/workers/outputs.ts";
import { words } from "../report/support.ts";

const method = (header, ...calls) => `.method ${header}\n.locals 0\n${calls.join("\n")}\nreturn-void\n.end method\n`;
const OPEN = "invoke-virtual {p0}, LBox;->open()V";
const HELPER = "invoke-static {p0}, LBox;->helper(LBox;)V";

/** Five virtual calls: two that can teach, one to a final method, one to a missing class, one in a class with no parent. */
const content = `.class public LBox;\n.super Ljava/lang/Object;
${method("public open()V")}${method("public final shut()V")}${method("static helper(LBox;)V", OPEN)}
${method("static user(LBox;)V", OPEN, "invoke-virtual {p0}, LBox;->shut()V", HELPER, HELPER)}
${method("static framework(Landroid/view/View;)V", "invoke-virtual {p0}, Landroid/view/View;->invalidate()V")}
.class public LScreen;\n.super Landroid/app/Activity;\n${method("static draw(LBox;)V", OPEN)}`;

const censusOf = (options) =>
  takeCensus([{ name: "App.smali", content }], options, { output: new CapturedOutput(), maxCallDepth: 10 }).census;

test.each([
  ["every-call", { inlineCaches: 5, bytes: 120, byDepth: [5], denied: {} }],
  ["selective", { inlineCaches: 2, bytes: 48, byDepth: [2], denied: { "final-method": 1 } }],
  ["inlined", { inlineCaches: 4, bytes: 96, byDepth: [2, 2], denied: {} }],
])("the caches of %s", (policy, expected) => {
  const common = { methods: 6, uncompiledMethods: 1, unresolvedCalls: 2, isComplete: true, warnings: [] };
  expect(censusOf({ policy })).toMatchObject({ ...common, ...expected });
});

test("policies that share a Worker count as they do alone, and none is begun after an interruption", () => {
  const names = ["inlined", "every-call", "android15"];
  const count = (heartbeat) => {
    const request = { policy: names[0], laterPolicies: names.slice(1) };
    const context = { output: new CapturedOutput(), maxCallDepth: 10, heartbeat };
    const { census, laterCensuses } = takeCensus([{ name: "App.smali", content }], request, context);
    return [census, ...laterCensuses];
  };
  expect(count()).toEqual(names.map((policy) => censusOf({ policy })));
  const stopped = count((done) => {
    if (done >= 1) throw new Interruption();
  });
  expect(stopped.map(({ isComplete }) => isComplete)).toEqual([true, false]);
});

test("the limits move the counts", () => {
  expect(censusOf({ inlineCacheSlots: 2 })).toMatchObject({ inlineCaches: 4, bytes: 48 });
  expect(censusOf({ baselineInlineMaxCodeUnits: 3 })).toMatchObject({ inlineCaches: 2, byDepth: [2] });
});

test("the text sets the policies side by side, and says what unresolved calls need", () => {
  const policies = Object.fromEntries(["every-call", "inlined"].map((policy) => [policy, censusOf({ policy })]));
  expect(policies.inlined.most[0]).toEqual({ method: "LBox;->user(LBox;)V", inlineCaches: 3 });
  const text = words(censusText({ format: 1, policies }, plain));
  expect(text).toContain("every-call inlined caches 5 4 bytes 120 96 in the method itself 5 2 inlined, at depth 1 0 2");
  expect(text).toMatch(/unresolved calls 2 2 .* pass android\.jar with --library\..* Most caches inlined 3 Box\.user/);
});
