// The overrides that stand for the edits which findings advise.
import type { CodeKind, Path } from "../../model/decisions.ts";
import type { ReceiverCount } from "../../model/findings.ts";
import { type Override, spellOverride } from "../../model/overrides.ts";

/** A method that has been optimized may also be entered in a loop, and the other way round. */
const OPTIMIZING_TIERS: readonly CodeKind[] = ["optimized", "osr"];

export const distinct = (overrides: readonly Override[]): Override[] => [
  ...new Map(overrides.map((override) => [spellOverride(override), override])).values(),
];

/** The paths of the calls that must be inlined before this one is seen. */
const leadUpTo = (path: Path): Path[] => path.slice(1).map((_, level) => path.slice(0, level + 1));

/** As if the call's cache had held these classes. */
export const guarding = (method: string, tier: CodeKind, path: Path, seen: readonly ReceiverCount[]): Override[] =>
  seen.length === 0 ? [] : [{ method, tier, path, action: "inline", receivers: seen.map(({ receiver }) => receiver) }];

/** As if the callees on the way were small enough for baseline, so that `method` has a cache of its own for the call. */
export const withOwnCache = (method: string, path: Path): Override[] => [
  { method, tier: "baseline", path, action: "cache" },
  ...OPTIMIZING_TIERS.flatMap((tier) =>
    leadUpTo(path).map((outer): Override => ({ method, tier, path: outer, action: "within-limit" })),
  ),
];

/** As if `method` had a copy of the callees on the way, whose cache saw only these classes. */
export const withOwnCopy = (method: string, path: Path, seen: readonly ReceiverCount[]): Override[] =>
  OPTIMIZING_TIERS.flatMap((tier) => [
    ...leadUpTo(path).map((outer): Override => ({ method, tier, path: outer, action: "inline" })),
    ...guarding(method, tier, path, seen),
  ]);
