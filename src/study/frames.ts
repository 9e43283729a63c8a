// Treats each call of one method as a frame on a display: it starts on a vsync, and is janky if it misses the next.

import { createDisplay } from "../corelib/threads/display.ts";
import { MAX_FRAMES } from "../model/run-options.ts";
import type { FramesReport } from "../model/run-report.ts";
import type { Method } from "../runtime/members.ts";
import { runSteps, type Steps } from "../runtime/threads/steps.ts";
import { type Entry, isGuestException } from "../runtime/values.ts";
import type { Vm } from "../runtime/vm.ts";

const HERTZ = 60;
/** Twenty seconds, as in ART's experiment. */
export const DEFAULT_VSYNCS = 20 * HERTZ;

export const budgetAt60Hertz = (cyclesPerMicrosecond: number): number =>
  Math.round((cyclesPerMicrosecond * 1e6) / HERTZ);

export interface FrameWatcher {
  frameBegins(): void;
  frameEnded(frame: number, cycles: number): void;
}

export class Frames {
  watcher: FrameWatcher | undefined;
  private readonly starts: number[] = [];
  private readonly cycles: number[] = [];
  private isDrawing = false;

  constructor(
    private readonly vm: Vm,
    /** The cycles from one vsync to the next. */
    private readonly budget: number,
    private readonly vsyncs: number,
    private readonly onDrawn: () => void,
  ) {
    vm.local(createDisplay).budget = budget;
  }

  /** From now on each call of the method is a frame, in whatever tier. */
  watch(method: Method): void {
    const { dispatch } = this.vm;
    dispatch.intercept(method, (entry) => (depth, ...words) => {
      // A frame method that calls itself is still drawing one frame.
      if (this.isDrawing) return entry(depth, ...words);
      // New code may be installed during the wait for the vsync, so the entry is looked up after it.
      this.vm.stack.depth = depth;
      return runSteps(
        this.vm,
        this.drawing(() => dispatch.entryOf(method)(depth, ...words)),
      );
    });
  }

  report(method: string): FramesReport {
    const { starts, cycles, budget, vsyncs } = this;
    const sorted = cycles.toSorted((a, b) => a - b);
    const percentile = (percent: number): number => sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? 0;
    const janky = cycles.filter((spent) => spent > budget).length;
    const deadline = starts[0] + vsyncs * budget;
    return {
      method,
      budget,
      count: cycles.length,
      janky,
      jankyShare: cycles.length === 0 ? 0 : janky / cycles.length,
      percentiles: { p50: percentile(50), p90: percentile(90), p95: percentile(95), p99: percentile(99) },
      vsyncs,
      drawnInVsyncs: cycles.filter((spent, frame) => starts[frame] + spent <= deadline).length,
      starts,
      cycles,
    };
  }

  /** A frame starts at its vsync, even if another thread has the core then. */
  private *drawing(call: () => ReturnType<Entry>): Steps<ReturnType<Entry>> {
    const { clock, scheduler } = this.vm;
    // Choreographer has waited for the vsync already.
    const begun = this.vm.local(createDisplay).framesBegun.get(scheduler.current);
    const earliest = Math.max(begun ?? clock.now, (this.starts.at(-1) ?? -1) + 1);
    const start = Math.ceil(earliest / this.budget) * this.budget;
    this.isDrawing = true;
    while (clock.now < start) yield* scheduler.wait({ kind: "vsync" }, start);
    this.watcher?.frameBegins();
    let isCutShort = false;
    try {
      return (yield call) as ReturnType<Entry>;
    } catch (thrown) {
      // A limit, Ctrl-C or System.exit leaves a frame that has no length.
      isCutShort = !isGuestException(thrown);
      throw thrown;
    } finally {
      this.isDrawing = false;
      if (!isCutShort) {
        this.starts.push(start);
        this.cycles.push(clock.now - start);
        this.watcher?.frameEnded(this.cycles.length - 1, clock.now - start);
        this.onDrawn();
        if (this.cycles.length === MAX_FRAMES + 1) clock.stopAt(clock.now, `${MAX_FRAMES} frames`);
      }
    }
  }
}
