// Calls that stayed virtual because of what their inline cache held.
import type { CallingContext, Finding } from "../../model/findings.ts";
import type { CallReport } from "../../model/run-report.ts";
import { CALLERS_KEPT, type ObservedCall } from "../call-log.ts";
import { groupBy, sumBy } from "../lists.ts";
import { remedyForManyClasses, remedyForPollution } from "./cache-advice.ts";
import { type Evidence, keyOfCall, keyOfLocation, nameOf, receiversIn } from "./evidence.ts";

/** A cache is polluted if at least this share of its calls come from callers that would each have a usable one. */
const SEPARABLE_SHARE = 0.8;
const CONTEXTS_SHOWN = 12;

export function megamorphicCaches(evidence: Evidence): Finding[] {
  const kept = evidence.madeCalls.filter(({ call }) => call.reason === "megamorphic").sort((a, b) => b.count - a.count);
  return [...groupBy(kept, ({ call }) => keyOfCall(call)).values()].flatMap((made): Finding | [] => {
    const [{ call }] = made;
    const calls = sumBy(made, ({ count }) => count);
    const observed = evidence.observedAt(call);
    const receivers = receiversIn(observed);
    const contexts = separate(observed, evidence);
    // Then the shared cache served only while the callers were still interpreted.
    if (contexts?.every((context) => hasOwnCache(evidence, context, call))) return [];
    const [holder, callee] = [nameOf(call.caller), nameOf(call.callee)];
    const shared = { method: call.caller, path: call.path.slice(-1), source: call.source, callee: call.callee, calls };
    const cyclesAtStake = evidence.stakeOf(call, calls);
    const met = `The call to ${callee} in ${holder} met ${receivers.length} classes`;
    if (!contexts) {
      const message = `${met}, and its callers do not tell them apart.`;
      const remedy = remedyForManyClasses(evidence, made, receivers);
      return { kind: "megamorphic-call", ...shared, cyclesAtStake, message, ...remedy, receivers };
    }
    const total = sumBy(receivers, ({ calls }) => calls);

    return {
      kind: "polluted-cache",
      ...shared,
      cyclesAtStake,
      message: `${met}, but ${narrowness(contexts, total)}. All callers share one cache, so it is megamorphic for each.`,
      ...remedyForPollution(evidence, made, contexts.slice(0, CONTEXTS_SHOWN)),
      contexts: contexts.slice(0, CONTEXTS_SHOWN),
    };
  });
}

/** The callers, as few levels out as will do, that each pass few enough classes for a cache. Busiest first. */
function separate(observed: readonly ObservedCall[], evidence: Evidence): CallingContext[] | undefined {
  const total = sumBy(receiversIn(observed), ({ calls }) => calls);
  for (let levels = 1; levels <= CALLERS_KEPT; levels++) {
    const groups = groupBy(observed, ({ locations }) => `${locations.slice(1, levels + 1).map(keyOfLocation)}`);
    const narrow = [...groups.values()].flatMap((group) => {
      const [own, ...callers] = group[0].locations.slice(0, levels + 1);
      const receivers = receiversIn(group);
      // Callers that are reached through the call itself, as in a walk over a tree, cannot be given a copy of it.
      const isRecursive = callers.some(({ method }) => method.signature === own.method.signature);
      if (isRecursive || receivers.length >= evidence.report.options.inlineCacheSlots) return [];
      return {
        callers: callers.map((caller) => evidence.placeOf(caller)),
        calls: sumBy(receivers, ({ calls }) => calls),
        receivers,
      };
    });
    if (groups.size > 1 && sumBy(narrow, ({ calls }) => calls) >= SEPARABLE_SHARE * total)
      return narrow.sort((a, b) => b.calls - a.calls);
  }
  return undefined;
}

function hasOwnCache({ report }: Evidence, { callers }: CallingContext, call: CallReport): boolean {
  const outermost = report.methods.find(({ method }) => method === callers.at(-1)?.method);
  const path = `${[...callers.map(({ pc }) => pc).reverse(), call.path.at(-1)]}`;
  return !!outermost?.inlineCaches.some((cache) => `${cache.path}` === path && cache.classes.length > 0);
}

/** `3 callers pass at most 2 each` */
function narrowness(contexts: readonly CallingContext[], total: number): string {
  const most = contexts.reduce((widest, { receivers }) => Math.max(widest, receivers.length), 0);
  const percent = Math.floor((100 * sumBy(contexts, ({ calls }) => calls)) / total);
  const share = percent < 100 ? `, with ${percent}% of the calls,` : "";
  return contexts.length === 1
    ? `one caller${share} passes only ${most}`
    : `${contexts.length} callers${share} pass ${most > 1 ? "at most " : ""}${most} each`;
}
