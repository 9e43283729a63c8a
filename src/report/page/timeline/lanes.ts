// What the timeline draws, worked out once from the events.

import type { EventReport, MethodReport } from "../../../model/run-report.ts";
import type { Spender } from "../../../model/timeline.ts";
import { type CodeName, codeNameOf, fixedCodeOf } from "../../../study/code-names.ts";
import { type CompileJob, compileJobs, type QueueLength, queueLengths } from "../../../study/compiler-activity.ts";
import { isMark } from "../marks.tsx";
import type { Run } from "../run.ts";

/** A bar grows with its tier, so that colour is not all that tells them apart. */
export const BAR_HEIGHTS: Readonly<Record<Spender, number>> = {
  interpreter: 0.28,
  baseline: 0.62,
  optimized: 1,
  aot: 1,
  runtime: 1,
  osr: 0.2,
};

export interface Span {
  readonly from: number;
  readonly to: number;
  readonly tier: CodeName;
}

export interface Lane {
  /** Where calls went. */
  readonly spans: readonly Span[];
  readonly osrFrom: number | undefined;
  readonly marks: readonly EventReport[];
}

export function laneOf(run: Run, method: MethodReport): Lane {
  const fixed = fixedCodeOf(method);
  if (fixed) return { spans: [{ from: 0, to: run.report.cycles.total, tier: fixed }], osrFrom: undefined, marks: [] };
  const events = run.eventsOf(method);
  const firstRun = run.timeline.firstRuns[method.method];
  const changes = events.flatMap((event): { at: number; tier: CodeName }[] => {
    if (event.type === "code-installed" && event.kind !== "osr")
      return [{ at: event.at, tier: codeNameOf(method, method.compilations[event.compilation]) }];
    return "uninstalled" in event && event.uninstalled ? [{ at: event.at, tier: "interpreter" }] : [];
  });
  if (firstRun !== undefined && changes[0]?.tier !== "aot") changes.unshift({ at: firstRun, tier: "interpreter" });
  return {
    spans: changes.map(({ at, tier }, index) => ({
      from: at,
      to: changes[index + 1]?.at ?? run.report.cycles.total,
      tier,
    })),
    osrFrom: events.find((event) => event.type === "code-installed" && event.kind === "osr")?.at,
    marks: events.filter(isMark),
  };
}

export interface CompilerLanes {
  readonly jobs: readonly CompileJob[];
  readonly queue: readonly QueueLength[];
  readonly longestQueue: number;
}

export function compilerLanesOf({ report: { events } }: Run): CompilerLanes {
  const queue = queueLengths(events);
  return {
    jobs: compileJobs(events),
    queue,
    longestQueue: queue.reduce((most, { length }) => Math.max(most, length), 0),
  };
}
