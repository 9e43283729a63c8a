// Programs on the JDK's library. Beside each lies what `java` prints for it.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { toolOf } from "../../src/dexer/jdk.ts";
import { scratchFolder } from "../cli/support.ts";
import { compileJava, describeWithJdk, JDK } from "../support/jdk.ts";
import { runChecked } from "../support/run.ts";

const FOLDER = new URL("programs/", import.meta.url);
const filesOf = (extension) => readdirSync(FOLDER).filter((name) => name.endsWith(extension));
const read = (name) => readFileSync(new URL(name, FOLDER), "utf8");
const file = scratchFolder();

const TIERS = {
  "from the boot image": {},
  "at low thresholds": { syncJit: true, warmupThreshold: 20, optimizeThreshold: 50, missWeight: 0, bootImage: false },
};

const WITH_THREADS = ["Coordination", "Pools", "Threads"];
const SCHEDULES = [{ scheduleSeed: 1, quantum: 300 }, { scheduleSeed: 2 }, { stressThreads: true }];

/** The defaults that tierlab gives a program, whatever the host's are. */
const DEFAULTS = [
  "user.language=en",
  "user.country=US",
  "user.timezone=UTC",
  "file.encoding=UTF-8",
  "stdout.encoding=UTF-8",
];

describeWithJdk("a program on the JDK's library", () => {
  beforeAll(() => {
    const classes = compileJava(Object.fromEntries(filesOf(".java").map((name) => [name, read(name)])));
    for (const [name, bytes] of Object.entries(classes)) file(`classes/${name}`, bytes);
  });

  describe.each(filesOf(".out").map((name) => name.replace(".out", "")))("%s", (main) => {
    const expected = { status: 0, stdout: read(`${main}.out`), stderr: "" };

    test("prints its .out file under java", () => {
      const flags = [...DEFAULTS.map((property) => `-D${property}`), "-cp", file("classes"), main];
      const { status, stdout } = spawnSync(toolOf(JDK, "java"), flags, { encoding: "utf8" });
      expect({ status, stdout }).toEqual({ status: 0, stdout: expected.stdout });
    });

    test.each(Object.keys(TIERS))("prints the same %s", (tier) => {
      const { status, stdout, stderr, report } = runChecked([file("classes")], { main, ...TIERS[tier] });
      expect({ status, stdout, stderr }).toEqual(expected);
      const runsCompiled = report.methods.some(({ origin, cycles }) => origin === "jdk" && cycles.optimized > 0);
      expect(runsCompiled).toBe(TIERS[tier].bootImage === false);
    });

    test.each(WITH_THREADS.includes(main) ? SCHEDULES : [])("prints the same with %o", (schedule) => {
      const { status, stdout, stderr } = runChecked([file("classes")], { main, ...schedule });
      expect({ status, stdout, stderr }).toEqual(expected);
    });
  });
});
