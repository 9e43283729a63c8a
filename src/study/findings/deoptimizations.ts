// Methods that lost their optimized code again and again, or will, since no cache recorded the class that failed.

import type { Diagnosis } from "../../model/findings.ts";
import type { Override } from "../../model/overrides.ts";
import type { EventOf, MethodReport } from "../../model/run-report.ts";
import { groupBy, sumBy } from "../lists.ts";
import { distinct, guarding, withOwnCache } from "./cures.ts";
import { type Evidence, receiversIn } from "./evidence.ts";
import { editsForOwnCache } from "./own-cache.ts";
import { reachOf } from "./reach.ts";

type Deoptimization = EventOf<"deoptimization">;

const receiversOf = (failures: readonly Deoptimization[]): string[] => [
  ...new Set(failures.flatMap(({ receiver }) => receiver ?? [])),
];

export function deoptimizations(evidence: Evidence): Diagnosis[] {
  const { report } = evidence;
  const events = report.events.filter((event): event is Deoptimization => event.type === "deoptimization");
  const methods = new Map(report.methods.map((method) => [method.method, method]));
  return [...groupBy(events, ({ method }) => method)].flatMap(([method, failures]): Diagnosis | [] => {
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
    const { interpreter, baseline } = (methods.get(method) as MethodReport).cycles;
    const rebuilding = sumBy(failures, ({ frames }) => frames.length) * report.options.costs.deoptimization;
    return {
      kind: count > 1 ? "repeated-deoptimization" : "lost-receiver",
      method,
      path,
      source,
      // A method would climb the tiers once in any case, so only the later climbs are at stake.
      cyclesAtStake: Math.round(((interpreter + baseline) * count) / (count + 1)) + rebuilding,
      sites: sites.size,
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

function remedyFor(evidence: Evidence, worst: Deoptimization, failures: readonly Deoptimization[]) {
  const { method, frames, path, recorded } = worst;
  const ownCache = recorded === false && editsForOwnCache(evidence, frames, path);
  if (ownCache) return { ownCache, cure: withOwnCache(evidence, frames, path) };
  const guarded = guardedCall(evidence, worst);
  return {
    ...reachOf(evidence, method, guarded ? evidence.leadingTo(guarded.compilation, guarded.call) : []),
    cure: distinct(failures.flatMap((each) => knowingAll(evidence, each))),
  };
}
