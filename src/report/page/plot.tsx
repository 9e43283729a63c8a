// The axes and the pointer of a chart over a run's time.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { linkTo } from "./parts.tsx";
import type { Run } from "./run.ts";
import { timeTicks } from "./ticks.ts";
import { useSize } from "./use-size.ts";

const MARGIN = { left: 58, right: 14, top: 16, bottom: 24 };

export interface Scales {
  x(cycles: number): number;
  /** From 0 at the bottom to 1 at the top. */
  y(fraction: number): number;
}

interface PlotProps {
  run: Run;
  label: string;
  height: number;
  /** The time at the right edge. */
  end: number;
  levels: readonly (readonly [fraction: number, label: string])[];
  readout: (time: number) => ComponentChildren;
  /** The time of whatever is drawn at that pixel, if the pointer should go there. */
  snap: (pixel: number, scales: Scales) => number | undefined;
  children: (scales: Scales) => ComponentChildren;
}

export function Plot({ run, label, height, end, levels, readout, snap, children }: PlotProps): JSX.Element {
  const [ref, { width }] = useSize();
  const [pointed, setPointed] = useState<number>();
  const inner = Math.max(1, width - MARGIN.left - MARGIN.right);
  const x = (cycles: number): number => MARGIN.left + (inner * cycles) / Math.max(end, 1);
  const y = (fraction: number): number => MARGIN.top + (1 - fraction) * (height - MARGIN.top - MARGIN.bottom);
  const timeUnder = ({ clientX }: MouseEvent): number | undefined => {
    const pixel = clientX - (ref.current?.getBoundingClientRect().left ?? 0);
    const time = snap(pixel, { x, y }) ?? Math.round(((pixel - MARGIN.left) / inner) * end);
    return time >= 0 && time <= run.report.cycles.total ? time : undefined;
  };
  const point = (event: PointerEvent): void => setPointed(timeUnder(event));
  const addressOf = (time: number | undefined): string => linkTo(run, { view: "timeline", at: time?.toString() });
  // On a touch screen the pointer leaves before the click fires, so the click's own position is used. A click made by
  // the keyboard has none.
  const aim = (event: MouseEvent & { currentTarget: HTMLAnchorElement }): void => {
    if (event.detail > 0) event.currentTarget.href = addressOf(timeUnder(event) ?? 0);
  };
  return (
    <div class="plot" ref={ref}>
      <a
        href={addressOf(pointed)}
        onClick={aim}
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={() => setPointed(undefined)}
      >
        <svg width={width} height={height} role="img" aria-label={`${label}. Open the timeline`}>
          {levels.map(([fraction, text]) => (
            <g key={text}>
              <line class="grid" x1={x(0)} x2={x(end)} y1={y(fraction)} y2={y(fraction)} />
              <text x={x(0) - 8} y={y(fraction) + 4} text-anchor="end">
                {text}
              </text>
            </g>
          ))}
          {timeTicks(0, end, inner / 70, run.report.options.costs.cyclesPerMicrosecond).map(({ at, label: text }) => (
            <text key={at} x={x(at)} y={height - 6} text-anchor={x(at) > width - 36 ? "end" : "middle"}>
              {text}
            </text>
          ))}
          {width > 0 && children({ x, y })}
          {pointed !== undefined && <line class="cursor" x1={x(pointed)} x2={x(pointed)} y1={y(0)} y2={y(1)} />}
        </svg>
      </a>
      {pointed !== undefined && (
        <div
          class="readout"
          style={x(pointed) > width / 2 ? { right: `${width - x(pointed) + 10}px` } : { left: `${x(pointed) + 10}px` }}
        >
          <strong>{run.time(pointed)}</strong>
          {readout(pointed)}
        </div>
      )}
    </div>
  );
}
