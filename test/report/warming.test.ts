import { beforeAll, expect, test } from "vitest";
import { comparisonCsv } from "../../src/report/csv.ts";
import { comparisonText } from "../../src/report/terminal/comparison.ts";
import { explanation } from "../../src/report/terminal/explain/explanation.ts";
import { plain } from "../../src/report/terminal/palette.ts";
import { traceOf } from "../../src/report/trace.ts";
import { comparisonOf } from "../../src/study/compare/comparison.ts";
import { explained, methodIn } from "../study/support.ts";
import { describeWithJdk } from "../support/jdk.ts";
import { summaryOf, widest, words } from "./support.ts";

const OPTIONS = { warmupThreshold: 1000, syncJit: true };

describeWithJdk("what reports say of warming up", () => {
  let run: ReturnType<typeof explained>;
  beforeAll(() => {
    run = explained(["test/report/Phone.java"], OPTIONS);
  });
  const about = (name) => words(explanation(run.report, run.listings, plain, [methodIn(run.report, name)]));

  test.each([
    ["called", "warmed most by entries: 1,001 entries, 0 back edges, and 0 misses."],
    ["missing", "warmed most by misses: 64 entries, 0 back edges, and 63 misses that counted for 937."],
    ["main", "warmed most by back edges: 1 entry, "],
    ["cold", "never got hot, and stayed in the interpreter. Its counter reached 1 of 1,000: 1 entry,"],
    ["one", "A ready-made stub was installed."],
    ["putVal", "It is in the boot image"],
    ["putVal", "Its code in the boot image"],
    ["arraycopy", "It is a native"],
  ])("explain says of %s: %s", (name, sentence) => {
    expect(about(name)).toContain(sentence);
  });

  test("the summary names the boot image, the natives and the stub, and gives the hit rate", () => {
    const { hits, misses } = run.report.lookUps;
    const said = words(summaryOf(run.report));
    expect(said).toContain(`hit rate was ${((100 * hits) / (hits + misses)).toFixed(2)}%`);
    expect(said).toMatch(/runtime is \S+ in System\.arraycopy/);
    expect(said).toContain("System.arraycopy native");
    expect(said).toMatch(/HashMap\.putVal \S+ boot image/);
    expect(said).toMatch(/Phone\.one \S+ interpreter → stub/);
    expect(said).toContain("for 3 compilations and 1 stub");
  });

  test("the trace gives every runtime cycle a method, and calls no stub a compilation", () => {
    const { traceEvents } = JSON.parse(traceOf([run]));
    const { runtimeByMethod, bootImage } = traceEvents.find(({ ph, name }) => ph === "X" && name === "Phone").args;
    expect(runtimeByMethod[0].method).toContain("System.arraycopy");
    expect(runtimeByMethod.reduce((sum, { cycles }) => sum + cycles, 0)).toBe(run.report.cycles.runtime);
    expect(bootImage).toBe(run.report.cycles.aot);
    expect(traceEvents.map(({ name }) => name).filter((name) => name.includes("Phone.one"))).toEqual([
      "Installed a stub for int Phone.one()",
      "Picking a stub for int Phone.one()",
    ]);
  });

  test("a comparison gives the hit rate, counts stubs apart, and says when only the speed differs", () => {
    const slower = explained(["test/report/Phone.java"], { ...OPTIONS, warmupThreshold: 1100 });
    const comparison = comparisonOf([run, slower].map((each, index) => ({ ...each, variant: { run: `${index}` } })));
    expect(comparison.runs[0]).toMatchObject({ compilations: 3, stubs: 1 });
    const { hits, misses } = run.report.lookUps;
    const [headings, row] = comparisonCsv(comparison).split("\r\n");
    expect(headings).toMatch(/,idle_cycles,look_up_hits,look_up_misses,look_up_hit_rate,stubs$/);
    expect(row.split(",").slice(-4).map(Number)).toEqual([hits, misses, hits / (hits + misses), 1]);
    const text = comparisonText(comparison, plain);
    expect(words(text)).toContain("run threshold miss weight interpreted misses hit rate stubs 0 1,000 15");
    expect(words(text)).toContain("every decision is the same, but they warm up at different speeds.");
    expect(widest(text)).toBeLessThanOrEqual(100);
  });
});
