// One run, with the look-ups that the views share.

import { javaTypeName } from "../../dex/descriptors.ts";
import type { Variant } from "../../model/comparison.ts";
import type { Listings } from "../../model/listings.ts";
import type { EventOf, EventReport, MethodReport } from "../../model/run-report.ts";
import type { Timeline } from "../../model/timeline.ts";
import { type CodeName, fixedCodeOf, gotStub } from "../../study/code-names.ts";
import { groupBy } from "../../study/lists.ts";
import { type Moment, Moments } from "../../study/moments.ts";
import { runningTier } from "../../study/running-tier.ts";
import type { PageRun } from "../page-data.ts";
import { variantText } from "../text/comparison-columns.ts";
import { printable } from "../text/names.ts";
import { duration } from "../text/numbers.ts";
import { ToldRun } from "../text/told-run.ts";
import { isMark } from "./marks.tsx";
import { MethodSearch } from "./search.ts";

export class Run extends ToldRun {
  readonly listings: Listings;
  readonly timeline: Timeline;
  readonly title: string;
  /** What sets it apart in a comparison. */
  readonly label: string;

  readonly moments: Moments;

  readonly marks: readonly EventReport[];

  private readonly eventsByMethod: ReadonlyMap<string, readonly EventReport[]>;
  private searcher: MethodSearch | undefined;

  constructor(
    { report, listings, timeline }: PageRun,
    readonly index: number,
    variant: Variant | undefined,
  ) {
    super(report);
    this.listings = listings;
    this.timeline = timeline;
    this.title = printable(javaTypeName(report.options.main));
    this.label = variant ? variantText(variant) : printable(report.options.policy);

    this.moments = new Moments(report.events);

    this.marks = report.events.filter(isMark);

    this.eventsByMethod = groupBy(report.events, ({ method }) => method);
  }

  eventsOf({ method }: MethodReport): readonly EventReport[] {
    return this.eventsByMethod.get(method) ?? [];
  }

  deoptimizationsOf(method: MethodReport): EventOf<"deoptimization">[] {
    return this.eventsOf(method).filter((event) => event.type === "deoptimization");
  }

  /** The tier that it was running in. Absent for a method that has not run yet. */
  tierAt(moment: Moment, method: MethodReport, at: number): CodeName | undefined {
    const { firstRuns, activity } = this.timeline;
    const hasRun = (firstRuns[method.method] ?? Infinity) <= at;
    const entry = this.codeAt(moment, method) ?? (hasRun ? "interpreter" : undefined);
    if (!entry || !activity || fixedCodeOf(method)) return entry;
    const hasEnteredOsr = this.eventsOf(method).some((event) => event.type === "osr-entry" && event.at <= at);
    return runningTier(entry, activity[method.method] ?? {}, at, hasEnteredOsr);
  }

  /** Where the method's calls went at that moment, unless to the interpreter. */
  codeAt({ methods }: Moment, method: MethodReport): CodeName | undefined {
    const installed = methods[method.method]?.installed;
    return fixedCodeOf(method) ?? (installed && gotStub(method) ? "stub" : installed);
  }

  search(query = ""): readonly MethodReport[] {
    if (query.trim() === "") return this.methods;
    this.searcher ??= new MethodSearch(this.methods, this.listings);
    return this.searcher.find(query);
  }

  override time(cycles: number): string {
    return cycles === 0 ? "0" : duration(cycles / this.report.options.costs.cyclesPerMicrosecond);
  }
}
