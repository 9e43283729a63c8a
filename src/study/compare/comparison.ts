import type { ComparedRun, ComparisonReport, Parting, Variant } from "../../model/comparison.ts";
import { busyCyclesOf, REPORT_FORMAT, type RunReport } from "../../model/run-report.ts";
import { compilationsIn, gotStub } from "../code-names.ts";
import { differencesBetween } from "./differences.ts";

export interface VariantRun {
  readonly variant: Variant;
  readonly report: RunReport;
  readonly stdout: string;
}

export function comparisonOf(runs: readonly VariantRun[]): ComparisonReport {
  return {
    format: REPORT_FORMAT,
    runs: runs.map((run) => summedUp(run, runs[0])),
    partings: runs.slice(1).map((_, before) => partingOf(runs, before + 1)),
  };
}

function summedUp({ variant, report, stdout }: VariantRun, first: VariantRun): ComparedRun {
  const { options, outcome, cycles, threads, lookUps, frames, warnings, methods, events } = report;
  const compilations = compilationsIn(methods);
  const caches = methods.flatMap(({ inlineCaches }) => inlineCaches);
  return {
    variant,
    options,
    outcome,
    cycles,
    ...(threads && { threads }),
    ...(lookUps && { lookUps }),
    busyCycles: busyCyclesOf(cycles),
    compilations: compilations.length,
    stubs: methods.filter(gotStub).length,
    inlineCaches: caches.length,
    megamorphicCaches: caches.filter(({ state }) => state === "megamorphic").length,
    inlinedCalls: compilations.flatMap(({ calls }) => calls).filter((call) => call.outcome === "inlined").length,
    deoptimizations: events.filter(({ type }) => type === "deoptimization").length,
    sameOutput: stdout === first.stdout,
    ...(frames && { frames }),
    warnings,
  };
}

/** Against the latest earlier run that differs in the fewest settings. */
function partingOf(runs: readonly VariantRun[], index: number): Parting {
  const settings = Object.entries(runs[index].variant);
  const distances = runs
    .slice(0, index)
    .map(({ variant }) => settings.filter(([name, value]) => variant[name] !== value).length);
  const neighbour = distances.lastIndexOf(Math.min(...distances));
  const differences = differencesBetween(runs[neighbour].report, runs[index].report);
  return { runs: [neighbour, index], differences: differences.length, first: differences.at(0) };
}
