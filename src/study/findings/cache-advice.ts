// What to do about a full cache. It depends on whose code holds the call, and on why baseline did not inline that.
import type { CallingContext, ReceiverCount } from "../../model/findings.ts";
import type { CallReport, RunReport } from "../../model/run-report.ts";
import { type MadeCall, nameOf } from "./evidence.ts";
import { editForOwnCache } from "./own-cache.ts";

const isUsers = ({ methods }: RunReport, name: string): boolean =>
  methods.some(({ method, origin }) => method === name && origin === "user");

const fewerClasses = ({ options }: RunReport, holder: string): string =>
  `let fewer than ${options.inlineCacheSlots} classes reach ${nameOf(holder)} in the whole program`;

export function adviceOnManyClasses(report: RunReport, call: CallReport, receivers: readonly ReceiverCount[]): string {
  if (!isUsers(report, call.caller))
    return `The call is not in your code, so make it yourself on the hot path; or ${fewerClasses(report, call.caller)}.`;
  // No source can name a lambda's class.
  if (receivers[0]?.receiver.includes("$$ExternalSyntheticLambda"))
    return "Give the most frequent lambdas a call of their own, such as in a copy of the loop.";
  return "Test for the most frequent classes with instanceof, and give each a call of its own; or keep the objects of each class apart, with a loop for each.";
}

export function adviceOnPollution(report: RunReport, made: MadeCall, busiest: CallingContext): string {
  const { call } = made;
  const callers = busiest.callers.toReversed();
  const chain = [...callers.map(({ method }) => method), call.caller];
  if (report.methods.some(({ method, isInBootImage }) => isInBootImage && method === chain[0]))
    return `The busiest caller is in the boot image, which has no caches under any policy. So ${fewerClasses(report, call.caller)}.`;
  const shared = [...new Set(chain.slice(1))];
  const foreign = shared.find((method) => !isUsers(report, method));
  const remedy = foreign
    ? `do the work of ${nameOf(foreign)} in each hot caller's own code; or ${fewerClasses(report, call.caller)}`
    : `give each hot caller its own copy of ${shared.map(nameOf).join(" and ")}`;
  if (!report.options.baselineOptimizes)
    return `Under this policy baseline inlines nothing, unlike under --policy inlined. So ${remedy}.`;
  if (isInlinedOnlyByOptimizer(made, chain.length))
    return `${nameOf(made.method.method)} inlines ${nameOf(chain[0])}, and would not read a cache of that caller's own. So ${remedy}.`;
  const pcs = callers.map(({ pc }) => pc);
  const edit = editForOwnCache(report, chain, pcs);
  return edit
    ? `${edit}, so that baseline inlines it and each caller gets a cache of its own; or ${remedy}.`
    : `Baseline code gives the callers no caches of their own here, so ${remedy}.`;
}

/**
 * Whether the caller, which is `levels` frames out from the call, lay inlined in code whose baseline had not inlined
 * it. The optimizer reads only the caches of the outermost method and of the call's holder.
 */
function isInlinedOnlyByOptimizer({ method, call }: MadeCall, levels: number): boolean {
  const path = call.path.slice(0, -levels);
  const baseline = method.compilations.find(({ requested }) => requested === "baseline");
  return path.length > 0 && !baseline?.calls.some((each) => each.outcome === "inlined" && `${each.path}` === `${path}`);
}
