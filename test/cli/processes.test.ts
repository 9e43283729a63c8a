// What only a real process shows: the two streams, signals, pipes and the exit status.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { locate } from "../../src/cli/samples.ts";
import { program, words } from "../report/support.ts";
import { launch, scratchFolder } from "./support.ts";

const file = scratchFolder();
const readJson = (name) => JSON.parse(readFileSync(file(name), "utf8"));

const PRINT_V1 = `
  sget-object v0, Ljava/lang/System;->out:Ljava/io/PrintStream;
  invoke-virtual {v0, v1}, Ljava/io/PrintStream;->println(Ljava/lang/String;)V`;
const HELLO = `const-string v1, "hello"\n${PRINT_V1}`;

describe("tierlab run", () => {
  test("leaves stdout and the status to the program, and passes it what follows --", async () => {
    const exit = "const/4 v0, 7\ninvoke-static {v0}, Ljava/lang/System;->exit(I)V";
    const echo = file("echo.smali", program(`const/4 v1, 0\naget-object v1, p0, v1\n${PRINT_V1}\n${exit}`));
    const args = ["run", echo, "--json", file("echo.json"), "--", "--help", "--"];
    const { status, stdout, stderr } = await launch("tierlab", args).ended;
    expect({ status, stdout }).toEqual({ status: 7, stdout: "--help\n" });
    expect(stderr).toMatch(/exited with status 7.*Modelled cycles.*Nothing got hot/s);
    expect(stderr).not.toContain("\u001b");
    expect(readJson("echo.json")).toMatchObject({ format: 1, options: { args: ["--help", "--"] } });
  });

  test("an uncaught exception gives its trace, then the summary, and status 1", async () => {
    const divide = file("divide.smali", program("const/4 v0, 0\ndiv-int v0, v0, v0"));
    const { status, stderr } = await launch("tierlab", ["run", divide]).ended;
    expect(status).toBe(1);
    expect(stderr).toMatch(/ArithmeticException: divide by zero\n\tat Main\.main.*Modelled cycles/s);
    expect(stderr).not.toContain("Nothing got hot");
  });

  test("Ctrl-C stops the run, which still reports", async () => {
    const spin = file("spin.smali", program(`${HELLO}\n:again\nnop\ngoto :again`));
    const { child, ended } = launch("tierlab", ["run", spin, "--json", file("spin.json")]);
    await once(child.stdout, "data");
    child.kill("SIGINT");
    const { status, stderr } = await ended;
    expect(status).toBe(130);
    expect(stderr).toMatch(/Interrupted\..*Hottest methods.*Main\.main/s);
    expect(readJson("spin.json").outcome.kind).toBe("interrupted");
  });

  test("a closed pipe ends the run quietly", async () => {
    const chatter = file("chatter.smali", program(`:again\n${HELLO}\ngoto :again`));
    const { child, ended } = launch("tierlab", ["run", chatter]);
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 130, stderr: "" });
  });
});

test("a report into a closed pipe is no error", async () => {
  const { child, ended } = launch("tierlab", ["costs"]);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

describe("npm start", () => {
  test("shows an inlined inline cache being keyed, filled and used", async () => {
    const { status, stdout, stderr } = await launch("start", []).ended;
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toMatch(/^An inlined inline cache\n.*Look for: .*\n129000000\n/s);
    expect(words(stdout)).toMatch(
      /1\. Keyed .* 000001 │ 010 │ .* 2\. Filled .* put Square in slot 0 of cache 10\. .* 3\. Used .* behind a guard/,
    );
  });

  test("runs another sample with flags, from the folder where it was typed", async () => {
    const args = ["programs/osr", "--max-tier", "baseline", "--json", "start.json"];
    const { status, stdout } = await launch("start", args, { INIT_CWD: file(".") }).ended;
    expect(status).toBe(0);
    expect(stdout).toMatch(/^On-stack replacement\n.*\n4500000\n/s);
    expect(readJson("start.json").options.maxTier).toBe("baseline");
  });

  test("finds a sample with or without its folder and ending, and lists them for a wrong name", () => {
    for (const name of ["programs/osr.smali", "programs/osr", "./programs/osr", "osr"])
      expect(locate(name)).toMatch(/programs.osr\.smali$/);
    expect(locate("elsewhere/osr")).toBe("elsewhere/osr");
    expect(() => locate("programs/ors")).toThrow(/programs\/ors: no such file or sample; the samples are .*osr/);
  });
});
