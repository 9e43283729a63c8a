// Decisions as sentences with their numbers, for the terminal and the page alike.

import type { CallDecision, CodeKind, TargetAttempt } from "../../model/decisions.ts";
import { KEPT_REASONS, type KeptReason } from "../../model/reasons.ts";
import type { MethodReport } from "../../model/run-report.ts";
import type { CompiledCall } from "../../study/calls-to.ts";
import { codeNameOf, gotStub } from "../../study/code-names.ts";
import type { Names } from "./names.ts";
import { counted, grouped } from "./numbers.ts";

/** For each limit: what it measures, and its name. */
const LIMITS: Partial<Record<KeptReason, readonly [measure: (count: number) => string, limit: string]>> = {
  "too-big": [(count) => `it has ${counted(count, "code unit")}`, "the inline limit"],
  "too-big-for-baseline": [(count) => `it has ${counted(count, "code unit")}`, "baseline's limit"],
  "instruction-budget": [(count) => `it has ${counted(count, "graph instruction")}`, "the remaining budget"],
  "register-budget": [(count) => `the methods around it have ${counted(count, "register")}`, "the budget"],
  recursion: [(count) => `it is already ${counted(count, "time")} among the methods around the call`, "the limit"],
  "encoding-depth": [(count) => `a call in it needs a cache ${counted(count, "level")} deep`, "a key's depth"],
};

/** `it has 17 code units, 3 over baseline's limit of 14` */
function refusalText(reason: KeptReason, excess: TargetAttempt["excess"]): string {
  const [measure, name] = LIMITS[reason] ?? [];
  if (!excess || !measure) return KEPT_REASONS[reason];
  return `${measure(excess.actual)}, ${grouped(excess.actual - excess.limit)} over ${name} of ${grouped(excess.limit)}`;
}

export function decisionSentence(names: Names, call: CallDecision, kind: CodeKind): string {
  return call.outcome === "inlined" ? inlinedSentence(names, call, kind) : keptSentence(names, call);
}

function keptSentence(names: Names, { outcome, reason, callee, targets, cache }: CallDecision): string {
  const last = targets.findLast(({ refusal }) => refusal === reason);
  const why = refusalText(reason as KeptReason, last?.excess);
  if (outcome === "devirtualized")
    return `Calls ${names.method(last?.method ?? callee)} directly, not inlined: ${why}.`;
  if (reason === "megamorphic")
    return `Calls ${names.method(callee)}: ${why}, with ${names.types(cache?.classes ?? [])}.`;
  if (targets.every(({ method }) => method === callee)) return `Calls ${names.method(callee)}: ${why}.`;
  return [`Calls ${names.method(callee)}.`, ...refusedTargets(names, targets)].join(" ");
}

function refusedTargets(names: Names, targets: readonly TargetAttempt[]): string[] {
  const refusals = targets.flatMap(({ method, refusal, excess }) =>
    refusal ? `${names.method(method)} is not inlined: ${refusalText(refusal, excess)}.` : [],
  );
  return [...new Set(refusals)];
}

function inlinedSentence(names: Names, { reason, targets, cache }: CallDecision, kind: CodeKind): string {
  const accepted = targets.filter(({ refusal }) => !refusal);
  const inlines = `Inlines ${[...new Set(accepted.map(({ method }) => names.method(method)))].join(", ")}`;
  if (reason === "static-target") return `${inlines}, a certain target.`;
  if (reason === "cha") return `${inlines}, the only implementation so far.`;
  if (reason === "overridden") return `${inlines}, as an override says. Any other class makes the call.`;
  const classes = cache?.classes ?? [];
  const isPartial = reason === "polymorphic" && accepted.length < classes.length;
  const otherwise = kind === "optimized" && !isPartial ? "deoptimizes" : "makes the call";
  const held = `the cache holds ${names.types(classes)}${reason === "same-target" ? ", with one target" : ""}`;
  const inlined = new Set(accepted.map(({ method }) => method));
  const refused = refusedTargets(
    names,
    targets.filter(({ method }) => !inlined.has(method)),
  );
  return [
    `${inlines}: ${held}. Any other ${reason === "same-target" ? "target" : "class"} ${otherwise}.`,
    ...refused,
  ].join(" ");
}

/** Why a compilation of the boot image, or a stub, shows no decisions. */
export function noCallsSentence(method: MethodReport): string | undefined {
  if (gotStub(method)) return "It is ready-made code for a trivial method, which no compiler built.";
  return method.isInBootImage && "It has no calls, or it ran too seldom for tierlab to work out what became of them.";
}

/** `1 optimized`. The index is the one that events and `explain` give. */
export const compilationLabel = (method: MethodReport, index: number): string =>
  `${index} ${codeNameOf(method, method.compilations[index])}`;

/** `1, 3 optimized` */
export const codeOfCall = ({ outermost, compilations }: CompiledCall): string =>
  [...compilations.slice(0, -1).slice(0, 3), compilationLabel(outermost, compilations[compilations.length - 1])]
    .toSpliced(3, 0, ...(compilations.length > 4 ? ["…"] : []))
    .join(", ");

export const callSentence = (names: Names, { outermost, compilations, call }: CompiledCall): string =>
  decisionSentence(names, call, outermost.compilations[compilations[0]].kind);
