// Which cures are tried, and what their runs say about the findings.
import type { Diagnosis, Finding } from "../../model/findings.ts";
import type { Override } from "../../model/overrides.ts";
import type { RunOptions } from "../../model/run-options.ts";
import { busyCyclesOf, type RunReport } from "../../model/run-report.ts";

/** A finding worth less than this share of the run is dropped, unless it is about a deoptimization. */
export const LEAST_SHARE = 0.001;
/** The most cures that are tried. On two cores they take two rounds. */
const MOST_TRIALS = 4;
/** A trial stops at this many times the first run's cycles, since a program that reads the clock might never end. */
const LONGEST_TRIAL = 2;

/** What `explain` keeps of its run, for the runs with a cure. */
export interface ProofBasis {
  readonly outputDigest: string;
  readonly clockReadings: number;
  /** The text profile that the run would save. */
  readonly profile: Uint8Array;
}

/** What is kept of a trial, which is a run of the program with one finding's cure. */
export interface Trial {
  readonly isComplete: boolean;
  readonly status: number;
  readonly outputDigest: string;
  readonly clockReadings: number;
  readonly busyCycles: number;
  readonly jankyFrames: number | undefined;
  /** For each override, in order. */
  readonly applied: readonly boolean[];
}

export const isComplete = ({ outcome: { kind } }: RunReport): boolean => kind !== "limit" && kind !== "interrupted";

/** The user's own before the others. Within each, the proved by what they saved, then the rest by what is at stake. */
export const ranked = (findings: readonly Diagnosis[]): Diagnosis[] =>
  findings.toSorted(
    (a, b) =>
      Number(!!a.isOutOfReach) - Number(!!b.isOutOfReach) ||
      (b.proof?.cyclesSaved ?? 0) - (a.proof?.cyclesSaved ?? 0) ||
      b.cyclesAtStake - a.cyclesAtStake,
  );

/** A run that was cut short has no cycles to compare with. */
export function worthTrying(report: RunReport): Finding[] {
  const curable =
    report.findings?.filter(
      ({ kind, cure, isOutOfReach }) => !isOutOfReach && (kind === "missing-profile" || cure?.length),
    ) ?? [];
  return isComplete(report) ? curable.slice(0, MOST_TRIALS) : [];
}

export function optionsWithCure(
  options: RunOptions,
  report: RunReport,
  basis: ProofBasis,
  finding: Finding,
): RunOptions {
  // The saved profile holds the rules of those that the run started from.
  const cure =
    finding.kind === "missing-profile"
      ? { profiles: [{ name: "recorded.txt", content: basis.profile }] }
      : { overrides: [...(finding.cure ?? []), ...(options.overrides ?? [])] };
  const maxCycles = Math.min(Math.ceil(LONGEST_TRIAL * report.cycles.total) + 1e6, Number.MAX_SAFE_INTEGER);
  return { ...options, ...cure, maxCycles, saveProfile: undefined };
}

/** Whether an override applied at the finding's own call, and not only at the outer calls that lead to it. */
function reachesItsCall(applied: readonly Override[], cure: readonly Override[]): boolean {
  const leadsTo = (outer: Override, { method, path }: Override): boolean =>
    outer.method === method && outer.path.length > 0 && `${path}`.startsWith(`${outer.path},`);
  return applied.some((override) => !cure.some((other) => leadsTo(override, other)));
}

/**
 * Adds each trial's result to its finding, and drops a finding whose cure saved nothing. One about a deoptimization is
 * kept without its cure, since the deoptimization may come back at a worse time.
 */
export function withProofs(report: RunReport, basis: ProofBasis, trials: ReadonlyMap<Finding, Trial>): Diagnosis[] {
  const proved = (report.findings ?? []).flatMap((finding): Diagnosis | [] => {
    const trial = trials.get(finding);
    if (!trial) return finding;
    // Only overrides that applied are kept, since --override refuses one that never applies.
    const cure = finding.cure?.filter((_, index) => trial.applied[index]);
    const { cure: _, ...uncured } = finding;
    // The cure never took effect, so the trial neither proves nor refutes the advice.
    if (cure && !reachesItsCall(cure, finding.cure ?? [])) return uncured;
    const cyclesSaved = busyCyclesOf(report.cycles) - trial.busyCycles;
    const steering = trial.clockReadings !== basis.clockReadings && { isSteeredByClock: true as const };
    if (cyclesSaved <= LEAST_SHARE * busyCyclesOf(report.cycles) || !trial.isComplete) {
      // A program that works until some time is up does more work with the cure, and saves nothing.
      if (steering) return { ...finding, ...steering };
      return "lost" in uncured ? { ...uncured, isHarmless: true } : [];
    }
    const proof = {
      cyclesSaved,
      ...(report.frames && { jankyFramesSaved: report.frames.janky - (trial.jankyFrames ?? 0) }),
      isOutputSame: trial.outputDigest === basis.outputDigest && trial.status === report.outcome.status,
    };

    return { ...finding, ...(cure && { cure }), ...steering, proof };
  });
  return ranked(proved);
}
