import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { execute } from "../../src/study/execute.ts";
import { CapturedOutput } from "../../src/workers/outputs.ts";
import { compileJava, describeWithJdk } from "../support/jdk.ts";
import { runChecked } from "../support/run.ts";
import { launch, scratchFolder } from "./support.ts";

const file = scratchFolder();

const SOURCE = `import java.io.*;
  public class Main { public static void main(String[] args) throws Exception {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    switch (args[0]) {
      case "lines" -> { for (String line; (line = in.readLine()) != null; ) System.out.println("<" + line + ">"); }
      case "ready" -> { while (in.ready()) System.out.println("<" + in.readLine() + ">"); }
      case "count" -> System.exit(System.in.readAllBytes().length);
      case "ask" -> { for (int i = 0; i < 2; i++) { System.out.print("?"); System.out.print(in.readLine()); } }
    }
  } }`;

const LINES = ["one", "", "é€", "x".repeat(70_000), "last"];

describeWithJdk("standard input", () => {
  beforeAll(() => void file("Main.class", compileJava({ "Main.java": SOURCE })["Main.class"]));
  const start = (command, ...rest) => launch("tierlab", [command, file("Main.class"), ...rest]);

  test("is empty in the library, unless it is given as text or bytes", () => {
    const count = (stdin) => runChecked([file("Main.class")], { args: ["count"], stdin }).status;
    expect([undefined, "é", Uint8Array.of(255, 0, 10)].map(count)).toEqual([0, 2, 3]);
  });

  test.each(["lines", "ready"])("gives equal text and cycles however it is cut up, when read by %s", (way) => {
    const bytes = Buffer.from(LINES.join("\n"));
    const runs = [bytes.length, 7].map((size) => {
      const output = new CapturedOutput();
      const input = (index) =>
        index * size < bytes.length ? bytes.subarray(index * size, (index + 1) * size) : undefined;
      const { report } = execute([file("Main.class")], { args: [way] }, { output, input, maxCallDepth: 500 });
      return { stdout: output.text.stdout, cycles: report.cycles };
    });
    expect(runs[0].stdout).toBe(LINES.map((line) => `<${line}>\n`).join(""));
    expect(runs[1]).toEqual(runs[0]);
  });

  test("can answer each prompt, and need not end for the run to", async () => {
    const { child, ended } = start("run", "-q", "--", "ask");
    child.stdout.on("data", (text) => text.endsWith("?") && child.stdin.write("yes\n"));
    expect(await ended).toMatchObject({ status: 0, stdout: "?yes?yes" });
  });

  test("is not waited for after Ctrl-C", async () => {
    const { child, ended } = start("run", "-q", "--", "ask");
    child.stdout.once("data", () => child.kill("SIGINT"));
    expect(await ended).toMatchObject({ status: 130, stdout: "?" });
  });

  test("goes whole to each run of compare", async () => {
    const { child, ended } = start("compare", "--vary", "sync-jit=on,off", "--json", file("out.json"), "--", "count");
    child.stdin.end("1234567");
    await ended;
    const { runs } = JSON.parse(readFileSync(file("out.json"), "utf8"));
    expect(runs.map(({ outcome }) => outcome.status)).toEqual([7, 7]);
  });
});
