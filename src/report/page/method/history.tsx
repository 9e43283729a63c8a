// A method's way through the tiers.

import type { JSX } from "preact";
import type { EventOf, EventReport } from "../../../model/run-report.ts";
import { spenderOf } from "../../../study/code-names.ts";
import { recoverySentence } from "../../text/recovery.ts";
import { eventSentence } from "../../text/sentences.ts";
import { noHistorySentence } from "../../text/warmth.ts";
import { MARKS, thinned } from "../marks.tsx";
import { Card, linkTo, useFirst, When } from "../parts.tsx";
import type { Run } from "../run.ts";
import { TierLegend } from "../tier-chart.tsx";
import { BAR_HEIGHTS, laneOf } from "../timeline/lanes.ts";
import type { MethodProps } from "./method-view.tsx";

const EVENTS_SHOWN = 6;
const MARKS_SHOWN = 200;
const TOLD: readonly EventReport["type"][] = [
  "code-installed",
  "deoptimization",
  "code-invalidated",
  "osr-entry",
  "compile-refused",
  "compile-discarded",
  "compile-failed",
];

export function History({ run, method }: MethodProps): JSX.Element {
  const [shown, more] = useFirst(
    run.eventsOf(method).filter((event) => TOLD.includes(event.type) || "warmth" in event),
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
          <text key={mark} class={mark.type} x={percent(mark.at)} y="12" text-anchor="middle">
            {MARKS[mark.type].sign}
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
                {eventSentence(run.names, event, method)}{" "}
                {event.type === "deoptimization" && <span class="aside">{aftermath(run, event)}</span>}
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

function aftermath(run: Run, event: EventOf<"deoptimization">): string {
  return [
    `Rebuilt ${event.frames.map((frame) => run.names.method(frame)).join(" › ")}.`,
    event.recorded === false ? "No cache recorded the receiver." : "",
    recoverySentence(run.report.events, event, (cycles) => run.time(cycles)),
  ].join(" ");
}
