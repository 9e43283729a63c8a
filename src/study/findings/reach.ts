// Gives advice only for code that the user can change.
import type { CallPlace, Finding } from "../../model/findings.ts";
import { type Evidence, nameOf } from "./evidence.ts";

export type Advice = Pick<Finding, "advice" | "nearestCall" | "isOutOfReach">;

export interface Remedies {
  /** The method that `edit` would change. */
  readonly subject: string;
  readonly edit: string;
  /** The calls that lead to the trouble, nearest first. */
  readonly callers: readonly CallPlace[];
  /** What can be done at one of them, as a clause. Absent if nothing can. */
  readonly atCaller?: string;
}

export function withinReach(evidence: Evidence, { subject, edit, callers, atCaller }: Remedies): Advice {
  if (evidence.isEditable(subject)) return { advice: edit };
  const isGenerated = evidence.reportOf(subject)?.origin === "user";
  const whose = `${nameOf(subject)} is ${isGenerated ? "generated" : "not your"} code`;
  const nearestCall = callers.find(({ method }) => evidence.isEditable(method));
  if (!nearestCall || !atCaller)
    return { isOutOfReach: true, advice: `${whose}, and no call of yours is near enough to change this.` };
  const { file = "", line } = nearestCall.source ?? {};
  const where = line ? `${file.replace(/^.*\//s, "")}:${line}` : `pc ${nearestCall.pc}`;
  return {
    nearestCall,
    advice: `${whose}. At your nearest call, in ${nameOf(nearestCall.method)} (${where}), ${atCaller}.`,
  };
}
