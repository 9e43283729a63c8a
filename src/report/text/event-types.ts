// One row for each type of event. The terminal, the page and the trace only lay out what a row says.
import { javaMethodName, parseMethodDescriptor } from "../../dex/descriptors.ts";
import type { MethodRef } from "../../dex/model.ts";
import { DEOPTIMIZATION_REASONS, type DeoptimizationReason, REFUSAL_REASONS } from "../../model/reasons.ts";
import type { EventOf, EventReport, MethodReport, RunReport } from "../../model/run-report.ts";
import { gotStub } from "../../study/code-names.ts";
import { cyclesToRecover } from "../../study/recovery.ts";
import { type Names, pathText, printable } from "./names.ts";
import { compact, counted } from "./numbers.ts";
import { causeOf, warmthText } from "./warmth.ts";

/** What it takes to write about a run's events. */
export interface Telling {
  readonly report: RunReport;
  readonly names: Names;
  method(descriptor: string): MethodReport | undefined;
  /** A number of cycles, in the unit that the reader sees elsewhere. */
  time(cycles: number): string;
}

export interface Mark {
  readonly sign: string;
  readonly name: string;
  readonly tone: "bad" | "osr";
}

interface Row<Event> {
  readonly sentence: (event: Event, run: Telling) => string;
  /** What followed from it, as further sentences. */
  readonly aftermath?: (event: Event, run: Telling) => string[];
  /** Present if it is too small a step for a method's tier history. */
  readonly isMinor?: true;
  /** Present if it takes a method's code away: the word for that among the method's tiers. */
  readonly setback?: string;
  /** Its sign, wherever time is drawn. */
  readonly mark?: Mark;
  /** Present if it happens at a pc of its method, where a listing shows it. */
  readonly inCode?: {
    readonly pc: (event: Event) => number;
    readonly badge: string;
    readonly note: (count: number) => string;
  };
  /** Present if a run's summary lists such events under this title. Those with an equal cause make one row. */
  readonly listing?: { readonly title: string; readonly cause: (event: Event, run: Telling) => string };
  /** Its name in a trace, and its length if it is a slice. */
  readonly traced?: (event: Event, run: Telling) => { readonly name: string; readonly cycles?: number };
}

/** As ART's own traces name them. */
const DEOPTIMIZATION_KINDS: Readonly<Record<DeoptimizationReason, string>> = {
  "inline-cache": "JIT inline cache",
  "same-target": "JIT same target",
  cha: "class hierarchy analysis",
};

export const tracedName = (method: string): string => javaMethodName(parseMethodDescriptor(method) as MethodRef);

const isStub = ({ method }: EventReport, run: Telling): boolean => gotStub(run.method(method));

function refusal({ reason }: EventOf<"compile-refused">, { report }: Telling): string {
  if (reason === "too-long") return `it has over ${counted(report.options.maxMethodCodeUnits, "code unit")}`;
  return reason === "class-not-initialized"
    ? "it is static, and its class was not yet initialized"
    : REFUSAL_REASONS[reason];
}

const invalidation = ({ loaded, assumption }: EventOf<"code-invalidated">, { names }: Telling): string =>
  `loading ${names.type(loaded)} gave ${names.method(assumption)} a second implementation`;

const discarding = ({ assumption }: EventOf<"compile-discarded">, { names }: Telling): string =>
  `a new class gave ${names.method(assumption)} a second implementation`;

/** `met Square in Main.area` */
function failure({ reason, receiver, frames }: EventOf<"deoptimization">, { names }: Telling): string {
  if (receiver === undefined) return DEOPTIMIZATION_REASONS[reason];
  return `met ${names.type(receiver)}${frames.length > 1 ? ` in ${names.method(frames[frames.length - 1])}` : ""}`;
}

function recovery(event: EventReport, run: Telling): string {
  const cycles = cyclesToRecover(run.report.events, event);
  if (cycles === 0) return "Newer optimized code was installed already.";
  return cycles === Infinity ? "It was never optimized again." : `It was optimized again ${run.time(cycles)} later.`;
}

export const EVENT_TYPES: { readonly [Type in EventReport["type"]]: Row<EventOf<Type>> } = {
  deoptimization: {
    sentence: (event, run) =>
      `Compilation ${event.compilation} deoptimized: its ${event.reason} guard at ${pathText(event.path)} ${event.receiver ? "" : "failed, since "}${failure(event, run)}.`,
    aftermath: (event, run) => {
      const rebuilt = event.frames.map((frame, level) => `${run.names.method(frame)} at pc ${event.path[level]}`);
      const learning = event.recorded
        ? "A cache holds the receiver now."
        : "No cache recorded the receiver, so the same guess can be made again.";
      return [
        `Rebuilt in the interpreter: ${rebuilt.join(", inside it ")}.`,
        ...(event.receiver ? [learning] : []),
        recovery(event, run),
      ];
    },
    setback: "deoptimized",
    mark: { sign: "▼", name: "deoptimization", tone: "bad" },
    inCode: { pc: ({ path }) => path[0], badge: "deoptimized", note: (count) => counted(count, "deoptimization") },
    listing: {
      title: "Deoptimizations",
      cause: (event, run) =>
        `${event.reason}: ${failure(event, run)}${event.receiver ? (event.recorded ? ", now cached" : ", receiver lost") : ""}`,
    },
    traced: ({ method, reason, frames }, { report }) => ({
      name: `Deoptimizing ${tracedName(method)}: ${DEOPTIMIZATION_KINDS[reason]}`,
      cycles: report.options.costs.deoptimization * frames.length,
    }),
  },
  "code-invalidated": {
    sentence: (event, run) => `Compilation ${event.compilation} became invalid: ${invalidation(event, run)}.`,
    setback: "invalidated",
    mark: { sign: "✕", name: "invalidation", tone: "bad" },
    listing: { title: "Invalidations", cause: invalidation },
    traced: ({ method }) => ({ name: `Invalidated ${tracedName(method)}` }),
  },
  "compile-discarded": {
    sentence: (event, run) => `Its ${event.kind} code was discarded: ${discarding(event, run)} meanwhile.`,
    listing: { title: "Invalidations", cause: (event, run) => `discarded while compiling: ${discarding(event, run)}` },
  },
  "osr-entry": {
    sentence: ({ compilation, pc }) => `A frame moved into compilation ${compilation}, at the loop at pc ${pc}.`,
    mark: { sign: "◆", name: "OSR entry", tone: "osr" },
    inCode: {
      pc: ({ pc }) => pc,
      badge: "OSR entry",
      note: (count) => `${counted(count, "frame")} moved into OSR code here`,
    },
    listing: { title: "OSR entries", cause: ({ pc }) => `the loop at pc ${pc}` },
    traced: ({ method }) => ({ name: `OSR entry of ${tracedName(method)}` }),
  },
  "compile-refused": {
    sentence: (event, run) => `The JIT refused ${event.kind} code: ${refusal(event, run)}.`,
    listing: { title: "Refused by the JIT", cause: refusal },
  },
  "compile-requested": {
    sentence: ({ kind, warmth }) =>
      `Its counter fired, and ${kind} code was requested.${warmth ? ` It was warmed most by ${causeOf(warmth)}: ${warmthText(warmth)}.` : ""}`,
  },
  "compile-started": {
    sentence: (event, run) =>
      `${isStub(event, run) ? "The JIT picked a ready-made stub" : `The compiler took up ${event.kind} code`}, for ${compact(event.cycles)} cycles.`,
    isMinor: true,
  },
  "compile-dropped": {
    sentence: ({ kind }) => `The request for ${kind} code was dropped, since code was installed already.`,
  },
  "compile-failed": { sentence: ({ kind, message }) => `The compiler failed on ${kind} code: ${printable(message)}.` },
  "code-installed": {
    sentence: (event, run) =>
      isStub(event, run)
        ? "A ready-made stub was installed. It counts nothing, and is never replaced."
        : `Compilation ${event.compilation} was installed as ${event.kind} code.`,
    traced: (event, run) => ({
      name: `Installed ${isStub(event, run) ? "a stub" : `${event.kind} code`} for ${tracedName(event.method)}`,
    }),
  },
  "cache-updated": {
    sentence: ({ by, receiver, slot, dexPc }, { names }) =>
      `${by === "baseline" ? "Baseline code" : "A deoptimization"} put ${names.type(receiver)} in slot ${slot} of cache ${dexPc}.`,
    isMinor: true,
  },
};

export const rowOf = ({ type }: EventReport): Row<EventReport> => EVENT_TYPES[type] as Row<EventReport>;

/** What happened to the event's method. */
export function eventSentence(run: Telling, event: EventReport): string {
  const sentence = rowOf(event).sentence(event, run);
  return event.thread === undefined ? sentence : `On thread "${run.names.thread(event.thread)}": ${sentence}`;
}

export const aftermathOf = (run: Telling, event: EventReport): string[] => rowOf(event).aftermath?.(event, run) ?? [];
