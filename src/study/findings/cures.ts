// The overrides that stand for the edits which findings advise.
import { type CodeKind, JIT_KINDS, type Path } from "../../model/decisions.ts";
import type { ReceiverCount } from "../../model/findings.ts";
import { type Override, spellOverride } from "../../model/overrides.ts";
import { type Evidence, receiversIn } from "./evidence.ts";

/** A cure covers both, since a method may get OSR code as well as optimized code. */
const OPTIMIZING_TIERS: readonly CodeKind[] = ["optimized", "osr"];

export const distinct = (overrides: readonly Override[]): Override[] => [
  ...new Map(overrides.map((override) => [spellOverride(override), override])).values(),
];

/** The paths of the calls that must be inlined before this one is seen. */
const leadUpTo = (path: Path): Path[] => path.slice(1).map((_, level) => path.slice(0, level + 1));

/** As if the call's cache had held these classes. */
export const guarding = (method: string, tier: CodeKind, path: Path, seen: readonly ReceiverCount[]): Override[] =>
  seen.length === 0 ? [] : [{ method, tier, path, action: "inline", receivers: seen.map(({ receiver }) => receiver) }];

/**
 * As if baseline could inline the callees on the way, so that the first method of `chain` has a cache of its own for
 * the call. `chain` has the method that holds each pc of the path.
 */
export function withOwnCache(evidence: Evidence, chain: readonly string[], path: Path): Override[] {
  const [method] = chain;
  const onTheWay = leadUpTo(path).flatMap((outer, level): Override[] => {
    const seen = receiversIn(evidence.observedIn(chain[level], path[level]));
    // Baseline inlines a virtual call only if an override names its classes. The call then has no cache, so the
    // optimizer needs the same override.
    if (seen.length > 0) return JIT_KINDS.flatMap((tier) => guarding(method, tier, outer, seen));
    const size = evidence.reportOf(chain[level + 1])?.codeUnits ?? 0;
    if (size <= evidence.report.options.inlineMaxCodeUnits) return [];
    return OPTIMIZING_TIERS.map((tier) => ({ method, tier, path: outer, action: "within-limit" }));
  });
  return [{ method, tier: "baseline", path, action: "cache" }, ...onTheWay];
}

/** As if `method` had a copy of the callees on the way, whose cache saw only these classes. */
export const withOwnCopy = (method: string, path: Path, seen: readonly ReceiverCount[]): Override[] =>
  OPTIMIZING_TIERS.flatMap((tier) => [
    ...leadUpTo(path).map((outer): Override => ({ method, tier, path: outer, action: "inline" })),
    ...guarding(method, tier, path, seen),
  ]);
