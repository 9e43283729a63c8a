// The record of a finished run: what --json writes and the library returns. Classes and methods are descriptors.

import type { CallDecision, CodeKind, DeniedCache, Path } from "./decisions.ts";
import type { JitEvent, Warmth } from "./events.ts";
import type { Finding } from "./findings.ts";
import type { JitOptions } from "./jit-options.ts";
import type { Policy } from "./policy.ts";
import type { ProfileUse, SavedProfileReport } from "./profile-report.ts";
import type { CacheState } from "./reasons.ts";

export const REPORT_FORMAT = 1;

export type Tier = "interpreter" | CodeKind;

export type ReportedOptions = Omit<JitOptions, "policy" | "overrides"> &
  Partial<Pick<JitOptions, "overrides">> &
  Omit<Policy, "name" | "selects"> & {
    readonly policy: string;
    readonly main: string;
    readonly args: readonly string[];
    readonly maxCycles: number | null;
    readonly entry?: string;
    readonly iterations?: number;
    readonly setup?: string;
    /** The files' names, without their folders. */
    readonly profiles?: readonly string[];
  };

/** The exit statuses that are not the program's own. */
export const STATUS = { uncaught: 1, badInput: 2, limit: 3, interrupted: 130 };

/** An uncaught exception's `source` is the nearest line of the user's in its stack trace, or else the first. */
export interface Outcome extends Located {
  readonly kind: "returned" | "exited" | "uncaught-exception" | "limit" | "interrupted";
  /** The exit status of `tierlab run`. */
  readonly status: number;
  /** The exception's class, or the limit that was reached. A deadlock's has several lines. */
  readonly detail?: string;
  /** The message that an uncaught exception was made with. */
  readonly message?: string;
}

export interface Cycles extends Readonly<Record<Tier, number>> {
  /** The clock at the run's end: the tiers, `runtime` and `idle`. */
  readonly total: number;
  /** Natives, throwing, deoptimizing and entering OSR code: the sum of the methods' own `runtime`. */
  readonly runtime: number;
  /** No thread could run: each was asleep, or waiting for a vsync or for another. */
  readonly idle: number;
  /** The background compiler's work, which is no part of `total`. */
  readonly compiler: number;
}

export interface ThreadReport {
  /** Its index: threads are in order of starting, with 0 for the main thread. */
  readonly id: number;
  /** The last that it had. */
  readonly name: string;
  readonly isDaemon: boolean;
  /** The cycles for which it was running. Those of all threads add up to `total` without `idle`. */
  readonly cycles: number;
}

/** All but the idle ones. Shares are taken of these. */
export const busyCyclesOf = ({ total, idle }: Cycles): number => total - idle;

export const hottestFirst = (methods: readonly MethodReport[]): MethodReport[] =>
  methods.toSorted((a, b) => b.cycles.total - a.cycles.total);

/** Whose code a method is, in the order that reports list them. */
export const ORIGINS = ["user", "library", "jdk", "core"] as const;
export type Origin = (typeof ORIGINS)[number];

export interface SourcePosition {
  /** Under its package's folders: `java/util/HashMap.java`. */
  readonly file: string;
  readonly line?: number;
}

/** Where debug information says so, the place of a method's first instruction, or of a path's last pc. */
export interface Located {
  readonly source?: SourcePosition;
}

export type CallReport = CallDecision & Located;

/** Of the events, deoptimizations have a source. */
export type EventReport = JitEvent & Located;

export interface InlineCacheReport extends Located {
  readonly dexPc: number;
  readonly path: Path;
  /** In slot order. */
  readonly classes: readonly string[];
  readonly state: CacheState;
}

export interface BranchCacheReport {
  readonly dexPc: number;
  readonly taken: number;
  readonly notTaken: number;
}

export interface CountReport {
  readonly estimated: number;
  readonly actual: number;
}

export interface CompilationReport {
  /** As installed. */
  readonly kind: CodeKind;
  /** It differs from `kind` for baseline code that had nothing left to learn. */
  readonly requested: CodeKind;
  /** Present for ready-made code, which no compiler built. */
  readonly isStub?: true;
  readonly compileCycles: number;
  /** Spent in this code, its inlined callees included. */
  readonly cycles: number;
  readonly calls: readonly CallReport[];
}

export interface MethodReport extends Located {
  readonly method: string;
  readonly origin: Origin;
  readonly codeUnits: number;
  /** Present for a method of the boot image. Its one compilation was there from the start, and has no event. */
  readonly isInBootImage?: true;
  /** `runtime` is all of a native's work. For a method with bytecode it is its throwing, deoptimizing and entering OSR code. */
  readonly cycles: Readonly<Record<Tier | "runtime" | "total", number>>;
  /** All that the interpreter has counted for it, if it was interpreted. */
  readonly warmth?: Warmth;
  readonly inlineCaches: readonly InlineCacheReport[];
  readonly deniedCaches: readonly (DeniedCache & Located)[];
  readonly branchCaches: readonly BranchCacheReport[];
  /** Of baseline code, with sampled counters. */
  readonly invocations?: CountReport;
  readonly backEdges?: CountReport;
  readonly compilations: readonly CompilationReport[];
}

export interface FramesReport {
  readonly method: string;
  /** The cycles from one vsync to the next. A frame that takes more is janky. */
  readonly budget: number;
  readonly count: number;
  readonly janky: number;
  readonly jankyShare: number;
  readonly percentiles: Readonly<Record<"p50" | "p90" | "p95" | "p99", number>>;
  /** How many frames were finished within `vsyncs` of the first one's start. */
  readonly drawnInVsyncs: number;
  readonly vsyncs: number;
  /** For each frame, when it began and what it took. */
  readonly starts: readonly number[];
  readonly cycles: readonly number[];
}

/** The probes of the interpreter's look-up cache. */
export interface LookUpReport {
  readonly hits: number;
  readonly misses: number;
}

export type EventOf<Type extends EventReport["type"]> = Extract<EventReport, { type: Type }>;

export interface RunReport {
  readonly format: typeof REPORT_FORMAT;
  readonly options: ReportedOptions;
  /** The JDK's version, if the run used its javac or its classes. */
  readonly jdk?: string;
  readonly outcome: Outcome;
  readonly cycles: Cycles;
  /** Present if the program started one. */
  readonly threads?: readonly ThreadReport[];
  readonly lookUps?: LookUpReport;
  /** Every method that ran or was compiled, by origin and then in order of first use. */
  readonly methods: readonly MethodReport[];
  readonly events: readonly EventReport[];
  readonly frames?: FramesReport;
  readonly profile?: ProfileUse;
  readonly savedProfile?: SavedProfileReport;
  /** From `explain`: by the cycles that their cures saved, and then by those at stake. */
  readonly findings?: readonly Finding[];
  readonly warnings: readonly string[];
}
