// Where the frame chart's bars are. Drawing and pointing both go by this, so that a bar reads out its own frame.
import type { FramesReport } from "../../model/run-report.ts";
import { countUpTo } from "../../study/lists.ts";

const WIDEST = 24;
/** Of the way from one vsync to the next. */
const FILLED = 0.8;

export interface Bar {
  readonly frame: number;
  /** In whole pixels. No two bars overlap. */
  readonly left: number;
  readonly width: number;
}

/** Of the frames that share a pixel, the longest is drawn. `x` gives a time's place. */
export function barsOf({ starts, cycles, budget }: FramesReport, x: (time: number) => number): Bar[] {
  const narrowest = Math.max(1, Math.min(WIDEST, Math.floor(FILLED * (x(budget) - x(0)))));
  const bars: Bar[] = [];
  for (const [frame, start] of starts.entries()) {
    const [left, last] = [Math.floor(x(start)), bars.at(-1)];
    // A long frame is as wide as it lasted, or its time would look idle.
    const width = Math.max(narrowest, Math.floor(x(start + cycles[frame])) - left - 1);
    if (last?.left !== left) bars.push({ frame, left, width });
    else if (cycles[frame] > cycles[last.frame]) bars[bars.length - 1] = { frame, left, width };
  }
  return bars;
}

/** The bar on that pixel, or else the nearest. */
export function barAt(bars: readonly Bar[], x: number): Bar | undefined {
  const count = countUpTo(bars, x, ({ left }) => left);
  const [before, after]: (Bar | undefined)[] = [bars[count - 1], bars[count]];
  if (!before || !after) return before ?? after;
  return x - (before.left + before.width) < after.left - x ? before : after;
}
