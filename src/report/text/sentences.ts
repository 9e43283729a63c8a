// Decisions and events as sentences with their numbers, for the terminal and the page alike.

import { javaTypeName } from "../../dex/descriptors.ts";
import type { CallDecision, CodeKind, TargetAttempt } from "../../model/decisions.ts";
import { DEOPTIMIZATION_REASONS, KEPT_REASONS, type KeptReason, REFUSAL_REASONS } from "../../model/reasons.ts";
import type { EventReport, MethodReport, Outcome } from "../../model/run-report.ts";
import { gotStub } from "../../study/code-names.ts";
import { type Names, pathText, printable } from "./names.ts";
import { compact, counted, grouped } from "./numbers.ts";
import { causeOf, warmthText } from "./warmth.ts";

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

/** What happened to the event's method. Only that method's report tells a stub from other code. */
export function eventSentence(names: Names, event: EventReport, method?: MethodReport): string {
  const sentence = whatHappened(names, event, method);
  return event.thread === undefined ? sentence : `On thread "${names.thread(event.thread)}": ${sentence}`;
}

function whatHappened(names: Names, event: EventReport, method?: MethodReport): string {
  switch (event.type) {
    case "compile-requested": {
      const { kind, warmth } = event;
      const cause = warmth ? ` It was warmed most by ${causeOf(warmth)}: ${warmthText(warmth)}.` : "";
      return `Its counter fired, and ${kind} code was requested.${cause}`;
    }
    case "compile-refused":
      return `The JIT refused ${event.kind} code: ${REFUSAL_REASONS[event.reason]}.`;
    case "compile-started":
      if (gotStub(method)) return `The JIT picked a ready-made stub, for ${compact(event.cycles)} cycles.`;
      return `The compiler took up ${event.kind} code, for ${compact(event.cycles)} cycles.`;
    case "compile-dropped":
      return `The request for ${event.kind} code was dropped, since code was installed already.`;
    case "compile-discarded":
      return `Its ${event.kind} code was discarded: ${names.method(event.assumption)} got a second implementation meanwhile.`;
    case "compile-failed":
      return `The compiler failed on ${event.kind} code: ${printable(event.message)}.`;
    case "code-installed":
      if (gotStub(method)) return "A ready-made stub was installed. It counts nothing, and is never replaced.";
      return `Compilation ${event.compilation} was installed as ${event.kind} code.`;
    case "code-invalidated":
      return `Compilation ${event.compilation} became invalid: loading ${names.type(event.loaded)} gave ${names.method(event.assumption)} a second implementation.`;
    case "osr-entry":
      return `A frame moved into compilation ${event.compilation}, at the loop at pc ${event.pc}.`;
    case "cache-updated":
      return `${event.by === "baseline" ? "Baseline code" : "A deoptimization"} put ${names.type(event.receiver)} in slot ${event.slot} of cache ${event.dexPc}.`;
    case "deoptimization": {
      const cause = event.receiver
        ? `met ${names.type(event.receiver)}`
        : `failed, since ${DEOPTIMIZATION_REASONS[event.reason]}`;
      return `Compilation ${event.compilation} deoptimized: its ${event.reason} guard at ${pathText(event.path)} ${cause}.`;
    }
  }
}

const MISSING_CLASS = "If a class is missing, give the whole folder of your classes, and each jar with --library.";

/** How a run ended, unless it ended well. `stress` marks the word that matters. */
export function endingSentence(
  { kind, status, detail = "" }: Outcome,
  stress = (word: string): string => word,
): string {
  switch (kind) {
    case "limit":
      return `${stress("Stopped:")} ${printable(detail.split("\n")[0])}.`;
    case "interrupted":
      return `${stress("Interrupted.")} This is the run so far.`;
    case "uncaught-exception": {
      const hint = detail === "Ljava/lang/NoClassDefFoundError;" ? ` ${MISSING_CLASS}` : "";
      return `The program ended with an ${stress("uncaught")} ${printable(javaTypeName(detail))}.${hint}`;
    }
    default:
      return status === 0 ? "" : `The program exited with status ${stress(`${status}`)}.`;
  }
}

/** What goes under that sentence, line for line: a deadlock's threads and their stacks. */
export const endingDetails = ({ kind, detail = "" }: Outcome): string[] =>
  kind === "limit"
    ? detail
        .split("\n")
        .slice(1)
        .map((line) => printable(line.replace(/^\t/, "    ")))
    : [];

/** Why a compilation of the boot image, or a stub, shows no decisions. */
export function noCallsSentence(method: MethodReport): string | undefined {
  if (gotStub(method)) return "It is ready-made code for a trivial method, which no compiler built.";
  return method.isInBootImage && "It has no calls, or it ran too seldom for tierlab to work out what became of them.";
}
