// What it would take for a method's baseline code to have its own cache for a call inside its callees.

import type { Path } from "../../model/decisions.ts";
import type { CalleeEdit } from "../../model/findings.ts";
import type { MethodReport } from "../../model/run-report.ts";
import type { Evidence } from "./evidence.ts";

/**
 * `chain` is the methods from the outermost to the one that holds the call, and `path` the pcs that lead from each to
 * the next. Gives nothing if no edit of the user's code is known to do it.
 */
export function editsForOwnCache(evidence: Evidence, chain: readonly string[], path: Path): CalleeEdit[] | undefined {
  const { options } = evidence.report;
  const [outermost, ...callees] = chain.map((name) => evidence.reportOf(name) as MethodReport);
  // A cache in baseline code that never runs stays empty, which is worse than a shared one.
  if (outermost.cycles.baseline === 0) return undefined;
  const limit = Math.min(options.inlineMaxCodeUnits, options.baselineInlineMaxCodeUnits ?? Infinity);
  const edits: CalleeEdit[] = [];
  for (const [level, { method, codeUnits }] of callees.entries()) {
    const caller = level === 0 ? outermost : callees[level - 1];
    const reason = baselineReason(outermost, path.slice(0, level + 1)) ?? baselineReason(caller, [path[level]]);
    if (reason === "static-target") continue;
    const isVirtual = reason === "target-unknown" && evidence.isEditable(caller.method);
    const isTooBig = reason === "too-big" || reason === "too-big-for-baseline";
    if (!evidence.isEditable(method) || !(isVirtual || isTooBig)) return undefined;
    edits.push({ method, isVirtual, ...(codeUnits > limit && { excess: { actual: codeUnits, limit } }) });
  }
  return edits.length > 0 ? edits : undefined;
}

function baselineReason({ compilations }: MethodReport, path: Path): string | undefined {
  const baseline = compilations.find(({ requested }) => requested === "baseline");
  return baseline?.calls.find((call) => `${call.path}` === `${path}`)?.reason;
}
