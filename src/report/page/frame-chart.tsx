// Each frame's time against the budget.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { FramesReport } from "../../model/run-report.ts";
import { countUpTo } from "../../study/lists.ts";
import { grouped } from "../text/numbers.ts";
import { type Bar, barAt, barsOf } from "./frame-bars.ts";
import { Plot, type Scales } from "./plot.tsx";
import type { Run } from "./run.ts";

/** A frame that is longer than this many budgets is cut off, so that the others can be seen. */
const TALLEST = 4;

export function FrameChart({
  run,
  frames,
  height,
  end = run.report.cycles.total,
}: {
  run: Run;
  frames: FramesReport;
  height: number;
  end?: number;
}): JSX.Element {
  const { starts, cycles, budget } = frames;
  const longest = cycles.reduce((most, spent) => Math.max(most, spent), 0);
  const budgets = Math.min(TALLEST, Math.max(1.25, Math.ceil(longest / budget)));
  const levels = Array.from(
    { length: Math.floor(budgets) + 1 },
    (_, count) => [count / budgets, run.time(count * budget)] as const,
  );
  const isCutOff = (frame: number): boolean => cycles[frame] > budgets * budget;
  const outline = (bars: readonly Bar[], { y }: Scales): string =>
    bars
      .map(({ frame, left, width }) => {
        const top = Math.min(y(0) - 1, y(Math.min(1, cycles[frame] / budget / budgets)));
        return `M${left} ${y(0)}V${top}h${width}V${y(0)}z`;
      })
      .join("");
  // A pointer moves often, and a run may have a million frames.
  const barsIn = useMemo(() => {
    const byWidth = new Map<number, Bar[]>();
    return ({ x }: Scales): Bar[] => {
      const bars = byWidth.get(x(end)) ?? barsOf(frames, x);
      byWidth.clear();
      byWidth.set(x(end), bars);
      return bars;
    };
  }, [frames, end]);
  const snap = (pixel: number, scales: Scales): number | undefined => {
    const bar = barAt(barsIn(scales), pixel);
    return bar && starts[bar.frame];
  };
  const readout = (time: number): JSX.Element | false => {
    const frame = countUpTo(starts, time, (start) => start) - 1;
    return (
      frame >= 0 && (
        <span>
          frame {grouped(frame)} took {run.time(cycles[frame])}
          {cycles[frame] > budget && ", janky"}
          {isCutOff(frame) && "; its bar is cut off"}
        </span>
      )
    );
  };
  return (
    <Plot {...{ run, height, end, levels, readout, snap }} label="Frame times against the budget">
      {(scales) => {
        const bars = barsIn(scales);
        const isJanky = ({ frame }: Bar): boolean => cycles[frame] > budget;
        const level = scales.y(1 / budgets);
        return (
          <>
            <path
              class="frames"
              d={outline(
                bars.filter((bar) => !isJanky(bar)),
                scales,
              )}
            />
            <path class="frames janky" d={outline(bars.filter(isJanky), scales)} />
            {bars
              .filter(({ frame }) => isCutOff(frame))
              .map(({ frame, left, width }) => (
                <text
                  key={frame}
                  class="mark cut-off tone-bad"
                  x={left + width / 2}
                  y={scales.y(1) - 2}
                  text-anchor="middle"
                >
                  ▲
                </text>
              ))}
            <line class="budget" x1={scales.x(0)} x2={scales.x(end)} y1={level} y2={level} />
            <text class="note" x={scales.x(end)} y={level - 6} text-anchor="end">
              budget
            </text>
          </>
        );
      }}
    </Plot>
  );
}
