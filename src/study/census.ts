// Builds every method's baseline graph under each policy, and counts the caches. It runs and emits nothing.

import { forgetUnlessInlined } from "../compiler/builder/bytecode-flow.ts";
import { countBaseline } from "../compiler/compile.ts";
import { javaTypeName, methodDescriptor } from "../dex/descriptors.ts";
import { isDynamicCall } from "../dex/instructions.ts";
import type { ClassDef, Code, Instruction, MethodDef, MethodRef } from "../dex/model.ts";
import type { InvokeKind } from "../dex/opcodes.ts";
import { isAboutSpelling } from "../dex/reader/names.ts";
import type { Jit } from "../jit/jit.ts";
import { hasStub } from "../jit/stubs.ts";
import { Packs } from "../loader/cache/packs.ts";
import { Program } from "../loader/program.ts";
import type { PolicyCensus } from "../model/census.ts";
import { InputError, Interruption, LimitError } from "../model/errors.ts";
import type { JitOptions } from "../model/jit-options.ts";
import type { Policy } from "../model/policy.ts";
import type { DenialReason } from "../model/reasons.ts";
import { type Input, type RunOptions, resolveJitOptions } from "../model/run-options.ts";
import { decodeDexPc } from "../profiling/encoding.ts";
import { LinkFailure } from "../runtime/link-failure.ts";
import type { Method } from "../runtime/members.ts";
import { callOf, resolveMethod } from "../runtime/resolution.ts";
import { RuntimeClass } from "../runtime/runtime-class.ts";
import type { RunContext } from "./execute.ts";
import { sumBy } from "./lists.ts";
import { createMachine } from "./machine.ts";

const METHODS_LISTED = 10;
const METHODS_EACH_HEARTBEAT = 500;
const WORD_BYTES = 4;

interface MethodCount {
  readonly method: MethodRef;
  readonly status: "profiling" | "final" | "uncompiled";
  /** Of each cache. */
  readonly depths: readonly number[];
  readonly denials: readonly DenialReason[];
  readonly unresolved: number;
}

export interface CensusRequest extends RunOptions {
  /** Counted after `policy`. They share its classes, and the code that V8 has optimized for it. */
  readonly laterPolicies?: readonly RunOptions["policy"][];
}

/** The classes to count, read once for all policies. */
interface Subject {
  readonly program: Program;
  readonly classes: readonly ClassDef[];
  readonly warnings: readonly string[];
}

/**
 * Gives a census for each policy, up to one that is interrupted. The heartbeat gets how many policies are done, with
 * the share of the current one as the fraction.
 */
export function takeCensus(
  inputs: readonly Input[],
  { laterPolicies = [], ...options }: CensusRequest,
  context: RunContext,
): { census: PolicyCensus; laterCensuses: PolicyCensus[] } {
  const packs = new Packs();
  try {
    const program = new Program(inputs, options.libraries, packs);
    const warnings: string[] = [];
    const subject = { program, classes: spelledClasses(program, warnings), warnings };
    const { usedVersion } = program.jdk;
    const censuses: PolicyCensus[] = [];
    for (const policy of [options.policy, ...laterPolicies]) {
      if (censuses.some(({ isComplete }) => !isComplete)) break;
      // A census names the JDK only if its own policy needed it.
      program.jdk.usedVersion = usedVersion;
      const heartbeat = (share: number): void => context.heartbeat?.(censuses.length + share);
      censuses.push(countPolicy(subject, resolveJitOptions({ ...options, policy }), { ...context, heartbeat }));
    }
    return { census: censuses[0], laterCensuses: censuses.slice(1) };
  } finally {
    packs.save();
  }
}

/** Each policy gets a machine of its own, since what one has linked could change the types that the next finds. */
function countPolicy(subject: Subject, jitOptions: JitOptions, context: RunContext): PolicyCensus {
  const { program, classes } = subject;
  let done = 0;
  const heartbeat = (): void => context.heartbeat?.(done);
  const vm = createMachine(program, jitOptions, { ...context, heartbeat });
  const warnings = [...subject.warnings];
  // All are linked first, so that a method's count does not depend on its place in the file.
  const methods = classes.flatMap((holder) => {
    // A class whose supertype is left out does not link.
    const klass = unlessMisspelled(() => vm.linker.link(holder.descriptor));
    const linked = klass instanceof RuntimeClass && klass.def === holder ? klass.methods : undefined;
    return holder.methods.filter(({ code }) => code).map((def) => ({ def, linked: linked?.get(def.name + def.proto) }));
  });
  const counts: MethodCount[] = [];
  for (const { def, linked } of methods) {
    try {
      done = counts.length / methods.length;
      if (counts.length % METHODS_EACH_HEARTBEAT === 0) heartbeat();
      counts.push(linked ? countLinked(vm.engine, linked) : countUncompiled(def, jitOptions.policy));
    } catch (error) {
      if (error instanceof Interruption) break;
      if (error instanceof LimitError) throw error;
      warnings.push(`${methodDescriptor(def)} was not compiled: ${(error as Error).message}`);
      counts.push(countUncompiled(def, jitOptions.policy));
    }
  }
  const jdk = program.jdk.usedVersion;
  const rest = { isComplete: counts.length === methods.length, ...(jdk && { jdk }), warnings };
  return { ...totalOf(counts, jitOptions.policy), ...rest };
}

/** Gives the error if a class file has a name that the JVM allows and dex does not, such as Kotlin's `it's_hot`. */
function unlessMisspelled<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError && isAboutSpelling(error)) return error;
    throw error;
  }
}

/** The inputs' classes, but for those that declare or use such a name. Each of those gets a warning. */
function spelledClasses(program: Program, warnings: string[]): ClassDef[] {
  return program.ownClasses((descriptor) => {
    const dexed = unlessMisspelled(() =>
      program.classesFrom(descriptor).map(({ methods }) => methods.map(({ code }) => code)),
    );
    if (!(dexed instanceof InputError)) return true;
    warnings.push(`${javaTypeName(descriptor)} is not counted, since dex cannot spell a name: ${dexed.message}`);
    return false;
  });
}

/** A graph is built only where it can change the count. */
function countLinked(jit: Jit, method: Method): MethodCount {
  const { policy } = jit.options;
  if (hasStub(jit.vm.linker, method)) return { method, status: "final", depths: [], denials: [], unresolved: 0 };
  const { instructions } = method.def.code as Code;
  if (policy.baselineOptimizes && instructions.some(callOf)) return countCompiled(jit, method);
  const dynamic = instructions.filter(isDynamicCall);
  const isPlain = policy.caches === "every-call" && !policy.selects;
  if (dynamic.length > 0 && !isPlain) return countCompiled(jit, method);
  const resolves = (call: Instruction): boolean =>
    !(resolveMethod(jit.vm.linker, ...(callOf(call) as [MethodRef, InvokeKind]), method.klass) instanceof LinkFailure);
  const status = policy.baselineOptimizes && policy.baselineCanBeFinal ? "final" : "profiling";
  const unresolved = dynamic.filter((call) => !resolves(call)).length;
  return { method, status, depths: dynamic.map(() => 0), denials: [], unresolved };
}

function countCompiled(jit: Jit, method: Method): MethodCount {
  const { graph, isFinalBaseline, selection } = countBaseline(jit, method);
  const { keys, denied } = selection;
  const { inlineMaxCodeUnits } = jit.options.policy;
  forgetUnlessInlined(jit.vm, method);
  return {
    method,
    status: isFinalBaseline ? "final" : "profiling",
    depths: isFinalBaseline ? [] : keys.map((key) => decodeDexPc(key, method.codeUnits, inlineMaxCodeUnits).length - 1),
    denials: denied.map(({ reason }) => reason).filter((reason) => reason !== "unresolved"),
    unresolved: graph.nodesOf("unresolved").filter(({ op }) => isDynamicCall(op.source)).length,
  };
}

function countUncompiled(def: MethodDef, { caches }: Policy): MethodCount {
  const calls = def.code?.instructions.filter(isDynamicCall) ?? [];
  const depths = caches === "every-call" ? calls.map(() => 0) : [];
  return { method: def, status: "uncompiled", depths, denials: [], unresolved: calls.length };
}

function totalOf(counts: readonly MethodCount[], policy: Policy): Omit<PolicyCensus, "isComplete" | "warnings"> {
  const byDepth = [0];
  const denials = new Map<DenialReason, number>();
  for (const count of counts) {
    for (const depth of count.depths) {
      while (byDepth.length <= depth) byDepth.push(0);
      byDepth[depth]++;
    }
    for (const reason of count.denials) denials.set(reason, (denials.get(reason) ?? 0) + 1);
  }
  const inlineCaches = sumBy(byDepth, (caches) => caches);
  return {
    methods: counts.length,
    uncompiledMethods: counts.filter(({ status }) => status === "uncompiled").length,
    finalMethods: counts.filter(({ status }) => status === "final").length,
    inlineCaches,
    bytes: inlineCaches * WORD_BYTES * (1 + policy.inlineCacheSlots),
    byDepth,
    unresolvedCalls: sumBy(counts, ({ unresolved }) => unresolved),
    denied: Object.fromEntries([...denials].sort(([a], [b]) => (a < b ? -1 : 1))),
    most: counts
      .filter(({ depths }) => depths.length > 0)
      .sort((a, b) => b.depths.length - a.depths.length)
      .slice(0, METHODS_LISTED)
      .map(({ method, depths }) => ({ method: methodDescriptor(method), inlineCaches: depths.length })),
  };
}
