// Several runs side by side: what `compare --json` writes.
import type { Path } from "./decisions.ts";
import type { Located, REPORT_FORMAT, RunReport } from "./run-report.ts";

/** What sets a run apart from the others, such as `{ policy: "inlined" }`. */
export type Variant = Readonly<Record<string, string>>;

export interface ComparedRun
  extends Pick<RunReport, "options" | "outcome" | "cycles" | "threads" | "lookUps" | "frames" | "warnings"> {
  readonly variant: Variant;
  /** `total` without `idle`. */
  readonly busyCycles: number;
  /** Those that were installed, without stubs and the boot image. */
  readonly compilations: number;
  readonly stubs?: number;
  readonly inlineCaches: number;
  readonly megamorphicCaches: number;
  readonly inlinedCalls: number;
  readonly deoptimizations: number;
  /** Whether it printed what the first run did. */
  readonly sameOutput: boolean;
}

/** Something that two runs decided differently. */
export interface Difference extends Located {
  /** The time of the decision in whichever run made it earlier. */
  readonly at: number;
  readonly method: string;
  readonly subject: "compilation" | "cache" | "call" | "deoptimization";
  /** Which of the method's compilations: `baseline`, `optimized`, `optimized 2` and so on. */
  readonly code?: string;
  /** Its index among the method's compilations, in each run. It is null in a run that never installed it. */
  readonly compilations?: readonly [number | null, number | null];
  /** As in the first run, unless only the second has the call. */
  readonly path?: Path;
  readonly callee?: string;
  /** Present where an edit has moved the call, or changed whom it calls. */
  readonly secondPath?: Path;
  readonly secondCallee?: string;
  /** Other methods of the runs that share a class and a name with one of these. */
  readonly overloads?: readonly string[];
  /** What each run decided, as a phrase. */
  readonly outcomes: readonly [string, string];
  /** Where both runs inlined the call alike but for its targets: those that only the one or the other inlined. */
  readonly ownTargets?: readonly [readonly string[], readonly string[]];
}

export interface Parting {
  /** Indexes of two runs that differ in as few settings as any do. */
  readonly runs: readonly [number, number];
  readonly differences: number;
  /** Absent if they decided everything alike. */
  readonly first?: Difference;
}

export interface ComparisonReport {
  readonly format: typeof REPORT_FORMAT;
  readonly runs: readonly ComparedRun[];
  /** One for each run but the first. */
  readonly partings: readonly Parting[];
}
