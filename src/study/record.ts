// Reads a finished virtual machine into plain data.

import { javaMethodName } from "../dex/descriptors.ts";
import type { CompiledCode } from "../jit/compiled-code.ts";
import type { Jit } from "../jit/jit.ts";
import type { Path } from "../model/decisions.ts";
import { isCausedByRunningCode, type JitEvent } from "../model/events.ts";
import type { CallReport, CompilationReport, LookUpReport } from "../model/run-report.ts";
import { type Cycles, type Located, type MethodReport, ORIGINS, type RunReport } from "../model/run-report.ts";
import { decodeDexPc } from "../profiling/encoding.ts";
import type { Method } from "../runtime/members.ts";
import { sum, sumBy } from "./lists.ts";
import { nothingSpent, type Spending, spendingByMethod, totalSpending } from "./spending.ts";
import type { Whereabouts } from "./whereabouts.ts";

/** Every method that ran or was compiled, in order of first use. */
export function methodsOf(jit: Jit): Method[] {
  const { states } = jit.codeCache;
  // What only the boot image's initializers called has spent nothing, and on a phone it ran before the app did.
  const ran = [...spendingByMethod(jit)].filter(
    ([method, spent]) => jit.warmUps.has(method) || sum(Object.values(spent)) > 0,
  );
  const code = [
    ...[...states.values()].flatMap(({ compilations }) => compilations),
    ...[...jit.bootImage.code.values()].flatMap(({ aot, osr }) => aot ?? osr ?? []),
  ];
  const inlined = code.flatMap(({ inlinedMethods }) => [...inlinedMethods]);
  return [
    ...new Set([
      ...ran.map(([method]) => method),
      ...[...states.keys()].filter(({ klass }) => !klass.isInBootImage),
      ...inlined,
    ]),
  ];
}

export function recordMethodsAndEvents(jit: Jit, whereabouts: Whereabouts): Pick<RunReport, "methods" | "events"> {
  const spending = spendingByMethod(jit);
  return {
    methods: methodsOf(jit)
      .map((method) => recordMethod(jit, method, spending.get(method) ?? nothingSpent(), whereabouts))
      .sort((a, b) => ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin)),
    events: eventsOf(jit).map((event) =>
      event.type === "deoptimization" ? { ...event, ...whereabouts.ofCall(event.frames.at(-1), event.path) } : event,
    ),
  };
}

function eventsOf({ log: { events }, vm }: Jit): JitEvent[] {
  if (vm.scheduler.threads.length === 1) return events;
  return events.map((event) => (isCausedByRunningCode(event) ? { ...event, thread: event.thread ?? 0 } : event));
}

function recordCompilations(jit: Jit, method: Method, spent: Spending, whereabouts: Whereabouts): CompilationReport[] {
  const callsOf = (code: CompiledCode | undefined): CallReport[] =>
    code?.decisions.map((call) => ({ ...call, ...whereabouts.ofCall(call.caller, call.path) })) ?? [];
  if (method.klass.isInBootImage && method.hasCode) {
    // The calls are known only if it ran often enough for its code to be built.
    const { aot, osr } = jit.bootImage.code.get(method) ?? {};
    return [{ kind: "aot", requested: "aot", compileCycles: 0, cycles: spent.aot, calls: callsOf(aot ?? osr) }];
  }
  return (jit.codeCache.states.get(method)?.compilations ?? []).map((code) => {
    const { kind, requestedKind: requested, isStub, compileCycles, meter } = code;
    // A stub is built by tierlab's compiler, but stands for ready-made code, so its inlining decisions are not
    // reported.
    const calls = isStub ? [] : callsOf(code);
    return { kind, requested, ...(isStub && { isStub }), compileCycles, cycles: meter.cycles, calls };
  });
}

function recordMethod(jit: Jit, method: Method, spent: Spending, whereabouts: Whereabouts): MethodReport {
  const { policy } = jit.options;
  const { codeUnits } = method;
  const state = jit.codeCache.states.get(method);
  const info = jit.profilingInfos.get(method);
  const compilations = recordCompilations(jit, method, spent, whereabouts);
  // Baseline code laid out the caches, so its calls say which inlined method a longer path ends in.
  const baselineCalls = compilations.find(({ requested }) => requested === "baseline")?.calls ?? [];
  const callers = new Map(baselineCalls.map(({ path, caller }) => [`${path}`, caller]));
  const sourceAt = (path: Path): Located =>
    whereabouts.ofCall(path.length > 1 ? callers.get(`${path}`) : method.descriptor, path);
  const warmth = jit.warmUps.get(method)?.total;
  const counters = state?.sampledCounters;
  return {
    method: method.descriptor,
    origin: whereabouts.originOf(method),
    ...whereabouts.ofMethod(method),
    codeUnits,
    ...(method.klass.isInBootImage && { isInBootImage: true }),
    cycles: { total: sum(Object.values(spent)), ...spent },
    ...(warmth && { warmth }),
    inlineCaches: [...(info?.inlineCaches.values() ?? [])].map(({ dexPc, classes, state }) => {
      const path = decodeDexPc(dexPc, codeUnits, policy.inlineMaxCodeUnits);
      return { dexPc, path, classes: classes.map(({ descriptor }) => descriptor), state, ...sourceAt(path) };
    }),
    deniedCaches: (state?.deniedCaches ?? []).map((denied) => ({ ...denied, ...sourceAt(denied.path) })),
    branchCaches: [...(info?.branchCaches.values() ?? [])].map((cache) => ({ ...cache })),
    ...(counters && { invocations: { ...counters.invocations }, backEdges: { ...counters.backEdges } }),
    compilations,
  };
}

export function recordCycles(jit: Jit): Cycles {
  const { now, idle } = jit.vm.clock;
  // The clock's fields start at -0, and adding 0 makes that 0.
  return { total: now, ...totalSpending(jit), idle: idle + 0, compiler: jit.queue.cycles };
}

export function recordThreads({ vm: { scheduler } }: Jit): Pick<RunReport, "threads"> {
  const threads = scheduler.threads.map((thread) => {
    const { id, name, isDaemon } = thread;
    return { id, name, isDaemon, cycles: scheduler.cyclesOf(thread) };
  });
  return threads.length > 1 ? { threads } : {};
}

export function recordLookUps({ vm, warmUps }: Jit): LookUpReport {
  const misses = sumBy([...warmUps.values()], ({ total }) => total.misses);
  return { hits: vm.lookUps.probes - misses, misses };
}

export function recordWarnings({ log: { events }, codeCache: { states } }: Jit): string[] {
  const failures = events.flatMap((event) =>
    event.type === "compile-failed"
      ? `the compiler failed on ${event.kind} code for ${event.method}: ${event.message}`
      : [],
  );
  const unencodable = [...states].flatMap(([method, { deniedCaches }]) =>
    deniedCaches
      .filter(({ reason }) => reason === "not-encodable")
      .map(({ path }) => `no key can encode the call at [${path.join(", ")}] of ${javaMethodName(method)}`),
  );
  return [...failures, ...unencodable];
}
