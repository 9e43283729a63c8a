// The runs side by side.

import type { JSX } from "preact";
import { SPENDERS } from "../../model/timeline.ts";
import {
  dimensionsOf,
  FRAME_MEASURES,
  measureText,
  WORK_MEASURES,
  warmUpMeasuresOf,
} from "../text/comparison-columns.ts";
import { jankText } from "../text/frames.ts";
import { printable } from "../text/names.ts";
import { counted, deviation } from "../text/numbers.ts";
import { endingDetails, endingSentence } from "../text/outcomes.ts";
import { type CompareProps, Differences } from "./differences.tsx";
import { FrameChart } from "./frame-chart.tsx";
import { Card, firstOf, linkTo, Notice, TierBar } from "./parts.tsx";
import type { Run } from "./run.ts";
import { TierChart, TierLegend } from "./tier-chart.tsx";

const CHARTS_SHOWN = 8;
const SHOWN_OF_FRAMES = ["drawn_in_vsyncs", "janky_share", "p99_cycles"];

export function CompareView(props: CompareProps): JSX.Element {
  const { runs, comparison } = props;
  const [charted, more] = firstOf("charts", runs, CHARTS_SHOWN);
  // Runs at one clock rate share their axis.
  const endOf = ({ report: { options } }: Run): number =>
    Math.max(
      ...runs.map(({ report }) =>
        report.options.costs.cyclesPerMicrosecond === options.costs.cyclesPerMicrosecond ? report.cycles.total : 0,
      ),
    );
  return (
    <>
      <div class="heading">
        <h1>{runs[0].title}</h1>
        <p class="aside">
          {counted(runs.length, "run")}, by {printable(dimensionsOf(comparison).join(" and "))} · cycles are modelled
        </p>
      </div>
      {runs.map(({ report, label, index }) => {
        const notice =
          endingSentence(report.outcome) ||
          (comparison.runs[index].sameOutput ? "" : "It printed something else than the first run.");
        return (
          notice && (
            <Notice key={index} details={endingDetails(report.outcome)}>
              {label}: {notice}
            </Notice>
          )
        );
      })}
      <Totals {...props} />
      <WarmingUp {...props} />
      <div class={charted.length % 3 === 0 ? "multiples thirds" : "multiples"}>
        {charted.map((run) => (
          <Card
            key={run}
            title={run.label}
            aside={run.report.frames ? jankText(run.report.frames) : run.time(run.busyCycles)}
          >
            <TierChart run={run} height={130} end={endOf(run)} />
            {run.report.frames && <FrameChart run={run} frames={run.report.frames} height={120} end={endOf(run)} />}
          </Card>
        ))}
      </div>
      {more}
      {runs.length > 1 && <Differences {...props} />}
    </>
  );
}

function Totals({ runs, comparison }: CompareProps): JSX.Element {
  const frameMeasures = runs.some(({ report }) => report.frames)
    ? FRAME_MEASURES.filter(({ key }) => SHOWN_OF_FRAMES.includes(key))
    : [];
  const measures = [...WORK_MEASURES, ...frameMeasures];
  const most = Math.max(...runs.map(({ busyCycles }) => busyCycles));
  const used = Object.fromEntries(
    SPENDERS.map((tier) => [tier, Math.max(...runs.map(({ report }) => report.cycles[tier]))]),
  );
  return (
    <Card title="Totals">
      <div class="scrolls">
        <table class="lined">
          <thead>
            <tr>
              <th>run</th>
              <th class="bar wide">cycles by tier</th>
              <th class="number">change</th>
              {measures.map(({ key, title }) => (
                <th key={key} class="number">
                  {key === "janky_share" ? "janky" : title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {runs.map((run) => (
              <tr key={run}>
                <td class="word">
                  <a href={linkTo(run, { view: "overview" })}>{run.label}</a>
                </td>
                <td class="bar wide">
                  <TierBar cycles={run.report.cycles} whole={most} />
                </td>
                <td class="number">
                  <b>{run.busyCycles === runs[0].busyCycles ? "" : deviation(run.busyCycles, runs[0].busyCycles)}</b>
                </td>
                {measures.map((measure) => (
                  <td key={measure.key} class="number">
                    {measureText(measure, comparison.runs[run.index])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <TierLegend cycles={used} />
    </Card>
  );
}

function WarmingUp({ runs, comparison }: CompareProps): JSX.Element {
  const measures = warmUpMeasuresOf(comparison);
  return (
    <Card title="Warming up" aside="misses and hit rate are the look-up cache's">
      <div class="scrolls">
        <table class="lined">
          <thead>
            <tr>
              <th>run</th>
              {measures.map(({ key, title }) => (
                <th key={key} class="number">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {runs.map(({ index, label }) => (
              <tr key={index}>
                <td class="word">{label}</td>
                {measures.map((measure) => (
                  <td key={measure.key} class="number">
                    {measureText(measure, comparison.runs[index])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}
