// Finds thresholds at which a run would have reached the optimizer.
//
// A report has the interpreter's counts, but only the cycles of compiled code. Between two counted events (an entry or
// a back edge) that code runs each instruction at most once, so its cycles divided by the price of one whole pass is a
// low estimate of its count.
import type { RunOptions } from "../model/run-options.ts";
import type { MethodReport, ReportedOptions, RunReport } from "../model/run-report.ts";
import { sum } from "./lists.ts";

export type Settings = { -readonly [Name in keyof RunOptions]: RunOptions[Name] };

/** The slowest way to optimized code, by OSR, needs a counter to fire three times. The fourth is a margin. */
const FIRINGS = 4;
/** A method is heavy if it has at least this share of the hottest method's cycles. */
const HEAVY_SHARE = 0.5;
/** A sampled counter gets about 2^4 samples for each notification. */
const SAMPLES_LOG = 4;

/** The methods that an interpreter's counter can get compiled. */
export const compilableIn = ({ methods, options }: RunReport): MethodReport[] =>
  methods.filter(
    ({ method, codeUnits, warmth }) =>
      warmth && codeUnits <= options.maxMethodCodeUnits && !method.includes("-><clinit>("),
  );

export function lowerWarmupThreshold(report: RunReport): Settings {
  const compilable = compilableIn(report);
  // The hottest method may be a leaf that never needs the optimizer, so the threshold must suit every heavy method.
  const most = largest(compilable.map(({ cycles }) => cycles.interpreter));
  const heavy = compilable.filter(({ cycles }) => cycles.interpreter >= most * HEAVY_SHARE);
  // Misses are left out: they only hasten a counter, and they do not count toward optimized code.
  const counts = heavy.map(({ warmth }) => (warmth ? warmth.entries + warmth.backEdges : 0));
  return warmingAt(
    thresholdFor(counts.reduce((least, count) => Math.min(least, count), largest(counts))),
    report.options,
  );
}

export function lowerOptimizeThreshold(report: RunReport): Settings {
  return optimizingAt(thresholdFor(mostEventsIn("baseline", report)), report.options);
}

export function withoutBootImage(report: RunReport): Settings {
  return { bootImage: false, ...warmingAt(thresholdFor(mostEventsIn("aot", report)), report.options) };
}

/** At least this many entries and back edges happened in some method's code of that kind. */
function mostEventsIn(kind: "baseline" | "aot", { methods, options }: RunReport): number {
  const { frame, hotnessCheck, poll, divide } = options.costs;
  const inlinedUnits = ({ compilations }: MethodReport): number =>
    sum(compilations[0]?.calls.map(({ outcome }) => (outcome === "inlined" ? options.inlineMaxCodeUnits : 0)) ?? []);
  const pass = (method: MethodReport): number =>
    frame + hotnessCheck + poll + (method.codeUnits + inlinedUnits(method)) * divide;
  return largest(methods.map((method) => method.cycles[kind] / (pass(method) || 1)));
}

const largest = (values: readonly number[]): number => values.reduce((most, value) => Math.max(most, value), 0);

/** A round number, at which that many events fire a counter often enough. */
function thresholdFor(count: number): number {
  const limit = Math.floor(count / FIRINGS);
  const unit = 10 ** (`${limit}`.length - 1);
  return limit - (limit % unit);
}

const warmingAt = (threshold: number, options: ReportedOptions): Settings => ({
  ...(threshold < options.warmupThreshold && { warmupThreshold: threshold }),
  ...optimizingAt(threshold, options),
});

function optimizingAt(threshold: number, options: ReportedOptions): Settings {
  const settings: Settings = {};
  if (options.maxTier === "optimized" && threshold < options.optimizeThreshold) settings.optimizeThreshold = threshold;
  if (options.counters === "sampled") {
    // The threshold is tested only when a counter notifies.
    const notifyLog = Math.floor(Math.log2(threshold + 1));
    const probabilityLog = Math.max(0, notifyLog - SAMPLES_LOG);
    for (const counter of ["invoke", "backedge"] as const) {
      if (options[`${counter}ProbabilityLog`] > probabilityLog) settings[`${counter}ProbabilityLog`] = probabilityLog;
      if (options[`${counter}NotifyLog`] > notifyLog) settings[`${counter}NotifyLog`] = notifyLog;
    }
    if (!options.profileSimpleMethods) settings.counters = "exact";
  }
  // A short run is over before the background thread has finished its first compilation.
  if (!options.syncJit) settings.syncJit = true;
  return settings;
}
