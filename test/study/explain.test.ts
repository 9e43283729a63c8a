import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { expect, test } from "vitest";
import { explanation, overview } from "../../src/report/terminal/explain/explanation.ts";
import { plain } from "../../src/report/terminal/palette.ts";
import { compact } from "../../src/report/text/numbers.ts";
import { widest, words } from "../report/support.ts";
import { runChecked } from "../support/run.ts";
import { EAGER, explained, methodIn, scenario } from "./support.ts";

const SCENARIOS = readdirSync("test/fixtures/scenarios").map((file) => parse(file).name);

test.each(SCENARIOS)("explain makes the run that `run` does, and shows all its methods: %s", (name) => {
  for (const options of [EAGER, { warmupThreshold: 3, optimizeThreshold: 9, policy: "inlined", stressGuards: true }]) {
    const { report, stdout, listings } = explained(scenario(name), options);
    const { findings: _, ...rest } = report;
    const ordinary = runChecked(scenario(name), options);
    expect({ report: rest, stdout }).toEqual({ report: ordinary.report, stdout: ordinary.stdout });
    const text = explanation(report, listings, plain, report.methods);
    expect(text).not.toMatch(/undefined|NaN|\[object/);
    expect(widest(text)).toBeLessThanOrEqual(100);
  }
});

function textOf(sample, name, options = {}) {
  const { report, listings } = explained([`programs/${sample}.smali`], options);
  return {
    report,
    text: words(
      overview({ report }, plain, !!name) + explanation(report, listings, plain, name && [methodIn(report, name)]),
    ),
  };
}

test("a decision is a sentence with its numbers, and a deoptimization a whole account", () => {
  const { report, text } = textOf("lost-receiver", "total");
  const { codeUnits } = methodIn(report, "angles");
  const { at } = report.events.find(({ type }) => type === "deoptimization");
  const again = report.events.find(
    (event) =>
      event.at > at && event.type === "code-installed" && event.kind === "optimized" && /total/.test(event.method),
  );
  for (const sentence of [
    "Main.angles: baseline kept (too-big-for-baseline) → optimized inlined (static-target)",
    `Calls Main.angles: it has ${codeUnits} code units, ${codeUnits - 14} over baseline's limit of 14.`,
    "Inlines Triangle.sides: the cache holds Triangle. Any other class deoptimizes.",
    "Compilation 1 deoptimized: its inline-cache guard at [0, 0] met Square in Main.angles.",
    "Rebuilt in the interpreter: Main.total at pc 0, inside it Main.angles at pc 0.",
    "No cache recorded the receiver",
    `It was optimized again ${compact(again.at - at)} cycles later.`,
    "It was never optimized again.",
  ])
    expect(text).toContain(sentence);
});

test("a cache shows its key's fields, each arrival, and what the optimizer saw", () => {
  const { report, text } = textOf("lost-receiver", "total", { policy: "inlined" });
  const [first, second] = report.events.filter(({ type, method }) => type === "cache-updated" && /total/.test(method));
  expect(text).toMatch(/path \[0, 0\] .* │ 000001 │ 000 │ .* pc 0 \+ 1 pc 0 /);
  expect(text).toContain(`${compact(first.at)} Baseline code put Triangle in slot 0 of cache 8.`);
  expect(text).toContain(`${compact(second.at)} A deoptimization put Square in slot 1 of cache 8.`);
  expect(text).toMatch(/Compilation 1 saw Triangle\. .* Compilation 3 saw Triangle, Square\./);
});

test("with no method named, it shows the overview and the hottest of the user's", () => {
  const { report, text } = textOf("osr");
  const [hottest] = report.methods.toSorted((a, b) => b.cycles.total - a.cycles.total);
  expect(text).toMatch(/^Modelled cycles .* Hottest methods .* Findings /);
  expect(text.match(/━━ \S+/g)).toEqual([`━━ Main.${/->(\w+)/.exec(hottest.method)[1]}`]);
  expect(text).toContain("moved into OSR code here");
});
