// The workload of docs/experiment.md. When a pinned number moves, so do the figures there.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { locate } from "../../src/cli/samples.ts";
import { scratchFolder, tierlab } from "../cli/support.ts";
import { describeWithJdk, JDK_RELEASE, jdkTool } from "../support/jdk.ts";
import { runChecked } from "../support/run.ts";

const SOURCES = "programs/scrolling-java";
/** Another javac may number the lambdas differently. */
const RELEASE_THAT_MADE_THE_SMALI = 17;

const file = scratchFolder();
const scroll = (options) => runChecked([locate("programs/scrolling")], options);

test("a short scroll on the slow phone needs no JDK, and has these frames", () => {
  const costs = JSON.parse(readFileSync("programs/scrolling/slow-phone.json", "utf8"));
  // Low thresholds bring the whole warm-up into a few frames.
  const options = { args: ["20"], frame: "Scrolling.frame", costs, warmupThreshold: 2000, optimizeThreshold: 2000 };
  const runs = ["every-call", "inlined"].map((policy) => scroll({ ...options, policy }));
  for (const { stdout, report } of runs) {
    expect(stdout).toBe("20 frames, 54 rows entered, checksum -771541383\n");
    expect(report).not.toHaveProperty("jdk");
    expect(report.warnings).toEqual([]);
  }
  expect(runs.map(({ report: { frames } }) => [frames.janky, frames.percentiles.p50])).toEqual([
    [19, 453_331],
    [6, 291_725],
  ]);
});

describeWithJdk("the scrolling program's smali", () => {
  test("prints what java prints for its sources", () => {
    jdkTool("javac", "-d", file("classes"), ...readdirSync(SOURCES).map((name) => `${SOURCES}/${name}`));
    // At ten frames a second, these are enough for a fling in each direction.
    const args = ["45", "10"];
    const expected = jdkTool("java", "-cp", file("classes"), "Scrolling", ...args);
    expect(scroll({ args }).stdout).toBe(expected);
  });

  test.runIf(JDK_RELEASE === RELEASE_THAT_MADE_THE_SMALI)("is what `tierlab dex` writes from them", async () => {
    const smali = file("scrolling.smali");
    expect(await tierlab("dex", SOURCES, "-o", smali)).toMatchObject({ status: 0 });
    expect(readFileSync(smali, "utf8")).toBe(readFileSync("programs/scrolling/scrolling.smali", "utf8"));
  });
});
