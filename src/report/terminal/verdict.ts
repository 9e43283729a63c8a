import type { CallDecision } from "../../model/decisions.ts";
import type { OptimizedCall } from "../../study/cache-uses.ts";
import { counted } from "../text/numbers.ts";
import type { RunView } from "./run-view.ts";

/** What the optimizer did with a call, as a phrase: `inlined Circle.area behind a guard`. */
export function verdict({ names, paint }: RunView, { call, kind }: OptimizedCall): string {
  const callee = names.method(call.callee);
  if (call.outcome === "kept") return `${paint("caution", "kept")} the call to ${callee}: ${refusal(call)}`;
  if (call.outcome === "devirtualized") return `${paint("caution", "devirtualized")} ${callee}: ${refusal(call)}`;

  const inlined = paint("good", "inlined");
  const accepted = call.targets.filter((attempt) => !attempt.refusal);
  const target = names.method(accepted[0].method);
  // Only optimized code can deoptimize. When a test fails, other code makes the call.
  const check = kind === "optimized" ? "a guard" : "a test";
  switch (call.reason) {
    case "static-target":
      return `${inlined} ${target}, a certain target`;
    case "cha":
      return `${inlined} ${target}, the only implementation`;
    case "same-target":
      return `${inlined} their shared ${target} behind ${check}`;
    case "polymorphic": {
      const seen = call.cache?.classes.length ?? accepted.length;
      const some = accepted.length < seen ? `${accepted.length} of ` : "";
      return `${inlined} ${some}${counted(seen, "target")} of ${callee}`;
    }
    default:
      return `${inlined} ${target} behind ${check}`;
  }
}

function refusal({ reason, targets }: CallDecision): string {
  const excess = targets.findLast((attempt) => attempt.refusal === reason)?.excess;
  return excess ? `${reason} (${excess.actual} > ${excess.limit})` : reason;
}
