// The tier that a method was running in at some time. New code serves only new calls, so it need not be the installed one.
import type { Activity, Spender } from "../model/timeline.ts";
import { type CodeName, spenderOf } from "./code-names.ts";

/** The tiers in which a frame may still be running after newer code is installed. The highest comes first. */
const LEFT_BEHIND: readonly Spender[] = ["osr", "baseline", "interpreter"];

/** `entry` is where new calls go, and `hasEnteredOsr` says whether a frame has moved into OSR code by then. */
export function runningTier(entry: CodeName, activity: Activity, at: number, hasEnteredOsr: boolean): CodeName {
  const isActive = (tier: Spender): boolean => {
    const [from, to] = activity[tier] ?? [Infinity, 0];
    return from <= at && at <= to && (tier !== "osr" || hasEnteredOsr);
  };
  if (entry === "interpreter") return isActive("osr") ? "osr" : entry;
  if ((activity[spenderOf(entry)]?.[0] ?? Infinity) <= at) return entry;
  const leftBehind = LEFT_BEHIND.find(isActive);
  // If the installed baseline code never ran, the method is still where it was. That does not follow for optimized
  // code, since the method may be running inlined in its callers.
  if (!leftBehind && entry === "baseline" && !activity.baseline) return hasEnteredOsr ? "osr" : "interpreter";
  return leftBehind ?? entry;
}
