// What the findings are drawn from: a run's report, and what only `explain` records.

import { checkAllowed } from "../../compiler/inliner/limits.ts";
import { canName } from "../../compiler/inliner/targets.ts";
import { intrinsicOf } from "../../compiler/intrinsics/intrinsics.ts";

import type { Jit } from "../../jit/jit.ts";
import type { CallPlace, ReceiverCount } from "../../model/findings.ts";
import type { CallReport, CompilationReport, MethodReport, RunReport } from "../../model/run-report.ts";
import type { Method } from "../../runtime/members.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Location } from "../../runtime/sites.ts";
import type { CallLog, ObservedCall } from "../call-log.ts";
import { groupBy, sortedBy, sumBy } from "../lists.ts";
import type { Whereabouts } from "../whereabouts.ts";
import { isGenerated } from "./generated-code.ts";

/** A call that compiled code left in, if only for some receivers, and how often that code made it. */
export interface MadeCall {
  readonly method: MethodReport;
  readonly compilation: CompilationReport;
  readonly call: CallReport;
  readonly count: number;
}

export const keyOfLocation = ({ method, pc }: Location): string => `${method.descriptor}@${pc}`;
export const keyOfCall = ({ caller, path }: CallReport): string => `${caller}@${path.at(-1)}`;

export function receiversIn(calls: readonly ObservedCall[]): ReceiverCount[] {
  const entries = calls.flatMap(({ receivers }) => [...receivers]);
  const counts = [...groupBy(entries, ([klass]) => klass.descriptor)].map(([receiver, seen]) => {
    return { receiver, calls: sumBy(seen, ([, count]) => count) };
  });
  return counts.sort((a, b) => b.calls - a.calls);
}

export class Evidence {
  readonly madeCalls: MadeCall[] = [];
  /** For each piece of baseline code: the cycles that frames spent in it after optimized code had replaced it. */
  readonly lateCycles = new Map<MethodReport, number>();
  /** What a call costs over having its callee inlined. */
  readonly callCycles: number;
  private readonly observed: ReadonlyMap<string, ObservedCall[]>;
  private readonly bootMethods: ReadonlySet<string>;
  private readonly reports: ReadonlyMap<string, MethodReport>;

  constructor(
    readonly report: RunReport,
    private readonly jit: Jit,
    log: CallLog,
    private readonly whereabouts: Whereabouts,
    /** The methods that a profile of this run would get compiled ahead of time. */
    readonly profiledAsHot: ReadonlySet<string>,
  ) {
    const { virtualCall, frame, poll } = report.options.costs;
    this.callCycles = virtualCall + frame + poll;
    this.observed = groupBy(log.virtualCalls(), ({ locations }) => keyOfLocation(locations[0]));
    this.bootMethods = new Set(report.methods.flatMap(({ method, isInBootImage }) => (isInBootImage ? method : [])));
    this.reports = new Map(report.methods.map((method) => [method.method, method]));
    const counts = log.callsByCode();
    const states = new Map([...jit.codeCache.states].map(([method, state]) => [method.descriptor, state]));
    for (const method of report.methods) {
      const codes = states.get(method.method)?.compilations ?? [];
      for (const [index, { meter }] of codes.entries())
        this.addCalls(method, method.compilations[index], counts.get(meter));
      const replaced = codes.filter(({ kind }) => kind === "baseline");
      this.lateCycles.set(
        method,
        sumBy(replaced, ({ meter, cyclesWhenReplaced = meter.cycles }) => meter.cycles - cyclesWhenReplaced),
      );
    }
  }

  reportOf(method: string): MethodReport | undefined {
    return this.reports.get(method);
  }

  /** Whether the user wrote it, and did not get it from a library or from a compiler. */
  isEditable(descriptor: string): boolean {
    const method = this.whereabouts.methodNamed(descriptor);
    return !!method && this.whereabouts.originOf(method) === "user" && !isGenerated(method);
  }

  /** The call, then the calls that lead to it: those inlined in that code, and then those of its busiest context. */
  leadingTo(compilation: CompilationReport, call: CallReport): CallPlace[] {
    const inlined = call.path.flatMap((pc, level) => {
      const path = `${call.path.slice(0, level + 1)}`;
      const outer = compilation.calls.find((each) => `${each.path}` === path);
      return outer ? { method: outer.caller, pc, source: outer.source } : [];
    });
    const callsIn = (observed: ObservedCall): number => sumBy([...observed.receivers], ([, count]) => count);
    const [busiest] = sortedBy(this.observedAt(call), callsIn, true);
    return [...inlined.reverse(), ...(busiest?.locations ?? []).map((location) => this.placeOf(location))];
  }

  /** Every context in which a call site was reached, in any tier and inlined anywhere. */
  observedAt(call: CallReport): readonly ObservedCall[] {
    return this.observedIn(call.caller, call.path[call.path.length - 1]);
  }

  observedIn(method: string, pc: number): readonly ObservedCall[] {
    return this.observed.get(`${method}@${pc}`) ?? [];
  }

  /** What this many calls at a site cost, leaving out the share whose targets could not be inlined with any cache. */
  stakeOf(call: CallReport, calls: number, needsNames = true): number {
    const signature = call.callee.replace(/^.*?->/s, "");
    const fits = (target: Method): boolean =>
      !!intrinsicOf(target) || (!checkAllowed(target) && target.codeUnits <= this.report.options.inlineMaxCodeUnits);
    const observed = this.observedAt(call);
    const receivers = observed.flatMap((each) => [...each.receivers]);
    const classes = [...new Set(receivers.map(([klass]) => klass))];
    const targets = classes.map((klass) =>
      [...klass.targets.values()].find((target) => target.signature === signature && fits(target)),
    );
    // If all classes share one target, the guard tests that method, so the dex need not name the classes.
    const sharesTarget = classes.length > 1 && new Set(targets).size === 1;
    const canGuard = (klass: RuntimeClass): boolean =>
      !needsNames || sharesTarget || canName(this.jit.vm, observed[0].locations[0].method, klass);
    const inlinable = new Set(classes.filter((klass, index) => targets[index] && canGuard(klass)));
    const gained = sumBy(receivers, ([klass, count]) => (inlinable.has(klass) ? count : 0));
    return gained && Math.round((calls * this.callCycles * gained) / sumBy(receivers, ([, count]) => count));
  }

  placeOf({ method, pc }: Location): CallPlace {
    return { method: method.descriptor, pc, ...this.whereabouts.ofCall(method.descriptor, [pc]) };
  }

  private addCalls(
    method: MethodReport,
    compilation: CompilationReport,
    counts: ReadonlyMap<string, number> | undefined,
  ): void {
    // The arms of a chain of class tests share their paths, and so their count.
    for (const [path, [call]] of groupBy(compilation.calls, ({ path }) => `${path}`)) {
      const count = counts?.get(path);
      // A call in the boot image's bytecode shares no cache with other callers, and no edit can reach it.
      if (count && !this.bootMethods.has(call.caller)) this.madeCalls.push({ method, compilation, call, count });
    }
  }
}
