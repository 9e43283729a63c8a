// The measures that runs are compared by: one table for the terminal, CSV and the page.

import type { ComparedRun, ComparisonReport, Difference, Variant } from "../../model/comparison.ts";
import { Names, pathText, printable } from "./names.ts";
import { compact, grouped, percent } from "./numbers.ts";
import { hitRateOf } from "./warmth.ts";

export interface Measure {
  /** For people, and for a CSV's heading. */
  readonly title: string;
  readonly key: string;
  readonly of: (run: ComparedRun) => number | undefined;
  readonly text: (value: number) => string;
}

const measure = (title: string, key: string, of: Measure["of"], text = grouped): Measure => ({ title, key, of, text });

export const WORK_MEASURES: readonly Measure[] = [
  measure("cycles", "busy_cycles", (run) => run.busyCycles, compact),
  measure("compiling", "compiler_cycles", (run) => run.cycles.compiler, compact),
  measure("compiled", "compilations", (run) => run.compilations),
  measure("caches", "inline_caches", (run) => run.inlineCaches),
  measure("megamorphic", "megamorphic_caches", (run) => run.megamorphicCaches),
  measure("inlined", "inlined_calls", (run) => run.inlinedCalls),
  measure("deopts", "deoptimizations", (run) => run.deoptimizations),
];

export const WARM_UP_MEASURES: readonly Measure[] = [
  measure("hits", "look_up_hits", (run) => run.lookUps?.hits, compact),
  measure("misses", "look_up_misses", (run) => run.lookUps?.misses, compact),
  measure("hit rate", "look_up_hit_rate", (run) => hitRateOf(run.lookUps), percent),
  measure("stubs", "stubs", (run) => run.stubs),
];

/** Policies differ in these too. They are shown, so that a reader does not credit their effect to inlining. */
const WARM_UP_SETTINGS: readonly Measure[] = [
  measure("threshold", "warmup_threshold", (run) => run.options.warmupThreshold),
  measure("miss weight", "miss_weight", (run) => run.options.missWeight),
  measure("on UI", "ui_miss_weight", (run) => run.frames && run.options.uiMissWeight),
];

const INTERPRETED = measure(
  "interpreted",
  "interpreter_share",
  (run) => run.cycles.interpreter / (run.busyCycles || 1),
  percent,
);

/** How each run warmed up, and by what settings. */
export const warmUpMeasuresOf = ({ runs }: ComparisonReport): Measure[] =>
  [...WARM_UP_SETTINGS, INTERPRETED, ...WARM_UP_MEASURES.slice(1)].filter(({ of }) =>
    runs.some((run) => of(run) !== undefined),
  );

/** For two runs that decided everything alike. */
export function samenessText(first: ComparedRun, second: ComparedRun): string {
  const differ = ({ of }: Measure): boolean => of(first) !== of(second);
  const isPaced = first.busyCycles !== second.busyCycles && WARM_UP_SETTINGS.some(differ);
  return `every decision is the same${isPaced ? ", but they warm up at different speeds" : ""}.`;
}

export const FRAME_MEASURES: readonly Measure[] = [
  measure("frames", "frames", (run) => run.frames?.count),
  measure("drawn", "drawn_in_vsyncs", (run) => run.frames?.drawnInVsyncs),
  measure("janky", "janky_frames", (run) => run.frames?.janky),
  measure("share", "janky_share", (run) => (run.frames?.count ? run.frames.jankyShare : undefined), percent),
  ...(["p50", "p90", "p95", "p99"] as const).map((name) =>
    measure(name, `${name}_cycles`, (run) => (run.frames?.count ? run.frames.percentiles[name] : undefined), compact),
  ),
];

/** Empty for a run that lacks the measure. */
export function measureText({ of, text }: Measure, run: ComparedRun): string {
  const value = of(run);
  return value === undefined ? "" : text(value);
}

/** The names of the settings that vary. */
export const dimensionsOf = ({ runs }: ComparisonReport): string[] => [
  ...new Set(runs.flatMap(({ variant }) => Object.keys(variant))),
];

export const variantText = (variant: Variant): string => printable(Object.values(variant).join(", "));

const ordinal = (count: number): string =>
  count +
  ({ one: "st", two: "nd", few: "rd" }[new Intl.PluralRules("en", { type: "ordinal" }).select(count) as string] ??
    "th");

export const namesIn = ({ method, callee, secondCallee, overloads = [], ownTargets = [[], []] }: Difference): Names =>
  Names.among([method, callee ?? [], secondCallee ?? [], overloads, ...ownTargets].flat());

/** What one of the two runs decided. It names the callee or the targets, if the other run has others. */
export function outcomeText(difference: Difference, side: number): string {
  const { callee = "", secondCallee, outcomes, ownTargets } = difference;
  const own = ownTargets?.[side].map((target) => namesIn(difference).method(target)) ?? [];
  if (own.length > 0) return `${outcomes[side]}, with ${own.join(" and ")}`;
  return secondCallee
    ? `${namesIn(difference).method([callee, secondCallee][side])}: ${outcomes[side]}`
    : outcomes[side];
}

/** `the call to Shape.area at [4] in Main.draw's baseline code` */
export function subjectText(difference: Difference): string {
  const { subject, method, path = [], callee, secondCallee } = difference;
  // `optimized 2` would read as the compilation with the index 2.
  const [tier, times] = difference.code?.split(" ") ?? [];
  const code = times ? `${ordinal(Number(times))} ${tier}` : tier;
  const names = namesIn(difference);
  const owner = names.method(method);
  if (subject === "compilation") return `${owner}'s ${code} compilation`;
  if (subject === "deoptimization") return `a deoptimization at ${pathText(path)} in ${owner}`;
  return `the call ${callee && !secondCallee ? `to ${names.method(callee)} ` : ""}at ${pathText(path)} in ${owner}'s ${code} code`;
}
