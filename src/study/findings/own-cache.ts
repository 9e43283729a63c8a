// What it would take for a method's baseline code to have its own cache for a call inside its callees.
import type { Path } from "../../model/decisions.ts";
import type { MethodReport } from "../../model/run-report.ts";
import { type Evidence, nameOf } from "./evidence.ts";

/**
 * `chain` is the methods from the outermost to the one that holds the call, and `path` the pcs that lead from each to
 * the next. Gives an imperative clause, or nothing if no edit of the user's code is known to do it.
 */
export function editForOwnCache(evidence: Evidence, chain: readonly string[], path: Path): string | undefined {
  const { options } = evidence.report;
  const [outermost, ...callees] = chain.map((name) => evidence.reportOf(name) as MethodReport);
  // A cache in baseline code that never runs stays empty, which is worse than a shared one.
  if (outermost.cycles.baseline === 0) return undefined;
  const limit = Math.min(options.inlineMaxCodeUnits, options.baselineInlineMaxCodeUnits ?? Infinity);
  const edits = callees.map((callee, level) => {
    const caller = level === 0 ? outermost : callees[level - 1];
    const reason = baselineReason(outermost, path.slice(0, level + 1)) ?? baselineReason(caller, [path[level]]);
    const shrink = callee.codeUnits > limit && `shrink it from ${callee.codeUnits} code units to ${limit}`;
    if (reason === "static-target") return "";
    if (!evidence.isEditable(callee.method)) return undefined;
    const name = nameOf(callee.method);
    if (reason === "too-big" || reason === "too-big-for-baseline")
      return `shrink ${name} from ${callee.codeUnits} code units to ${limit}`;
    if (reason === "target-unknown" && evidence.isEditable(caller.method))
      return `call ${name} as a static or final method${shrink ? `, and ${shrink}` : ""}`;
    return undefined;
  });
  const text = edits.includes(undefined) ? "" : edits.filter(Boolean).join(", and ");
  return text ? text[0].toUpperCase() + text.slice(1) : undefined;
}

function baselineReason({ compilations }: MethodReport, path: Path): string | undefined {
  const baseline = compilations.find(({ requested }) => requested === "baseline");
  return baseline?.calls.find((call) => `${call.path}` === `${path}`)?.reason;
}
