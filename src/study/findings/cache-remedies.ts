// What to do about a full cache. It depends on whose code holds the call, and on why baseline did not inline that.
import type { CallingContext, ReceiverCount } from "../../model/findings.ts";
import type { Override } from "../../model/overrides.ts";
import { sumBy } from "../lists.ts";
import { distinct, guarding, withOwnCache, withOwnCopy } from "./cures.ts";
import type { Evidence, MadeCall } from "./evidence.ts";
import { editsForOwnCache } from "./own-cache.ts";
import { reachOf } from "./reach.ts";

/** A test for a rarer class costs the other calls more than it saves. */
const WORTH_A_TEST = 0.1;
const MOST_TESTS = 3;

/** `made` is the call in each piece of code that kept it, the busiest first. */
export function remedyForManyClasses(
  evidence: Evidence,
  made: readonly MadeCall[],
  receivers: readonly ReceiverCount[],
) {
  const [{ compilation, call }] = made;
  const least = WORTH_A_TEST * sumBy(receivers, ({ calls }) => calls);
  const frequent = receivers.filter(({ calls }, rank) => rank === 0 || calls >= least).slice(0, MOST_TESTS);
  return {
    frequent: frequent.map(({ receiver }) => receiver),
    ...reachOf(evidence, call.caller, evidence.leadingTo(compilation, call)),
    cure: distinct(
      made.flatMap((each) => guarding(each.method.method, each.compilation.requested, each.call.path, frequent)),
    ),
  };
}

export function remedyForPollution(evidence: Evidence, made: readonly MadeCall[], contexts: readonly CallingContext[]) {
  const [{ compilation, call }] = made;
  const routeOf = ({ callers }: CallingContext) => ({
    chain: [...callers.map(({ method }) => method).reverse(), call.caller],
    path: [...callers.map(({ pc }) => pc).reverse(), ...call.path.slice(-1)],
  });
  const { chain, path } = routeOf(contexts[0]);
  const obstacle = obstacleToOwnCache(evidence, made[0], chain);
  const ownCache = obstacle ? undefined : editsForOwnCache(evidence, chain, path);
  const cure = distinct(
    contexts.flatMap((context): Override[] => {
      const route = routeOf(context);
      if (ownCache) return withOwnCache(evidence, route.chain, route.path);
      const inOuterCode = made.filter((each) => passesThrough(evidence, each, route.chain, route.path));
      return [
        ...withOwnCopy(route.chain[0], route.path, context.receivers),
        ...inOuterCode.flatMap((each) =>
          guarding(each.method.method, each.compilation.requested, each.call.path, context.receivers),
        ),
      ];
    }),
  );

  const shared = [...new Set(chain.slice(1))];
  const toEdit = [...shared, chain[0]].find((method) => !evidence.isEditable(method)) ?? call.caller;
  const callers = [...contexts[0].callers, ...evidence.leadingTo(compilation, call)];
  return {
    shared,
    ...(ownCache && { ownCache }),
    ...(obstacle && { obstacle }),
    ...reachOf(evidence, toEdit, callers),
    cure,
  };
}

/** Whether the code has inlined this whole chain of callers, below its own method. */
function passesThrough(
  evidence: Evidence,
  { compilation, call }: MadeCall,
  chain: readonly string[],
  path: readonly number[],
): boolean {
  const frames = evidence.leadingTo(compilation, call).slice(0, chain.length).reverse();
  const isSame = frames.every(({ method, pc }, level) => method === chain[level] && pc === path[level]);
  return call.path.length > path.length && isSame;
}

function obstacleToOwnCache({ report }: Evidence, made: MadeCall, chain: readonly string[]) {
  if (!report.options.baselineOptimizes) return "policy" as const;
  return isInlinedOnlyByOptimizer(made, chain.length) ? { caller: chain[0], inlinedBy: made.method.method } : undefined;
}

/**
 * Whether the optimizer inlined the caller, which is `levels` frames out from the call, where baseline had not. A cache
 * in that caller would then go unread: the optimizer reads only those of the outermost method and of the method that
 * holds the call.
 */
function isInlinedOnlyByOptimizer({ method, call }: MadeCall, levels: number): boolean {
  const path = call.path.slice(0, -levels);
  const baseline = method.compilations.find(({ requested }) => requested === "baseline");
  return path.length > 0 && !baseline?.calls.some((each) => each.outcome === "inlined" && `${each.path}` === `${path}`);
}
