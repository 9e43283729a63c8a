// Whether the user can edit the code that a finding is about, and where else they can act.
import type { CallPlace, Diagnosis } from "../../model/findings.ts";
import type { Evidence } from "./evidence.ts";

export type Reach = Pick<Diagnosis, "foreign" | "nearestCall" | "isOutOfReach">;

/** `method` is the one to edit, and `callers` are the calls that lead to the trouble, nearest first. */
export function reachOf(evidence: Evidence, method: string, callers: readonly CallPlace[]): Reach {
  if (evidence.isEditable(method)) return {};
  const foreign = { method, isGenerated: evidence.reportOf(method)?.origin === "user" };
  const nearestCall = callers.find((caller) => evidence.isEditable(caller.method));
  return nearestCall ? { foreign, nearestCall } : { foreign, isOutOfReach: true };
}
