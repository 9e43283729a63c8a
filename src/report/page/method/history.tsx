// A method's way through the tiers.

import type { JSX } from "preact";

import { spenderOf } from "../../../study/code-names.ts";
import { aftermathOf, eventSentence, rowOf } from "../../text/event-types.ts";
import { noHistorySentence } from "../../text/warmth.ts";
import { markOf, thinned } from "../marks.tsx";
import { Card, firstOf, linkTo, When } from "../parts.tsx";

import { TierLegend } from "../tier-chart.tsx";
import { BAR_HEIGHTS, laneOf } from "../timeline/lanes.ts";
import type { MethodProps } from "./method-view.tsx";

const EVENTS_SHOWN = 10;
const MARKS_SHOWN = 200;

export function History({ run, method }: MethodProps): JSX.Element {
  const [shown, more] = firstOf(
    "history",
    run.eventsOf(method).filter((event) => !rowOf(event).isMinor),
    EVENTS_SHOWN,
  );
  const { spans, osrFrom, marks } = laneOf(run, method);
  const percent = (cycles: number): string => `${(100 * cycles) / Math.max(run.report.cycles.total, 1)}%`;
  return (
    <Card
      title="Tier history"
      aside={<a href={linkTo(run, { view: "timeline", method: method.method })}>in the timeline</a>}
    >
      <svg class="lane" aria-hidden="true">
        <line class="grid" x1="0" x2="100%" y1="38" y2="38" />
        {spans.map(({ from, to, tier }) => (
          <rect
            key={`${from} ${tier}`}
            x={percent(from)}
            width={percent(to - from)}
            y={38 - 22 * BAR_HEIGHTS[spenderOf(tier)]}
            height={22 * BAR_HEIGHTS[spenderOf(tier)]}
            fill={`url(#${spenderOf(tier)})`}
          />
        ))}
        {osrFrom !== undefined && (
          <rect
            x={percent(osrFrom)}
            width={percent(run.report.cycles.total - osrFrom)}
            y="39"
            height="4"
            fill="url(#osr)"
          />
        )}
        {thinned(marks, run.report.cycles.total / MARKS_SHOWN).map((mark) => (
          <text key={mark} class={`tone-${markOf(mark).tone}`} x={percent(mark.at)} y="12" text-anchor="middle">
            {markOf(mark).sign}
          </text>
        ))}
      </svg>
      <TierLegend cycles={method.cycles} whole={method.cycles.total} />
      <table class="events">
        <tbody>
          {shown.map((event) => (
            <tr key={event}>
              <td class="number">
                <When run={run} at={event.at} method={method.method} />
              </td>
              <td>
                {eventSentence(run, event)} <span class="aside">{aftermathOf(run, event).join(" ")}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length === 0 && <p class="empty">{noHistorySentence(method, run.report.options)}</p>}
      {more}
    </Card>
  );
}
