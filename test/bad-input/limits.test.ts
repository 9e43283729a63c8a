// Runs that would never end, or never fit.

import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { run } from "../../src/index.ts";
import { EventLog } from "../../src/jit/event-log.ts";
import { LimitError } from "../../src/model/errors.ts";
import { MAX_FRAMES } from "../../src/model/run-options.ts";
import { Clock } from "../../src/runtime/clock.ts";
import { scratchFolder } from "../cli/support.ts";

const file = scratchFolder();
const program = (body, members = "") => [
  {
    name: "Main.smali",
    content: `.class public LMain;\n.super Ljava/lang/Object;\n${members}
      .method public static main([Ljava/lang/String;)V\n.registers 5\n${body}\n.end method`,
  },
];

test("a guest that hoards memory is stopped, and still reported", async () => {
  const { status, report } = await run(
    program(`const/4 v0, 0
      :again
      const v1, 0x4000000
      new-array v1, v1, [I
      filled-new-array {v0, v1}, [Ljava/lang/Object;
      move-result-object v0
      goto :again`),
  );
  expect(status).toBe(3);
  expect(report.outcome.detail).toBe("the program ran out of memory, at the limit of 2 GiB");
  expect(report.methods).toHaveLength(1);
});

test("a run stops at its limit of frames", async () => {
  const draw = ".method static draw()V\n.registers 0\nreturn-void\n.end method";
  const inputs = program(":again\ninvoke-static {}, LMain;->draw()V\ngoto :again", draw);
  const { report } = await run(inputs, { frame: "draw", frameBudget: 100 });
  expect(report.outcome).toEqual({
    kind: "limit",
    status: 3,
    detail: `the run reached its limit of ${MAX_FRAMES} frames`,
  });
});

test("the log stops a run at the first poll after its limit of events", () => {
  const clock = new Clock(() => {});
  const log = new EventLog({ clock, scheduler: { current: { id: 0 } } });
  const record = () => log.record({ descriptor: "LMain;->f()V" }, { type: "compile-requested", kind: "osr" });
  for (let count = 1; count < 500_000; count++) record();
  clock.pollIfDue();
  record();
  expect(() => clock.pollIfDue()).toThrow(new LimitError("the run reached its limit of 500000 recorded events"));
});

const tierlabInto = (path, ...args) => {
  const descriptor = openSync(path, "w");
  const result = spawnSync(process.execPath, ["--import", "tsx", "src/cli/tierlab.ts", ...args], {
    stdio: ["ignore", descriptor, "pipe"],
    encoding: "utf8",
  });
  closeSync(descriptor);
  return result;
};

test.runIf(existsSync("/dev/full")).each([
  ["the program's output", ["run", "test/bad-input/Zoo.smali"]],
  ["the report", ["costs"]],
])("a full disk under %s gets one line", (subject, args) => {
  const { status, stderr } = tierlabInto("/dev/full", ...args);
  expect(status).toBe(2);
  expect(stderr).toMatch(new RegExp(`^tierlab: ${subject} cannot be written: ENOSPC.*\n$`));
});

test.runIf(existsSync("/dev/stdout"))("a report to /dev/stdout follows what a redirection has taken so far", () => {
  tierlabInto(file("out.txt"), "run", "-q", "test/bad-input/Zoo.smali", "--json", "/dev/stdout");
  expect(readFileSync(file("out.txt"), "utf8")).toMatch(/^total -?\d+\n\{\n "format": 1/);
});
