// What all reports say of threads.
import type { RunReport, ThreadReport } from "../../model/run-report.ts";
import { LATER_THREADS, THREADS_TOLD_APART, type Turns } from "../../model/timeline.ts";
import { grouped } from "./numbers.ts";

export const busiestThreads = ({ threads = [] }: RunReport): ThreadReport[] =>
  threads.toSorted((a, b) => b.cycles - a.cycles);

/** The note that says that turns were coarsened, if they were. `time` words a number of cycles. */
export function coarseningNote(turns: Turns | undefined, time: (cycles: number) => string): string {
  if (!turns?.grain) return "";
  const pooled = turns.list.some(({ thread }) => thread === LATER_THREADS)
    ? ` Threads after the first ${grouped(THREADS_TOLD_APART)} count as one.`
    : "";
  return `There were too many turns to keep, so each thread's are joined within steps of ${time(turns.grain)}.${pooled}`;
}
