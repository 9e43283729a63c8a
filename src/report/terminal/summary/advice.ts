// When a run shows less of the JIT than it could: why, and the flags that would show more.

import { flagOf } from "../../../model/run-options.ts";
import type { MethodReport } from "../../../model/run-report.ts";
import { sortedBy } from "../../../study/lists.ts";
import { counted, grouped, share } from "../../text/numbers.ts";
import { bootImageCycles } from "../../text/spending.ts";
import { countOf, warmthText } from "../../text/warmth.ts";
import { indented, type Lines, section, wrap } from "../layout.ts";
import type { RunView } from "../run-view.ts";
import {
  compilableIn,
  lowerOptimizeThreshold,
  lowerWarmupThreshold,
  type Settings,
  withoutBootImage,
} from "./lower-thresholds.ts";

/** With more of the cycles than this, the boot image is why the JIT had nothing to do. */
const MOSTLY = 0.5;

export function advice(view: RunView): Lines {
  const { maxTier } = view.report.options;
  const ranProfiledCode = view.report.cycles.aot > bootImageCycles(view.report);
  if (maxTier === "interpreter" || ranProfiledCode) return [];
  // Lower thresholds are no cure for a crash.
  if (view.report.outcome.kind === "uncaught-exception") return [];
  const unfinished = unfinishedCompilations(view);
  if (unfinished > 0) {
    const headline = `The run ended with ${counted(unfinished, "compilation")} still in the background.`;
    return tip(view, headline, "To install code at the moment of its request", { syncJit: true });
  }
  const requests = view.events("compile-requested");
  if (requests.length === 0) return nothingHot(view);
  return maxTier === "optimized" && requests.every(({ kind }) => kind === "baseline") ? nothingOptimized(view) : [];
}

function nothingHot(view: RunView): Lines {
  const { report, names, busyCycles } = view;
  if (view.events("compile-refused").length > 0) return onlyRefusals(view);
  const boot = bootImageCycles(report);
  const compilable = compilableIn(report);
  if (boot > (compilable.length > 0 ? MOSTLY * busyCycles : 0)) {
    const text = `${share(boot, busyCycles)} of the cycles went to the boot image, which is compiled already and has no counters. To see the JIT work on the class library`;
    return tip(view, "Nothing got hot.", text, withoutBootImage(report));
  }
  const [closest] = sortedBy(compilable, ({ warmth }) => (warmth ? countOf(warmth) : 0), true);
  if (!closest?.warmth) return [];
  const count = `${grouped(countOf(closest.warmth))} of ${grouped(report.options.warmupThreshold)}`;
  const text = `No counter fired. That of ${names.method(closest.method)} reached ${count}: ${warmthText(closest.warmth)}. To see the JIT work`;
  return tip(view, "Nothing got hot.", text, lowerWarmupThreshold(report));
}

/** A method that the JIT refused did get hot, and has a section of its own. No flag would get it compiled. */
function onlyRefusals(view: RunView): Lines {
  const reasons = view.events("compile-refused").map(({ reason }) => reason);
  if (!reasons.every((reason) => reason === "class-initializer" || reason === "class-not-initialized")) return [];
  const text =
    "A class initializer is never compiled, not even for OSR, and its class's static methods must wait until it ends. To see the JIT work, move the hot code into a method of another class.";
  return section(view.paint, "Only the initialization of a class got hot.", wrap(text));
}

function nothingOptimized(view: RunView): Lines {
  const { report } = view;
  const { cycles, options, methods } = report;
  const waiting = methods.filter(hasBaselineCode).length;
  const headline = `${counted(waiting, "method")} reached baseline, but none the optimizer.`;
  if (cycles.baseline > 0) {
    const needed =
      options.counters === "sampled"
        ? "a sampled counter that notifies past the threshold"
        : `another ${eventsToFire(options.optimizeThreshold)}`;
    return tip(view, headline, `That takes ${needed}. To get there`, lowerOptimizeThreshold(report));
  }
  // Baseline code with nothing left to learn is as good as it gets, provided that it ran.
  if (waiting === 0 && (cycles.optimized > 0 || view.events("code-installed").length === 0)) return [];
  const text = "New code serves later calls, and none came. To compile sooner";
  return tip(view, waiting > 0 ? headline : "No compiled code ran.", text, lowerWarmupThreshold(report));
}

const eventsToFire = (threshold: number): string => `${grouped(threshold + 1)} entries and back edges`;

const hasBaselineCode = ({ compilations }: MethodReport): boolean =>
  compilations.some(({ kind }) => kind === "baseline");

function unfinishedCompilations(view: RunView): number {
  const compilationsOf = new Map(view.methods.map(({ method, compilations }) => [method, compilations]));
  const open = new Set<string>();
  const ends = ["code-installed", "compile-dropped", "compile-discarded", "compile-failed"] as const;
  for (const event of view.events("compile-requested", ...ends)) {
    // Final baseline code is installed as optimized.
    const installed = event.type === "code-installed" && compilationsOf.get(event.method)?.[event.compilation];
    const request = `${installed ? installed.requested : event.kind} ${event.method}`;
    if (event.type === "compile-requested") open.add(request);
    else open.delete(request);
  }
  return open.size;
}

/** The flags get one unbroken line, to be copied. */
function tip({ paint }: RunView, headline: string, text: string, settings: Settings): Lines {
  const flags = Object.entries(settings).map(([name, value]) => {
    if (value === false) return flagOf(name).replace("--", "--no-");
    return flagOf(name) + (value === true ? "" : ` ${value}`);
  });
  if (flags.length === 0) return [];
  return section(paint, headline, [...wrap(`${text}, run with`), ...indented([paint("accent", flags.join(" "))])]);
}
