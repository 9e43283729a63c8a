// Builds every method's baseline graph under one policy, and counts the caches. It runs and emits nothing.

import { countBaseline } from "../compiler/compile.ts";
import { javaTypeName, methodDescriptor } from "../dex/descriptors.ts";
import { isDynamicCall } from "../dex/instructions.ts";
import type { ClassDef, Instruction, MethodDef, MethodRef } from "../dex/model.ts";
import type { InvokeKind } from "../dex/opcodes.ts";
import { isAboutSpelling } from "../dex/reader/names.ts";
import type { Jit } from "../jit/jit.ts";
import { hasStub } from "../jit/stubs.ts";
import { Packs } from "../loader/cache/packs.ts";
import { Program } from "../loader/program.ts";
import type { PolicyCensus } from "../model/census.ts";
import { InputError, Interruption, LimitError } from "../model/errors.ts";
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
const METHODS_EACH_HEARTBEAT = 200;
const WORD_BYTES = 4;

interface MethodCount {
  readonly method: string;
  readonly status: "profiling" | "final" | "uncompiled";
  /** Of each cache. */
  readonly depths: readonly number[];
  readonly denials: readonly DenialReason[];
  readonly unresolved: number;
}

/** The heartbeat gets the share of the methods that is done. */
export function takeCensus(
  inputs: readonly Input[],
  options: RunOptions,
  context: RunContext,
): { census: PolicyCensus } {
  const packs = new Packs();
  try {
    return { census: countProgram(new Program(inputs, options.libraries, packs), options, context) };
  } finally {
    packs.save();
  }
}

function countProgram(program: Program, options: RunOptions, context: RunContext): PolicyCensus {
  const jitOptions = resolveJitOptions(options);
  let done = 0;
  const heartbeat = (): void => context.heartbeat?.(done);
  const vm = createMachine(program, jitOptions, { ...context, heartbeat });
  const warnings: string[] = [];
  // All are linked first, so that a method's count does not depend on its place in the file.
  const methods = spelledClasses(program, warnings).flatMap((holder) => {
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
  const calls = method.def.code?.instructions.filter(callOf) ?? [];
  if (hasStub(jit.vm.linker, method))
    return { method: method.descriptor, status: "final", depths: [], denials: [], unresolved: 0 };
  const dynamic = calls.filter(isDynamicCall);
  const isPlain = policy.caches === "every-call" && !policy.selects;
  if (policy.baselineOptimizes ? calls.length > 0 : dynamic.length > 0 && !isPlain) return countCompiled(jit, method);
  const resolves = (call: Instruction): boolean =>
    !(resolveMethod(jit.vm.linker, ...(callOf(call) as [MethodRef, InvokeKind]), method.klass) instanceof LinkFailure);
  const status = policy.baselineOptimizes && policy.baselineCanBeFinal ? "final" : "profiling";
  const unresolved = dynamic.filter((call) => !resolves(call)).length;
  return { method: method.descriptor, status, depths: dynamic.map(() => 0), denials: [], unresolved };
}

function countCompiled(jit: Jit, method: Method): MethodCount {
  const { graph, isFinalBaseline, selection } = countBaseline(jit, method);
  const { keys, denied } = selection;
  const { inlineMaxCodeUnits } = jit.options.policy;
  if (method.codeUnits > inlineMaxCodeUnits) jit.vm.forgetVerifiedCode(method);
  return {
    method: method.descriptor,
    status: isFinalBaseline ? "final" : "profiling",
    depths: isFinalBaseline ? [] : keys.map((key) => decodeDexPc(key, method.codeUnits, inlineMaxCodeUnits).length - 1),
    denials: denied.map(({ reason }) => reason).filter((reason) => reason !== "unresolved"),
    unresolved: graph.nodesOf("unresolved").filter(({ op }) => isDynamicCall(op.source)).length,
  };
}

function countUncompiled(def: MethodDef, { caches }: Policy): MethodCount {
  const calls = def.code?.instructions.filter(isDynamicCall) ?? [];
  const depths = caches === "every-call" ? calls.map(() => 0) : [];
  return { method: methodDescriptor(def), status: "uncompiled", depths, denials: [], unresolved: calls.length };
}

function totalOf(counts: readonly MethodCount[], policy: Policy): Omit<PolicyCensus, "isComplete" | "warnings"> {
  const depths = counts.flatMap((count) => count.depths);
  const deepest = depths.reduce((most, depth) => Math.max(most, depth), 0);
  const denied: Partial<Record<DenialReason, number>> = {};
  for (const reason of counts.flatMap(({ denials }) => denials).sort()) denied[reason] = (denied[reason] ?? 0) + 1;
  return {
    methods: counts.length,
    uncompiledMethods: counts.filter(({ status }) => status === "uncompiled").length,
    finalMethods: counts.filter(({ status }) => status === "final").length,
    inlineCaches: depths.length,
    bytes: depths.length * WORD_BYTES * (1 + policy.inlineCacheSlots),
    byDepth: Array.from({ length: deepest + 1 }, (_, level) => depths.filter((depth) => depth === level).length),
    unresolvedCalls: sumBy(counts, ({ unresolved }) => unresolved),
    denied,
    most: counts
      .map(({ method, depths: { length } }) => ({ method, inlineCaches: length }))
      .filter(({ inlineCaches }) => inlineCaches > 0)
      .sort((a, b) => b.inlineCaches - a.inlineCaches)
      .slice(0, METHODS_LISTED),
  };
}
