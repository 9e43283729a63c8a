// What reports call a method's code: a tier, or else boot image, stub or native.

import type { CompilationReport, MethodReport, RunReport } from "../model/run-report.ts";
import type { Spender } from "../model/timeline.ts";
import { sumBy } from "./lists.ts";

export type CodeName = Spender | "boot image" | "native" | "stub";

/** The tier that the code's cycles count for, and whose colour it has. */
export function spenderOf(name: CodeName): Spender {
  if (name === "boot image") return "aot";
  if (name === "native") return "runtime";
  return name === "stub" ? "optimized" : name;
}

/** For a method that has the same code from the start of a run to its end. */
export function fixedCodeOf({ codeUnits, isInBootImage }: MethodReport): "native" | "boot image" | undefined {
  if (codeUnits === 0) return "native";
  return isInBootImage && "boot image";
}

export const codeNameOf = (method: MethodReport, { kind, isStub }: CompilationReport): CodeName =>
  fixedCodeOf(method) ?? (isStub ? "stub" : kind);

/** A stub is never replaced, so it is all the code that its method gets. */
export const gotStub = (method: MethodReport | undefined): boolean => !!method?.compilations[0]?.isStub;

/** What a compiler built for this run: neither the boot image's code nor stubs. */
export const compilationsIn = (methods: readonly MethodReport[]): CompilationReport[] =>
  methods.flatMap((method) => (method.isInBootImage || gotStub(method) ? [] : method.compilations));

export const bootImageCycles = ({ methods }: RunReport): number =>
  sumBy(methods, ({ cycles, isInBootImage }) => (isInBootImage ? cycles.aot : 0));
