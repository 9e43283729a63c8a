// The tiers, the queue and the caches as they were at the cursor.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { JIT_KINDS } from "../../../model/decisions.ts";
import type { MethodReport } from "../../../model/run-report.ts";
import { IDLE } from "../../../model/timeline.ts";
import { type CodeName, gotStub } from "../../../study/code-names.ts";
import type { CompileJob, CompileRequest } from "../../../study/compiler-activity.ts";
import { countUpTo, groupBy } from "../../../study/lists.ts";
import type { Moment } from "../../../study/moments.ts";
import { eventSentence } from "../../text/event-types.ts";
import { pathText } from "../../text/names.ts";
import { compact, grouped } from "../../text/numbers.ts";
import { Slots } from "../method/caches.tsx";
import { Card, firstOf, MethodLink, Tier } from "../parts.tsx";
import { amend } from "../route.ts";
import type { Run } from "../run.ts";
import { FrameMethods } from "../worst-frames.tsx";

const ROWS_SHOWN = 6;
const EVENTS_SHOWN = 8;
const ALWAYS_COUNTED: readonly CodeName[] = ["interpreter", "baseline", "optimized"];
const COUNTED_IF_ANY: readonly CodeName[] = ["osr", "stub", "aot", "boot image"];

export function MomentPanel({
  run,
  at,
  chosen,
  jobs,
  listed,
}: {
  run: Run;
  at: number;
  chosen: MethodReport | undefined;
  jobs: readonly CompileJob[];
  /** The tier whose methods are listed. */
  listed: string | undefined;
}): JSX.Element {
  const moment = useMemo(() => run.moments.at(at), [run, at]);
  const byTier = useMemo(
    () => groupBy(run.methods, (method) => run.tierAt(moment, method, at) ?? ""),
    [run, moment, at],
  );
  // With --sync-jit the code is there at once, and only the compiler's bar takes time.
  const job = jobs[countUpTo(jobs, at, ({ from }) => from) - 1];
  const compiling = moment.compiling ?? (run.report.options.syncJit && job && at < job.to ? job : undefined);
  const [inTier, more] = firstOf("tier", (listed && byTier.get(listed)) || [], 2 * ROWS_SHOWN);
  const waiting =
    run.report.options.queueOrder === "arrival"
      ? moment.waiting
      : JIT_KINDS.flatMap((kind) => moment.waiting.filter((request) => request.kind === kind));
  const events = chosen ? run.eventsOf(chosen) : run.report.events;
  const happened = countUpTo(events, at, (event) => event.at);
  return (
    <aside class="moment">
      <Card title={`At ${run.time(at)}`} aside={`${compact(at)} cycles`}>
        <ul class="counts" aria-label="Methods by tier">
          {[...ALWAYS_COUNTED, ...COUNTED_IF_ANY].map((tier) => {
            const count = byTier.get(tier)?.length ?? 0;
            return (
              (ALWAYS_COUNTED.includes(tier) || count > 0) && (
                <li key={tier}>
                  <button
                    type="button"
                    aria-pressed={tier === listed}
                    onClick={() => amend({ tier: tier === listed ? "" : tier })}
                  >
                    <b>{grouped(count)}</b>
                    <Tier tier={tier} />
                  </button>
                </li>
              )
            );
          })}
        </ul>
        <ul class="in-tier" aria-label="Methods in that tier">
          {inTier.map(({ method }) => (
            <li class="clip" key={method}>
              <MethodLink run={run} method={method} />
            </li>
          ))}
        </ul>
        {more}
        <InFrame run={run} at={at} />
        <OnTheCore run={run} at={at} />
        <h3>Compiling</h3>
        {compiling ? <Job run={run} request={compiling} /> : <p class="aside">nothing</p>}
        <h3>Waiting: {grouped(waiting.length)}</h3>
        {waiting.slice(0, ROWS_SHOWN).map((request) => (
          <Job key={request} run={run} request={request} />
        ))}
        {chosen ? (
          <Chosen run={run} moment={moment} method={chosen} at={at} />
        ) : (
          <p class="aside hint">Choose a lane to see its caches at this moment.</p>
        )}
        {happened > 0 && <h3>Just before</h3>}
        {events
          .slice(Math.max(0, happened - EVENTS_SHOWN), happened)
          .reverse()
          .map((event) => (
            <p class="event" key={event}>
              <button type="button" class="when" onClick={() => amend({ at: `${event.at}`, method: event.method })}>
                {run.time(event.at)}
              </button>
              <span>
                {!chosen && <MethodLink run={run} method={event.method} />} {eventSentence(run, event)}
              </span>
            </p>
          ))}
      </Card>
    </aside>
  );
}

function InFrame({ run, at }: { run: Run; at: number }): JSX.Element | null {
  const { starts = [], cycles = [], budget = 0 } = run.report.frames ?? {};
  const frame = countUpTo(starts, at, (start) => start) - 1;
  if (frame < 0) return null;
  const account = run.timeline.worstFrames?.find((each) => each.frame === frame);
  return (
    <section aria-label="Frame">
      <h3>
        {at > starts[frame] + cycles[frame] ? "After frame" : "Frame"} {grouped(frame)}
      </h3>
      <p>
        It took {run.time(cycles[frame])}
        {cycles[frame] > budget && ", and was janky"}.
      </p>
      {account && <FrameMethods run={run} account={account} />}
    </section>
  );
}

/** Coarsened turns cannot say who had it at one moment. */
function OnTheCore({ run, at }: { run: Run; at: number }): JSX.Element | null {
  const { turns } = run.timeline;
  const turn = turns?.list[countUpTo(turns.list, at, ({ from }) => from) - 1];
  if (!turn || turns?.grain) return null;
  return (
    <>
      <h3>On the core</h3>
      {turn.thread === IDLE ? <p class="aside">idle</p> : <p class="clip name">{run.names.thread(turn.thread)}</p>}
    </>
  );
}

const Job = ({ run, request: { method, kind } }: { run: Run; request: CompileRequest }): JSX.Element => (
  <div class="clip">
    <Tier tier={gotStub(run.method(method)) ? "stub" : kind} /> <MethodLink run={run} method={method} />
  </div>
);

function Chosen({
  run,
  moment,
  method,
  at,
}: {
  run: Run;
  moment: Moment;
  method: MethodReport;
  at: number;
}): JSX.Element {
  const state = moment.methods[method.method];
  const [tier, installed] = [run.tierAt(moment, method, at), run.codeAt(moment, method)];
  const hasCaches = run.eventsOf(method).some((event) => event.type === "code-installed" && event.at <= at);
  const caches = hasCaches ? method.inlineCaches : [];
  return (
    <section class="chosen-method" aria-label="Chosen method">
      <div class="line">
        <b>
          <MethodLink run={run} method={method.method} />
        </b>
        {tier ? <Tier tier={tier} /> : <span class="aside">has not run</span>}
        {installed && installed !== tier && <span class="aside">new calls get {installed} code</span>}
      </div>
      {caches.length === 0 && <p class="aside">It has no caches{method.inlineCaches.length > 0 && " yet"}.</p>}
      {caches.slice(0, 2 * ROWS_SHOWN).map(({ dexPc, path }) => (
        <div key={dexPc}>
          <span class="source">
            key {dexPc} {pathText(path)}
          </span>
          <Slots run={run} classes={state?.caches[dexPc] ?? []} isLastSlotFirstClass />
        </div>
      ))}
      {caches.length > 2 * ROWS_SHOWN && <p class="aside">and {grouped(caches.length - 2 * ROWS_SHOWN)} more</p>}
    </section>
  );
}
