// One run, with the look-ups that the views share.

import { javaTypeName } from "../../dex/descriptors.ts";
import type { Variant } from "../../model/comparison.ts";
import type { Listings } from "../../model/listings.ts";
import type { EventOf, EventReport, MethodReport } from "../../model/run-report.ts";
import type { Timeline } from "../../model/timeline.ts";
import { type CodeName, fixedCodeOf, gotStub } from "../../study/code-names.ts";
import { groupBy } from "../../study/lists.ts";
import { type Moment, Moments } from "../../study/moments.ts";
import type { PageRun } from "../page-data.ts";
import { variantText } from "../text/comparison-columns.ts";
import { printable } from "../text/names.ts";
import { duration } from "../text/numbers.ts";
import { ToldRun } from "../text/told-run.ts";
import { isMark } from "./marks.tsx";

export class Run extends ToldRun {
  readonly listings: Listings;
  readonly timeline: Timeline;
  readonly title: string;
  /** What sets it apart in a comparison. */
  readonly label: string;

  readonly moments: Moments;

  readonly marks: readonly EventReport[];

  private readonly eventsByMethod: ReadonlyMap<string, readonly EventReport[]>;
  private searched: readonly string[] | undefined;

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

  /** Where the method's calls went at that moment, unless to the interpreter. */
  codeAt({ methods }: Moment, method: MethodReport): CodeName | undefined {
    const installed = methods[method.method]?.installed;
    return fixedCodeOf(method) ?? (installed && gotStub(method) ? "stub" : installed);
  }

  /** Those whose name, descriptor or file holds each word. */
  search(query = ""): readonly MethodReport[] {
    const words = query.toLowerCase().split(/\s+/).filter(Boolean);
    if (words.length === 0) return this.methods;
    this.searched ??= this.methods.map(({ method, source }) =>
      `${this.names.method(method)} ${method.replaceAll("/", ".").replace(";->", ".")} ${method} ${source?.file ?? ""}`.toLowerCase(),
    );
    const { searched } = this;
    return this.methods.filter((_, index) => words.every((word) => searched[index].includes(word)));
  }

  override time(cycles: number): string {
    return cycles === 0 ? "0" : duration(cycles / this.report.options.costs.cyclesPerMicrosecond);
  }
}
