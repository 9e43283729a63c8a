// The program runs long enough for V8 to optimize the code that runs it.
import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { compileJava, describeWithJdk } from "../support/jdk.ts";
import { runChecked } from "../support/run.ts";

describeWithJdk("a NaN that is moved keeps its bits, and one that is computed is canonical", () => {
  let inputs = [];
  beforeAll(() => {
    const classes = compileJava({ "NanBits.java": readFileSync("test/runtime/NanBits.java") });
    inputs = Object.entries(classes).map(([name, content]) => ({ name, content }));
  });

  test.each([
    ["interpreted", { maxTier: "interpreter" }],
    ["compiled", { syncJit: true, warmupThreshold: 0, optimizeThreshold: 0 }],
  ])("%s", (_, options) => {
    expect([...new Set(runChecked(inputs, options).stdout.trimEnd().split("\n"))]).toEqual(["260600"]);
  });
});
