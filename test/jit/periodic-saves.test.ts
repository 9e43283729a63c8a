// The saves that the profile saver makes while the program runs. One shows only in what the final save would miss: here
// the cache of a method that is optimized for long, but ends the run as fresh baseline code, whose caches are not saved.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runInProcess } from "../../src/index.ts";

const COMMON = { name: "common.smali", content: readFileSync(new URL("../support/common.smali", import.meta.url)) };
const MEASURE = "LMain;->measure(LBox;)V";

const each = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const make = (register, type) => `new-instance ${register}, ${type}\ninvoke-direct {${register}}, ${type}-><init>()V`;
const heat = (name) => each(25, () => `invoke-static {}, LMain;->${name}()V`);
const empty = (name) => `.method static ${name}()V\n.locals 0\nnop\nreturn-void\n.end method`;

/**
 * It heats some methods, sleeps, may heat one more, and then makes `measure` deoptimize. A RedBox inherits `open`, so it
 * brings no compilation of its own; BigBox overrides it, so the call needs its cache.
 */
const program = ({ methods, seconds, heatsLater = true, classes = 0 }) => `
  ${each(classes, (index) => `.class LExtra${index};\n.super Ljava/lang/Object;`)}
  .class public LMain;
  .super Ljava/lang/Object;
  ${each(methods, (index) => empty(`early${index}`))}
  ${empty("late")}

  .method static measure(LBox;)V
    .locals 0
    invoke-virtual {p0}, LBox;->open()I
    return-void
  .end method

  .method public static main([Ljava/lang/String;)V
    .locals 4
    ${each(classes, (index) => `const-class v0, LExtra${index};`)}
    const-class v0, LBigBox;
    ${make("v0", "LBox;")}
    ${make("v1", "LRedBox;")}
    ${each(25, () => `invoke-static {v0}, ${MEASURE}`)}
    ${each(methods, (index) => heat(`early${index}`))}
    const-wide/32 v2, ${seconds * 1000}
    invoke-static {v2, v3}, Ljava/lang/Thread;->sleep(J)V
    ${heatsLater ? heat("late") : ""}
    ${each(15, () => `invoke-static {v1}, ${MEASURE}`)}
    return-void
  .end method`;

// Under `android15` an empty method is compiled once, and under `every-call` twice.
test.each([
  ["over 10 compilations, the last after 40 s", true, { methods: 20, seconds: 41 }],
  ["over 10 compilations, all before 40 s", false, { methods: 20, seconds: 41, heatsLater: false }],
  ["10 compilations or fewer", false, { methods: 3, seconds: 41, classes: 10 }],
  ["over 50 compilations, all before 40 s", true, { methods: 60, seconds: 41, heatsLater: false }],
  ["over 50 compilations, in a run of under 40 s", false, { methods: 60, seconds: 39 }],
  ["few hot methods and few classes", false, { methods: 5, seconds: 41, policy: "every-call" }],
  ["few hot methods, but 10 classes", true, { methods: 5, seconds: 41, policy: "every-call", classes: 10 }],
])("%s: a save on the way is %s", (_, saves, { policy = "android15", ...shape }) => {
  const options = {
    policy,
    syncJit: true,
    missWeight: 0,
    warmupThreshold: 9,
    optimizeThreshold: 9,
    saveProfile: "text-with-caches",
  };
  const { savedProfile } = runInProcess([{ name: "Main.smali", content: program(shape) }, COMMON], options);
  const rules = Buffer.from(savedProfile).toString().split("\n");
  expect(rules).toContain(`HSP${MEASURE}${saves ? "+]LBox;LBox;" : ""}`);
});
