// Decides one call (HInliner::TryInline): by a certain target, then the class hierarchy, then the inline cache.

import type { CacheReading, CallDecision, Path, TargetAttempt } from "../../model/decisions.ts";
import type { InlinedReason, KeptReason } from "../../model/reasons.ts";
import type { Method } from "../../runtime/members.ts";
import { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Graph } from "../graph/graph.ts";
import type { ReceiverTest } from "../graph/operations.ts";
import { declaredType, exactType, type ReferenceType } from "../graph/reference-type.ts";
import { isUnimplementedIntrinsic } from "../intrinsics/intrinsics.ts";
import type { Limits } from "../overrides.ts";
import { buildCallee, type Call } from "./callee.ts";
import type { Refusal } from "./limits.ts";
import type { Scope } from "./scope.ts";
import { Splice } from "./splice.ts";
import { canName, findInlineCache, staticTargetOf } from "./targets.ts";

type Verdict = Pick<CallDecision, "outcome" | "reason">;

const inlined = (reason: InlinedReason): Verdict => ({ outcome: "inlined", reason });
const kept = (reason: KeptReason): Verdict => ({ outcome: "kept", reason });

export class CallInliner {
  private readonly attempts: TargetAttempt[] = [];
  private readonly nested: CallDecision[] = [];
  private reading: CacheReading | undefined = undefined;
  private lastRefusal: KeptReason = "unresolved";
  private readonly path: Path;
  private readonly limits: Limits;

  constructor(
    private readonly scope: Scope,
    private readonly call: Call,
    private readonly inlineCalls: (scope: Scope) => CallDecision[],
  ) {
    this.path = scope.pathTo(call.op.source.pc);
    this.limits = scope.compilation.overrides.limitsAt(this.path);
  }

  /** Returns this call's decision. It adds that to `decisions`, and then those inside what it inlined. */
  run(decisions: CallDecision[]): CallDecision {
    const { scope, call } = this;
    const { pc, method = call.op.method } = call.op.source;
    const { path, caller, callee } = scope.siteOf(pc, method);
    const { outcome, reason } = this.decide();
    const decision = { path, caller, callee, outcome, reason, cache: this.reading, targets: this.attempts };
    decisions.push(decision, ...this.nested);
    return decision;
  }

  private decide(): Verdict {
    const { compilation } = this.scope;
    const { intrinsic, method } = this.call.op;
    if (intrinsic) return kept("intrinsic");
    if (compilation.overrides.find(this.path, "keep")) return this.keepAsTold();
    if (method.name.includes("$noinline$") && this.limits !== "none") return kept("never-inline");
    const target = staticTargetOf(this.call);
    if (target) return this.inlineCertain(target);
    compilation.isUsefulOptimizing ||= compilation.isBaseline;
    const receivers = compilation.overrides.find(this.path, "inline")?.receivers;
    if (compilation.isBaseline) return receivers ? this.inlineAsTold(receivers) : kept("target-unknown");
    return this.inlineFromHierarchy() ?? (receivers ? this.inlineAsTold(receivers) : this.inlineFromCache());
  }

  /** The optimizer may yet inline it, so baseline code that keeps it is not final. */
  private keepAsTold(): Verdict {
    this.scope.compilation.isUsefulOptimizing = true;
    return kept("overridden");
  }

  private inlineAsTold(receivers: readonly string[]): Verdict {
    const classes = receivers
      .map((descriptor) => this.scope.compilation.vm.linker.link(descriptor))
      .filter((klass) => klass instanceof RuntimeClass);
    return this.inlineChain(classes, false) ? inlined("overridden") : kept(this.lastRefusal);
  }

  private inlineCertain(target: Method): Verdict {
    const { call } = this;
    const callee = this.attempt(target, undefined);
    if (callee) {
      this.splice().inline(callee);
      return inlined("static-target");
    }
    if (call.op.dispatch === "direct") return kept(this.lastRefusal);
    const { devirtualizesIntrinsics } = this.scope.compilation.options.policy;
    if (isUnimplementedIntrinsic(call.op.method) && !devirtualizesIntrinsics) return kept("intrinsic");
    call.become({ kind: "invoke", dispatch: "direct", method: target, intrinsic: undefined, source: call.op.source });
    return { outcome: "devirtualized", reason: this.lastRefusal };
  }

  private inlineFromHierarchy(): Verdict | undefined {
    const { compilation } = this.scope;
    const declared = this.call.op.method;
    const target = compilation.mayDeoptimize
      ? compilation.context.hierarchy.singleImplementationOf(declared)
      : undefined;
    const callee = target && this.attempt(target, declaredType(target.klass, false));
    if (!callee) return undefined;
    compilation.assumptions.add(declared);
    const splice = this.splice();
    splice.guard("cha", undefined);
    splice.checkInterface();
    splice.inline(callee);
    return inlined("cha");
  }

  private inlineFromCache(): Verdict {
    const found = findInlineCache(this.scope, this.call);
    if (!found) return kept("no-cache");
    const { classes, state, dexPc } = found.cache;
    this.reading = { method: found.holder.descriptor, dexPc, classes: classes.map((klass) => klass.descriptor) };
    if (state === "uninitialized") return kept("never-executed");
    if (state === "megamorphic") return kept("megamorphic");
    if (state === "missing") return kept("missing-types");
    const { kind } = this.scope.compilation;
    const isMonomorphic = state === "monomorphic";
    const guardsByClass = kind === "aot" || (isMonomorphic && kind === "optimized");
    if (!guardsByClass && this.inlineSameTarget(classes)) return inlined(isMonomorphic ? state : "same-target");
    return this.inlineChain(classes, true) ? inlined(state) : kept(this.lastRefusal);
  }

  private inlineSameTarget(classes: readonly RuntimeClass[]): boolean {
    const declared = this.call.op.method;
    const [target, ...others] = classes.map((klass) => klass.targets.get(declared));
    if (!target || others.some((other) => other !== target)) return false;
    const callee = this.attempt(target, declaredType(target.klass, false));
    if (callee) this.spliceArms([{ test: { by: "target", declared, target }, callee }], true);
    return callee !== undefined;
  }

  private inlineChain(classes: readonly RuntimeClass[], areAllSeen: boolean): boolean {
    const arms = classes.flatMap((klass) => {
      const target = klass.targets.get(this.call.op.method);
      if (!target) {
        this.lastRefusal = "unresolved";
        return [];
      }
      const isRecursive = classes.length > 1 && this.scope.occurrencesOf(target) > 0;
      const isNamed = this.limits === "none" || canName(this.scope.compilation.vm, this.scope.graph.method, klass);
      const refusal = isRecursive ? "recursion" : isNamed ? undefined : "class-not-named";
      const callee = refusal ? this.refuse(target, { refusal }, klass) : this.attempt(target, exactType(klass), klass);
      return callee ? [{ test: { by: "class", klass } as const, callee }] : [];
    });
    if (arms.length > 0) this.spliceArms(arms, areAllSeen && arms.length === classes.length);
    return arms.length > 0;
  }

  /** When the arms cover all that the cache has seen, the last test is a guard. Otherwise the call is the last arm. */
  private spliceArms(arms: readonly { test: ReceiverTest; callee: Graph }[], coversCache: boolean): void {
    const splice = this.splice();
    const guarded = coversCache && this.scope.compilation.mayDeoptimize ? arms.at(-1) : undefined;
    for (const arm of arms) if (arm !== guarded) splice.inlineIf(arm.test, arm.callee);
    if (guarded) {
      splice.guard(guarded.test.by === "class" ? "inline-cache" : "same-target", guarded.test);
      splice.inline(guarded.callee);
    } else {
      splice.keepCall();
    }
  }

  private splice(): Splice {
    return new Splice(this.scope.graph, this.call);
  }

  private attempt(target: Method, assumed: ReferenceType | undefined, receiver?: RuntimeClass): Graph | undefined {
    const { scope, call, inlineCalls, limits } = this;
    const isLastArm = this.attempts.some(({ refusal }) => refusal === undefined);
    const outcome = buildCallee({ scope, call, target, assumed, isLastArm, inlineCalls, limits });
    if ("refusal" in outcome) return this.refuse(target, outcome, receiver);
    this.attempts.push({ method: target.descriptor, receiver: receiver?.descriptor });
    this.nested.push(...outcome.decisions);
    return outcome.graph;
  }

  private refuse(target: Method, refusal: Refusal, receiver: RuntimeClass | undefined): undefined {
    this.attempts.push({ method: target.descriptor, receiver: receiver?.descriptor, ...refusal });
    this.lastRefusal = refusal.refusal;
  }
}
