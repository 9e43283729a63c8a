// Why a run shows less of the JIT than it could, and the settings that would show more.
import { countOf } from "../model/events.ts";
import { busyCyclesOf, type MethodReport, type RunReport } from "../model/run-report.ts";
import { bootImageCycles } from "./code-names.ts";
import { sortedBy } from "./lists.ts";
import {
  compilableIn,
  lowerOptimizeThreshold,
  lowerWarmupThreshold,
  type Settings,
  withoutBootImage,
} from "./lower-thresholds.ts";

/** With more of the cycles than this, the boot image is why the JIT had nothing to do. */
const MOSTLY = 0.5;

export type Quietness = { readonly settings: Settings } & (
  | { readonly cause: "unfinished"; readonly compilations: number }
  | { readonly cause: "boot-image"; readonly cycles: number }
  | { readonly cause: "no-counter-fired"; readonly closest: MethodReport }
  | { readonly cause: "only-initializers" }
  | { readonly cause: "only-baseline" | "code-never-ran"; readonly inBaseline: number }
);

export function quietnessOf(report: RunReport): Quietness | undefined {
  const { options, cycles, outcome, events } = report;
  const ranProfiledCode = cycles.aot > bootImageCycles(report);
  // Lower thresholds are no cure for a crash.
  const hasCrashed = outcome.kind === "uncaught-exception" || outcome.detail?.startsWith("deadlock");
  if (options.maxTier === "interpreter" || ranProfiledCode || hasCrashed) return undefined;
  const compilations = unfinishedCompilations(report);
  if (compilations > 0) return { cause: "unfinished", compilations, settings: { syncJit: true } };
  const requests = events.filter((event) => event.type === "compile-requested");
  if (requests.length === 0) return nothingHot(report);
  const isAllBaseline = options.maxTier === "optimized" && requests.every(({ kind }) => kind === "baseline");
  return isAllBaseline ? nothingOptimized(report) : undefined;
}

function nothingHot(report: RunReport): Quietness | undefined {
  // A method that the JIT refused did get hot. No setting would get it compiled.
  const refusals = report.events.filter((event) => event.type === "compile-refused");
  if (refusals.length > 0) {
    const areInitializers = refusals.every(
      ({ reason }) => reason === "class-initializer" || reason === "class-not-initialized",
    );
    return areInitializers ? { cause: "only-initializers", settings: {} } : undefined;
  }
  const [cycles, compilable] = [bootImageCycles(report), compilableIn(report)];
  if (cycles > (compilable.length > 0 ? MOSTLY * busyCyclesOf(report.cycles) : 0))
    return { cause: "boot-image", cycles, settings: withoutBootImage(report) };
  const [closest] = sortedBy(compilable, ({ warmth }) => (warmth ? countOf(warmth) : 0), true);
  return closest && { cause: "no-counter-fired", closest, settings: lowerWarmupThreshold(report) };
}

function nothingOptimized(report: RunReport): Quietness | undefined {
  const { cycles, methods, events } = report;
  const inBaseline = methods.filter(({ compilations }) => compilations.some(({ kind }) => kind === "baseline")).length;
  if (cycles.baseline > 0) return { cause: "only-baseline", inBaseline, settings: lowerOptimizeThreshold(report) };
  // Baseline code with nothing left to learn counts as optimized. If that ran, lower thresholds would show no more.
  if (inBaseline === 0 && (cycles.optimized > 0 || !events.some(({ type }) => type === "code-installed")))
    return undefined;
  return { cause: "code-never-ran", inBaseline, settings: lowerWarmupThreshold(report) };
}

function unfinishedCompilations({ methods, events }: RunReport): number {
  const compilationsOf = new Map(methods.map(({ method, compilations }) => [method, compilations]));
  const open = new Set<string>();
  for (const event of events) {
    if (!("kind" in event) || event.type === "compile-started" || event.type === "compile-refused") continue;
    // Final baseline code is installed as optimized.
    const installed = event.type === "code-installed" && compilationsOf.get(event.method)?.[event.compilation];
    const request = `${installed ? installed.requested : event.kind} ${event.method}`;
    if (event.type === "compile-requested") open.add(request);
    else open.delete(request);
  }
  return open.size;
}
