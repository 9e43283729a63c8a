import type { Cache, Profile } from "./profile.ts";
import { lettersOf, mergeTargets, type Targets } from "./rules.ts";

export interface TextOptions {
  /** Off by default, since Gradle's profgen drops a rule that has caches, and says nothing. */
  readonly caches?: boolean;
}

/** A rule a line, in the profile's order. */
export function formatProfile(profile: Profile, { caches = false }: TextOptions = {}): string {
  return Object.entries(profile)
    .flatMap(([descriptor, rule]) =>
      suffixesOf(caches ? rule.caches : []).map((suffix) => `${lettersOf(rule.flags)}${descriptor}${suffix}\n`),
    )
    .join("");
}

const targetsText = (targets: Targets<string>): string =>
  typeof targets === "string" ? `${targets}_types` : targets.join(",");

/** A cache with a receiver and one without cannot share a line, so a rule that has both is written twice. */
function suffixesOf(caches: readonly Cache[]): string[] {
  const groups = new Map<string | undefined, Targets<string>>();
  // As in profman, the caches of all calls on one class are merged, and the result may have more than four classes.
  for (const { receiver, targets } of caches)
    groups.set(receiver, mergeTargets(groups.get(receiver) ?? [], targets, Infinity));
  const named = [...groups].flatMap(([receiver, targets]) => (receiver ? `]${receiver}${targetsText(targets)}` : []));
  const first = groups.get(undefined);
  const suffixes = [first ? targetsText(first) : "", named.sort().join("")].filter(Boolean);
  return suffixes.length > 0 ? suffixes.map((suffix) => `+${suffix}`) : [""];
}
