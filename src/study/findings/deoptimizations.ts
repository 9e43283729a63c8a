// Methods that lost their optimized code again and again, or are set to.

import { javaTypeName } from "../../dex/descriptors.ts";
import type { Finding } from "../../model/findings.ts";
import type { Override } from "../../model/overrides.ts";
import type { EventOf, MethodReport } from "../../model/run-report.ts";
import { groupBy, sumBy } from "../lists.ts";
import { distinct, guarding, withOwnCache } from "./cures.ts";
import { type Evidence, nameOf, receiversIn } from "./evidence.ts";
import { editForOwnCache } from "./own-cache.ts";
import { type Advice, withinReach } from "./reach.ts";

type Deoptimization = EventOf<"deoptimization">;

const receiversOf = (failures: readonly Deoptimization[]): string[] => [
  ...new Set(failures.flatMap(({ receiver }) => receiver ?? [])),
];

export function deoptimizations(evidence: Evidence): Finding[] {
  const { report } = evidence;
  const events = report.events.filter((event): event is Deoptimization => event.type === "deoptimization");
  const methods = new Map(report.methods.map((method) => [method.method, method]));
  return [...groupBy(events, ({ method }) => method)].flatMap(([method, failures]): Finding | [] => {
    // Several frames of one piece of code can fail, and that is one mistake.
    const count = new Set(failures.map(({ compilation }) => compilation)).size;
    const unrecorded = failures.filter(({ recorded }) => recorded === false);
    if (count < 2 && unrecorded.every((failure) => wasLearntLater(failure, methods))) return [];
    const sites = groupBy(failures, ({ path }) => `${path}`);
    const [[worst]] = [
      ...groupBy(unrecorded.length > 0 ? unrecorded : failures, ({ path }) => `${path}`).values(),
    ].sort((a, b) => b.length - a.length);
    const { path, reason, frames, source } = worst;
    const holder = frames[frames.length - 1];
    const lost = receiversOf(unrecorded);
    const where = sites.size > 1 ? `${sites.size} calls` : `one call in ${nameOf(holder)}`;
    const loss =
      lost.length > 0
        ? ` No cache recorded ${lost.map(javaTypeName).join(" or ")}, so the optimizer can make the same guess again.`
        : "";
    const { interpreter, baseline } = (methods.get(method) as MethodReport).cycles;
    const rebuilding = sumBy(failures, ({ frames }) => frames.length) * report.options.costs.deoptimization;
    return {
      kind: count > 1 ? "repeated-deoptimization" : "lost-receiver",
      method,
      path,
      source,
      // The first climb through the tiers is owed anyway.
      cyclesAtStake: Math.round(((interpreter + baseline) * count) / (count + 1)) + rebuilding,
      message: `${nameOf(method)} deoptimized ${count > 1 ? `${count} times` : "once"} at ${where}, and went back to the interpreter.${loss}`,
      ...remedyFor(evidence, worst, failures),
      reason,
      count,
      holder,
      receivers: receiversOf(failures),
      lost,
    };
  });
}

/** Whether the cache that misled the optimizer would no longer do so by the end of the run. */
function wasLearntLater(
  { method, compilation, path, receiver = "" }: Deoptimization,
  methods: ReadonlyMap<string, MethodReport>,
): boolean {
  const { calls = [] } = methods.get(method)?.compilations[compilation] ?? {};
  const reading = calls.find((call) => `${call.path}` === `${path}`)?.cache;
  const cache = reading && methods.get(reading.method)?.inlineCaches.find(({ dexPc }) => dexPc === reading.dexPc);
  return !!cache && (cache.state === "megamorphic" || cache.classes.includes(receiver));
}

/** The call at which a guard failed, if it was the guard of a call. */
function guardedCall(evidence: Evidence, { method, compilation: index, path }: Deoptimization) {
  const compilation = evidence.reportOf(method)?.compilations[index];
  const call = compilation?.calls.find((each) => `${each.path}` === `${path}`);
  return compilation && call && { compilation, call };
}

/** As if the call had met all of its classes before it was compiled. */
function knowingAll(evidence: Evidence, failure: Deoptimization): Override[] {
  const guarded = guardedCall(evidence, failure);
  if (!guarded) return [];
  const { method, path } = failure;
  const [tier, receivers] = [guarded.compilation.requested, receiversIn(evidence.observedAt(guarded.call))];
  const isUsable = receivers.length > 0 && receivers.length < evidence.report.options.inlineCacheSlots;
  return isUsable ? guarding(method, tier, path, receivers) : [{ method, tier, path, action: "keep" }];
}

function remedyFor(
  evidence: Evidence,
  worst: Deoptimization,
  failures: readonly Deoptimization[],
): Advice & Pick<Finding, "cure"> {
  const { method, frames, path, recorded } = worst;
  const edit = recorded === false && editForOwnCache(evidence, frames, path);
  if (edit) {
    const advice = `${edit}, so that ${nameOf(method)} gets a cache for the call; or let the call meet the rare class while it runs as baseline code.`;
    return { advice, cure: withOwnCache(evidence, frames, path) };
  }
  const guarded = guardedCall(evidence, worst);
  const remedies = {
    subject: method,
    edit: "Let each call meet all of its classes early, while the method still runs as baseline code.",
    callers: guarded ? evidence.leadingTo(guarded.compilation, guarded.call) : [],
    atCaller: "pass objects of every class early, while the method still runs as baseline code",
  };
  return { ...withinReach(evidence, remedies), cure: distinct(failures.flatMap((each) => knowingAll(evidence, each))) };
}
