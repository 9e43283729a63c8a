import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeWithJdk, runJava } from "../support/jdk.ts";

const read = (name) => readFileSync(new URL(`callbacks/${name}`, import.meta.url), "utf8");

describeWithJdk("workers that wait inside the library's calls of their code", () => {
  test.each([false, true])("print what java does, with stressThreads %s", (stressThreads) => {
    const { stdout, stderr } = runJava(read("Main.java"), { stressThreads });
    expect({ stdout, stderr }).toEqual({ stdout: read("Main.out"), stderr: "" });
  });
});
