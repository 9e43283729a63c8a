// A modelled phone has one free number, its clock, in cycles a microsecond.
import { DEFAULT_COSTS } from "../../src/model/cost-model.ts";
import type { Phone } from "./series.ts";

const COMPILE_ROWS = ["compileBase", "compileBuild", "compilePass", "compileEmit"] as const;
const MAX_CLOCK = 100_000;

/** The compile rows were measured in milliseconds, so a compilation takes as long at any clock. */
export function costsAt(clock: number) {
  const scale = clock / DEFAULT_COSTS.cyclesPerMicrosecond;
  const rows = COMPILE_ROWS.map((row) => [row, Math.round(DEFAULT_COSTS[row] * scale)]);
  return { cyclesPerMicrosecond: clock, ...Object.fromEntries(rows) };
}

export const budgetAt = (clock: number, { hertz }: Phone): number => Math.round((clock * 1e6) / hertz);

/** How many of these frames the phone would draw at this clock. Each starts on a vsync. */
export function framesDrawn(cycles: readonly number[], clock: number, phone: Phone): number {
  const budget = budgetAt(clock, phone);
  let vsyncs = 0;
  return cycles.filter((spent) => {
    vsyncs += Math.max(1, Math.ceil(spent / budget));
    return vsyncs <= phone.vsyncs;
  }).length;
}

/** The clock at which these frames come nearest to ART's count. Of several, the slowest. */
export function nearestClock(cycles: readonly number[], phone: Phone): number {
  const excess = (clock) => framesDrawn(cycles, clock, phone) - phone.frames;
  let clock = 1;
  while (clock < MAX_CLOCK && excess(clock) < 0) clock++;
  return clock > 1 && -excess(clock - 1) <= excess(clock) ? clock - 1 : clock;
}

/**
 * The clock also moves the moments at which code is installed, and so the frames' cycles. So each run's frames give the
 * clock of the next run, until a clock comes up again.
 */
export async function fitClock(phone: Phone, framesAt: (clock: number) => Promise<readonly number[]>): Promise<number> {
  const errors = new Map<number, number>();
  for (let clock: number = DEFAULT_COSTS.cyclesPerMicrosecond; !errors.has(clock); ) {
    const cycles = await framesAt(clock);
    errors.set(clock, Math.abs(framesDrawn(cycles, clock, phone) - phone.frames));
    if (errors.get(clock) === 0) break;
    clock = nearestClock(cycles, phone);
  }
  return [...errors].reduce((best, each) => (each[1] < best[1] ? each : best))[0];
}
