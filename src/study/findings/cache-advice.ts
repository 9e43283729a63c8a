// What to do about a full cache. It depends on whose code holds the call, and on why baseline did not inline that.
import { javaTypeName } from "../../dex/descriptors.ts";
import type { CallingContext, Finding, ReceiverCount } from "../../model/findings.ts";
import type { Override } from "../../model/overrides.ts";
import { sumBy } from "../lists.ts";
import { distinct, guarding, withOwnCache, withOwnCopy } from "./cures.ts";
import { type Evidence, type MadeCall, nameOf } from "./evidence.ts";
import { editForOwnCache } from "./own-cache.ts";
import { type Advice, withinReach } from "./reach.ts";

type Remedy = Advice & Pick<Finding, "cure">;

/** A test for a rarer class costs the other calls more than it saves. */
const WORTH_A_TEST = 0.1;
const MOST_TESTS = 3;

const fewerClasses = ({ report }: Evidence, holder: string): string =>
  `let fewer than ${report.options.inlineCacheSlots} classes reach ${nameOf(holder)} in the whole program`;

/** `made` is the call in each piece of code that kept it, the busiest first. */
export function remedyForManyClasses(
  evidence: Evidence,
  made: readonly MadeCall[],
  receivers: readonly ReceiverCount[],
): Remedy {
  const [{ compilation, call }] = made;
  const least = WORTH_A_TEST * sumBy(receivers, ({ calls }) => calls);
  const frequent = receivers.filter(({ calls }, rank) => rank === 0 || calls >= least).slice(0, MOST_TESTS);
  const names = frequent.map(({ receiver }) => javaTypeName(receiver).replace(/^.*\./s, "")).join(", ");
  // No source can name a lambda's class.
  const edit = names.includes("$$ExternalSyntheticLambda")
    ? "Give the most frequent lambdas a call of their own, such as in a copy of the loop."
    : `Test for the most frequent classes (${names}) with instanceof, and give each a call of its own; or keep the objects of each class apart, with a loop for each.`;
  const callers = evidence.leadingTo(compilation, call);
  const atCaller = `call ${nameOf(call.callee)} yourself on the hot path; or ${fewerClasses(evidence, call.caller)}`;
  return {
    ...withinReach(evidence, { subject: call.caller, edit, callers, atCaller }),
    cure: distinct(
      made.flatMap((each) => guarding(each.method.method, each.compilation.requested, each.call.path, frequent)),
    ),
  };
}

export function remedyForPollution(
  evidence: Evidence,
  made: readonly MadeCall[],
  contexts: readonly CallingContext[],
): Remedy {
  const [{ compilation, call }] = made;
  const routeOf = ({ callers }: CallingContext) => ({
    chain: [...callers.map(({ method }) => method).reverse(), call.caller],
    path: [...callers.map(({ pc }) => pc).reverse(), ...call.path.slice(-1)],
  });
  const { chain, path } = routeOf(contexts[0]);
  const obstacle = obstacleToOwnCache(evidence, made[0], chain);
  const edit = obstacle ? undefined : editForOwnCache(evidence, chain, path);
  const cure = distinct(
    contexts.flatMap((context): Override[] => {
      const route = routeOf(context);
      if (edit) return withOwnCache(evidence, route.chain, route.path);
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
  const foreign = shared.find((method) => !evidence.isEditable(method));
  if (foreign || !evidence.isEditable(chain[0])) {
    const subject = foreign ?? chain[0];
    const callers = [...contexts[0].callers, ...evidence.leadingTo(compilation, call)];
    const atCaller = `do the work of ${nameOf(subject)} in your own code; or ${fewerClasses(evidence, call.caller)}`;
    return { ...withinReach(evidence, { subject, edit: "", callers, atCaller }), cure };
  }
  const copy = `give each hot caller its own copy of ${shared.map(nameOf).join(" and ")}`;
  const advice = edit
    ? `${edit}, so that baseline inlines it and each caller gets a cache of its own; or ${copy}.`
    : `${obstacle ?? "Baseline code gives the callers no caches of their own here."} So ${copy}.`;
  return { advice, cure };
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

function obstacleToOwnCache({ report }: Evidence, made: MadeCall, chain: readonly string[]): string | undefined {
  if (!report.options.baselineOptimizes)
    return "Under this policy baseline inlines nothing, unlike under --policy inlined.";
  if (isInlinedOnlyByOptimizer(made, chain.length))
    return `${nameOf(made.method.method)} inlines ${nameOf(chain[0])}, and would not read a cache of that caller's own.`;
  return undefined;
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
