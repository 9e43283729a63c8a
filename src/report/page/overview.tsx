import type { JSX } from "preact";
import { compilationsIn, gotStub } from "../../study/code-names.ts";
import { rankingOf } from "../text/findings.ts";
import { NO_FRAMES } from "../text/frames.ts";
import { printable } from "../text/names.ts";
import { compact, counted, grouped, percent, share } from "../text/numbers.ts";
import { endingDetails, endingSentence } from "../text/outcomes.ts";
import { tipFor } from "../text/quiet-run.ts";
import { spendingNotes } from "../text/spending.ts";
import { hitRateOf } from "../text/warmth.ts";
import { Findings } from "./findings.tsx";
import { FrameChart } from "./frame-chart.tsx";
import { MarkLegend } from "./marks.tsx";
import { Card, linkTo, MethodLink, Notice, Stat, TierBar } from "./parts.tsx";
import { ProfileCard } from "./profile-card.tsx";
import type { Run } from "./run.ts";
import { ThreadsCard } from "./threads-card.tsx";
import { TierChart, TierLegend } from "./tier-chart.tsx";
import { WorstFrames } from "./worst-frames.tsx";

const ROWS_SHOWN = 12;

export function Overview({ run }: { run: Run }): JSX.Element {
  const { options, jdk, cycles, lookUps, frames, findings, profile, outcome, warnings } = run.report;
  const ending = endingSentence(outcome);
  const tip = tipFor(run);
  return (
    <>
      <div class="heading">
        <h1>{run.title}</h1>
        <p class="aside">
          policy {printable(options.policy)} · thresholds {grouped(options.warmupThreshold)} and{" "}
          {grouped(options.optimizeThreshold)}
          {lookUps && ` · miss weight ${grouped(options.missWeight)}`}
          {lookUps && frames && `, on the UI thread ${grouped(options.uiMissWeight)}`}
          {options.bootImage === false && " · no boot image"}
          {options.layoutSeed > 0 && ` · layout seed ${options.layoutSeed}`}
          {jdk && ` · JDK ${printable(jdk)}`} · cycles are modelled, at {options.costs.cyclesPerMicrosecond / 1000} GHz
        </p>
      </div>
      {ending && <Notice details={endingDetails(outcome)}>{ending}</Notice>}
      {tip && (
        <Notice details={tip.flags ? [tip.flags] : []}>
          <b>{tip.headline}</b> {tip.text}
        </Notice>
      )}
      {warnings.slice(0, ROWS_SHOWN).map((text) => (
        <Notice key={text}>{printable(text)}</Notice>
      ))}
      <Totals run={run} />
      <Card title="Cycles by tier" aside="Click to open that moment">
        <TierChart run={run} height={230} />
        <TierLegend cycles={cycles} whole={run.busyCycles}>
          <MarkLegend types={run.marks.map(({ type }) => type)} />
        </TierLegend>
        <p class="aside">{spendingNotes(run.report, run.names).join(" ")}</p>
      </Card>
      {frames && frames.count > 0 && (
        <Card
          title="Frame times"
          aside={Object.entries(frames.percentiles)
            .map(([name, spent]) => `${name} ${run.time(spent)}`)
            .join(" · ")}
        >
          <FrameChart run={run} frames={frames} height={190} />
        </Card>
      )}
      {frames && <WorstFrames run={run} frames={frames} />}
      <div class="columns">
        <Card title="Findings" aside={rankingOf(findings ?? [])}>
          {findings ? <Findings run={run} findings={findings} /> : <p class="empty">Only explain records them.</p>}
        </Card>
        <div class="stack">
          <Hottest run={run} />
          {run.report.threads && <ThreadsCard run={run} />}
          {profile && <ProfileCard run={run} profile={profile} />}
        </div>
      </div>
    </>
  );
}

function Totals({ run }: { run: Run }): JSX.Element {
  const { cycles, lookUps, frames, methods, events } = run.report;
  const [hitRate, stubs] = [hitRateOf(lookUps), methods.filter(gotStub).length];
  const caches = methods.flatMap(({ inlineCaches }) => inlineCaches);
  const count = (type: string): number => events.filter((event) => event.type === type).length;
  return (
    <div class="stats">
      <Stat label="Cycles" value={compact(run.busyCycles)}>
        {run.time(run.busyCycles)} of work{!frames && cycles.idle > 0 && `, and ${run.time(cycles.idle)} idle`}
      </Stat>
      <Stat label="Compilations" value={grouped(compilationsIn(methods).length)}>
        {cycles.compiler > 0 ? `installed, after ${run.time(cycles.compiler)} in the background` : "none was begun"}
        {stubs > 0 && `; also ${counted(stubs, "stub")}`}
      </Stat>
      {lookUps && hitRate !== undefined && (
        <Stat label="Look-up hit rate" value={percent(hitRate)}>
          {compact(lookUps.misses)} of {compact(lookUps.hits + lookUps.misses)} missed
        </Stat>
      )}
      <Stat label="Inline caches" value={grouped(caches.length)}>
        {grouped(caches.filter(({ path }) => path.length > 1).length)} inlined,{" "}
        {grouped(caches.filter(({ state }) => state === "megamorphic").length)} megamorphic
      </Stat>
      <Stat label="Deoptimizations" value={grouped(count("deoptimization"))}>
        {counted(count("code-invalidated"), "invalidation")}
      </Stat>
      {frames && (
        <Stat label="Janky frames" value={frames.count > 0 ? percent(frames.jankyShare) : "–"}>
          {frames.count > 0 ? `${grouped(frames.janky)} of ${grouped(frames.count)}` : NO_FRAMES}
        </Stat>
      )}
    </div>
  );
}

const Hottest = ({ run }: { run: Run }): JSX.Element => (
  <Card
    title="Hottest methods"
    aside={<a href={linkTo(run, { view: "methods" })}>all {grouped(run.methods.length)}</a>}
  >
    <table class="fixed">
      <tbody>
        {run.methods.slice(0, ROWS_SHOWN).map(({ method, cycles }) => (
          <tr key={method}>
            <td class="clip">
              <MethodLink run={run} method={method} />
            </td>
            <td class="number narrow">{share(cycles.total, run.busyCycles)}</td>
            <td class="bar">
              <TierBar cycles={cycles} whole={run.methods[0].cycles.total} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
    {run.methods.length === 0 && <p class="empty">No bytecode ran.</p>}
  </Card>
);
