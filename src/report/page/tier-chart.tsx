// Where the cycles went, over time.
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { SPENDERS, type Spender } from "../../model/timeline.ts";
import { countUpTo, sum } from "../../study/lists.ts";
import { compact, share } from "../text/numbers.ts";
import { markNear, markOf, thinned } from "./marks.tsx";
import { Tier } from "./parts.tsx";
import { Plot } from "./plot.tsx";
import type { Run } from "./run.ts";

/** Each tier has a texture besides its colour. */
const TEXTURES: Readonly<Record<Spender, string>> = {
  interpreter: "M-1 7 7-1M-1 1 1-1M5 7 7 5",
  baseline: "M3 2.4v1.2",
  optimized: "",
  osr: "M-1-1 7 7M5-1 7 1M-1 5 1 7",
  aot: "M0 3h6",
  runtime: "M3 0v6",
};
/** The highest tier is at the bottom, so that it is seen to grow. */
const STACKING: readonly Spender[] = ["aot", "optimized", "osr", "baseline", "interpreter", "runtime"];
const FRAMES_EACH_STEP = 8;
const FEWEST_STEPS = 40;
const MARK_PIXELS = 9;
const LEVELS = [0, 0.5, 1].map((fraction) => [fraction, `${100 * fraction}%`] as const);

export const TierPatterns = (): JSX.Element => (
  <svg class="definitions" aria-hidden="true">
    {SPENDERS.map((tier) => (
      <pattern key={tier} id={tier} width="6" height="6" patternUnits="userSpaceOnUse">
        <rect width="6" height="6" style={{ fill: `var(--${tier})` }} />
        <path d={TEXTURES[tier]} />
      </pattern>
    ))}
  </svg>
);

interface Step {
  readonly from: number;
  readonly to: number;
  /** Of the cycles that were spent, in the order of STACKING. */
  readonly shares: readonly number[];
}

/** A step in which the program only waited is drawn as a gap. In a run with frames, it is merged into the next step. */
function stepsOf({ timeline: { samples }, report: { frames, cycles } }: Run): Step[] {
  // The parts of a frame run in different tiers, so steps shorter than a few frames would make the chart jagged.
  const shortest = frames ? Math.min(FRAMES_EACH_STEP * frames.budget, cycles.total / FEWEST_STEPS) : 0;
  const steps: Step[] = [];
  let [start] = samples;
  for (const end of samples) {
    const spent = STACKING.map((tier) => end[tier] - start[tier]);
    const isSkipped = sum(spent) === 0 && (frames !== undefined || end.at === start.at);
    if (isSkipped || (end.at - start.at < shortest && end !== samples.at(-1))) continue;
    steps.push({ from: start.at, to: end.at, shares: spent.map((cycles) => cycles / (sum(spent) || 1)) });
    start = end;
  }
  return steps;
}

export function TierChart({
  run,
  height,
  end = run.report.cycles.total,
}: {
  run: Run;
  height: number;
  end?: number;
}): JSX.Element {
  const steps = useMemo(() => stepsOf(run), [run]);
  const readout = (time: number): JSX.Element[] =>
    STACKING.flatMap((tier, index) => {
      const part = steps[countUpTo(steps, time, ({ from }) => from) - 1]?.shares[index];
      return part ? (
        <span key={tier}>
          <Tier tier={tier} /> {share(part, 1)}
        </span>
      ) : (
        []
      );
    }).reverse();
  return (
    <Plot
      run={run}
      label="Share of the cycles by tier, over time"
      height={height}
      end={end}
      levels={LEVELS}
      readout={readout}
      snap={(pixel, { x }) => markNear(run.marks, pixel, x)?.at}
    >
      {({ x, y }) => {
        const edge = (count: number): string[] =>
          steps.flatMap(({ from, to, shares }) =>
            [from, to].map((time) => `${x(time).toFixed(1)},${y(sum(shares.slice(0, count))).toFixed(1)}`),
          );
        // Each area reaches the floor, behind the lower ones, so that no seam shows between them.
        const floor = `${x(steps.at(-1)?.to ?? 0)},${y(0)} ${x(0)},${y(0)}`;
        const areas = STACKING.map(
          (tier, index) =>
            run.report.cycles[tier] > 0 && (
              <polygon key={tier} points={`${edge(index + 1).join(" ")} ${floor}`} fill={`url(#${tier})`} />
            ),
        );
        const marks = thinned(run.marks, MARK_PIXELS / (x(1) - x(0))).map((mark) => (
          <text
            key={mark}
            class={`mark ${mark.type} tone-${markOf(mark).tone}`}
            x={x(mark.at)}
            y={y(1) - 3}
            text-anchor="middle"
          >
            {markOf(mark).sign}
          </text>
        ));
        return [areas.reverse(), marks];
      }}
    </Plot>
  );
}

export const TierLegend = ({
  cycles,
  whole,
  children,
}: {
  cycles: Partial<Record<Spender, number>>;
  whole?: number;
  children?: ComponentChildren;
}): JSX.Element => (
  <ul class="legend">
    {SPENDERS.filter((tier) => cycles[tier]).map((tier) => (
      <li key={tier}>
        <Tier tier={tier} />
        {whole !== undefined && (
          <>
            <b>{share(cycles[tier] ?? 0, whole)}</b>
            <span class="aside">{compact(cycles[tier] ?? 0)}</span>
          </>
        )}
      </li>
    ))}
    {children}
  </ul>
);
