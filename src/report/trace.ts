// A run as Chrome's trace JSON, which Perfetto opens. Slices have the names that ART gives them.

import { javaTypeName } from "../dex/descriptors.ts";
import type { ComparisonReport } from "../model/comparison.ts";
import type { EventReport, RunReport } from "../model/run-report.ts";
import { IDLE, LATER_THREADS, SPENDERS, type Timeline } from "../model/timeline.ts";
import { bootImageCycles, gotStub } from "../study/code-names.ts";
import { compileJobs, queueLengths } from "../study/compiler-activity.ts";
import type { Recording } from "../study/execute.ts";
import { variantText } from "./text/comparison-columns.ts";
import { rowOf, type Telling, tracedName } from "./text/event-types.ts";
import { runtimeSpenders } from "./text/spending.ts";
import { coarseningNote } from "./text/threads.ts";
import { ToldRun } from "./text/told-run.ts";

const PIECE_LENGTH = 1 << 16;
const THREADS = { program: 1, compiler: 2, frames: 3 } as const;
const THREAD_NAMES = { program: "main", compiler: "Jit thread pool", frames: "Frames" };

/** Times are in cycles until the last step. */
interface TraceEvent {
  readonly ph: "M" | "X" | "i" | "C";
  readonly name: string;
  /** A number is the id of a thread that the program started, or LATER_THREADS. */
  readonly thread: keyof typeof THREADS | number;
  readonly at: number;
  readonly cycles?: number;
  readonly args?: object;
}

const trackOf = (id = 0): TraceEvent["thread"] => (id === 0 ? "program" : id);

/** Each run is a process. */
export const traceOf = (runs: readonly Recording[], comparison?: ComparisonReport): string =>
  [...tracePieces(runs, comparison)].join("");

/** The same text, a piece at a time. A million frames make over a hundred megabytes of it. */
export function* tracePieces(runs: readonly Recording[], comparison?: ComparisonReport): Generator<string> {
  let [piece, separator] = ['{"displayTimeUnit":"ns","traceEvents":[\n', ""];
  // The program's own threads are numbered after the fixed tracks of all runs.
  let lastTid = 10 * (runs.length + 1);
  for (const [index, run] of runs.entries()) {
    const tids = new Map<number, number>();
    const tidOf = (thread: TraceEvent["thread"]): number => {
      if (typeof thread === "string") return 10 * (index + 1) + THREADS[thread];
      const tid = tids.get(thread) ?? ++lastTid;
      tids.set(thread, tid);
      return tid;
    };
    // Whole nanoseconds, so that no rounding makes a slice overlap the next.
    const nanoseconds = (cycles: number): number =>
      Math.round((cycles * 1000) / run.report.options.costs.cyclesPerMicrosecond);
    const variant = comparison ? ` (${variantText(comparison.runs[index].variant)})` : "";
    const title = javaTypeName(run.report.options.main) + variant;
    for (const { ph, name, args, thread, at, cycles } of eventsOf(title, run)) {
      const dur = cycles === undefined ? undefined : (nanoseconds(at + cycles) - nanoseconds(at)) / 1000;
      const [pid, tid] = [tidOf("program"), tidOf(thread)];
      const s = ph === "i" ? "t" : undefined;
      piece += separator + JSON.stringify({ ph, name, args, pid, tid, ts: nanoseconds(at) / 1000, dur, s });
      separator = ",\n";
      if (piece.length < PIECE_LENGTH) continue;
      yield piece;
      piece = "";
    }
  }
  yield `${piece}\n]}\n`;
}

function* eventsOf(title: string, { report, timeline }: Recording): Generator<TraceEvent> {
  const threads = (Object.keys(THREADS) as (keyof typeof THREADS)[]).filter(
    (thread) => thread !== "frames" || report.frames,
  );
  const run = new ToldRun(report);
  const stubbed = new Set(report.methods.filter(gotStub).map(({ method }) => method));
  yield { ph: "M", name: "process_name", thread: "program", at: 0, args: { name: title } };
  const trackNames = { ...THREAD_NAMES, program: report.threads?.[0].name ?? THREAD_NAMES.program };
  for (const thread of threads) yield naming(thread, trackNames[thread]);
  for (const { id, name } of report.threads?.slice(1) ?? []) yield naming(id, name);
  yield { ph: "X", name: title, thread: "program", at: 0, cycles: report.cycles.total, args: totals(report) };
  yield* turns(timeline);
  for (const event of report.events) {
    for (const drawn of onProgram(event, run)) {
      // Coarsening moves turns, and a slice that crossed a turn's edge would be invalid. So events become instants.
      yield timeline?.turns?.grain ? { ...drawn, ph: "i", cycles: undefined } : drawn;
    }
  }
  yield* compilations(report, stubbed);
  yield* frames(report);
  yield* queue(report);
  yield* tierShares(timeline);
}

const naming = (thread: TraceEvent["thread"], name: string): TraceEvent => ({
  ph: "M",
  name: "thread_name",
  thread,
  at: 0,
  args: { name },
});

function* turns(timeline: Timeline | undefined): Generator<TraceEvent> {
  const list = timeline?.turns?.list ?? [];
  const note = coarseningNote(timeline?.turns, (cycles) => `${cycles} cycles`);
  if (note) yield { ph: "i", name: note, thread: "program", at: 0 };
  if (list.some(({ thread }) => thread === LATER_THREADS)) yield naming(LATER_THREADS, "Later threads");
  const name = note ? "Running (joined turns)" : "Running";
  for (const { thread, from, to } of list)
    if (thread !== IDLE) yield { ph: "X", name, thread: trackOf(thread), at: from, cycles: to - from };
}

/** The run's cycles, and whose `aot` and `runtime` are. */
const totals = (report: RunReport): object => ({
  ...report.cycles,
  bootImage: bootImageCycles(report),
  runtimeByMethod: runtimeSpenders(report).map(({ method, cycles }) => ({
    method: tracedName(method),
    cycles: cycles.runtime,
  })),
});

function onProgram(event: EventReport, run: Telling): TraceEvent[] {
  const traced = rowOf(event).traced?.(event, run);
  if (!traced) return [];
  const { at, method: _, type: __, thread: id, ...args } = event;
  // With several threads, an event that belongs to none, such as an installation, goes on the compiler's track.
  const thread = run.report.threads && id === undefined ? "compiler" : trackOf(id);
  return [{ ph: traced.cycles === undefined ? "i" : "X", ...traced, thread, at, args }];
}

const compilations = ({ events }: RunReport, stubbed: ReadonlySet<string>): TraceEvent[] =>
  compileJobs(events).map(({ method, kind, from, to, cycles }) => ({
    ph: "X",
    name: stubbed.has(method)
      ? `Picking a stub for ${tracedName(method)}`
      : `JIT compiling ${tracedName(method)} (kind=${kind[0].toUpperCase()}${kind.slice(1)})`,
    thread: "compiler",
    at: from,
    cycles: to - from,
    args: { cycles },
  }));

function* frames({ frames: drawn }: RunReport): Generator<TraceEvent> {
  if (!drawn) return;
  for (const [frame, cycles] of drawn.cycles.entries()) {
    const name = cycles > drawn.budget ? "Janky frame" : "Frame";
    yield { ph: "X", name, thread: "frames", at: drawn.starts[frame], cycles, args: { frame, cycles } };
  }
}

const queue = ({ events }: RunReport): TraceEvent[] =>
  queueLengths(events).map(({ at, length }) => ({
    ph: "C",
    name: "JIT queue",
    thread: "program",
    at,
    args: { length },
  }));

function tierShares(timeline: Timeline | undefined): TraceEvent[] {
  const samples = timeline?.samples ?? [];
  const used = SPENDERS.filter((spender) => samples.at(-1)?.[spender]);
  return samples.slice(1).flatMap((end, index): TraceEvent[] => {
    const start = samples[index];
    const shares = used.map((spender) => [
      spender,
      Math.round((100 * (end[spender] - start[spender])) / (end.at - start.at)),
    ]);
    return end.at > start.at
      ? [{ ph: "C", name: "Percent of time", thread: "program", at: start.at, args: Object.fromEntries(shares) }]
      : [];
  });
}
