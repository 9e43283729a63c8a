// Each inline cache: its key as 32 bits, and its slots.
import type { JSX } from "preact";
import type { InlineCacheReport } from "../../../model/run-report.ts";
import { keyFields } from "../../text/key-fields.ts";
import { pathText, printable } from "../../text/names.ts";
import { Card, firstOf, MethodLink, Source, Term, When } from "../parts.tsx";
import type { Run } from "../run.ts";
import type { MethodProps } from "./method-view.tsx";

const CACHES_SHOWN = 12;

export function Caches({ run, method, pc }: MethodProps & { pc: number | undefined }): JSX.Element | null {
  const { inlineCaches, deniedCaches } = method;
  const [shown, more] = firstOf(
    "caches",
    inlineCaches,
    CACHES_SHOWN,
    inlineCaches.findIndex(({ path }) => path[0] === pc),
  );
  const [denied, moreDenied] = firstOf("denied", deniedCaches, CACHES_SHOWN);
  if (inlineCaches.length + deniedCaches.length === 0) return null;
  return (
    <Card title="Inline caches" aside="as they ended">
      <div class="caches">
        {shown.map((cache) => (
          <Cache key={cache} run={run} method={method} cache={cache} isChosen={cache.path[0] === pc} />
        ))}
      </div>
      {more}
      {denied.length > 0 && <h3>Calls that got none</h3>}
      {denied.map((call) => (
        <div class="line" key={call}>
          <span class="source">{pathText(call.path)}</span>
          <MethodLink run={run} method={call.callee} />
          <Term run={run} term={call.reason} />
          <Source of={call} />
        </div>
      ))}
      {moreDenied}
    </Card>
  );
}

function Cache({
  run,
  method,
  cache,
  isChosen,
}: MethodProps & { cache: InlineCacheReport; isChosen: boolean }): JSX.Element {
  const { dexPc, path, classes, state } = cache;
  const call = method.compilations.flatMap(({ calls }) => calls).find((each) => `${each.path}` === `${path}`);
  // The last slot is overwritten with no event, so its final class may have no time.
  const times = classes.map(
    (held, slot) =>
      run
        .eventsOf(method)
        .find(
          (event) =>
            event.type === "cache-updated" && event.dexPc === dexPc && event.slot === slot && event.receiver === held,
        )?.at,
  );
  const fields = keyFields(dexPc, {
    path,
    outerCodeUnits: method.codeUnits,
    inlineMaxCodeUnits: run.report.options.inlineMaxCodeUnits,
  });
  return (
    <article class={isChosen ? "cache chosen" : "cache"}>
      <div class="line">
        <b>Key {dexPc}</b>
        {call && <MethodLink run={run} method={call.callee} />}
        <Term run={run} term={state} />
        <span class="source">{pathText(path)}</span>
        <Source of={cache} />
      </div>
      <div class="key">
        {fields.map(({ low, bits, level, name, content }) => (
          <div
            key={low}
            class={level === undefined ? "field" : `field level-${level % 4}`}
            style={{ flex: `${bits.length} 1 0` }}
            title={`bits ${low + bits.length - 1} to ${low}: ${name} ${content}`}
          >
            <div class="bits">
              {[...bits].map((bit, index) => (
                <span key={index} class={bit === "1" ? "set" : undefined}>
                  {bit}
                </span>
              ))}
            </div>
            <span>{level === undefined ? "" : content}</span>
          </div>
        ))}
      </div>
      <Slots run={run} classes={classes} times={times} method={method.method} />
    </article>
  );
}

export const Slots = ({
  run,
  classes,
  times = [],
  method,
  isLastSlotFirstClass,
}: {
  run: Run;
  classes: readonly string[];
  times?: readonly (number | undefined)[];
  /** For a past moment, of which only the first class that filled the last slot is known. */
  isLastSlotFirstClass?: boolean;
  method?: string;
}): JSX.Element => (
  <ol class="slots">
    {Array.from({ length: run.report.options.inlineCacheSlots }, (_, slot) => (
      <li key={slot} class={classes[slot] ? "filled" : undefined} title={classes[slot] && printable(classes[slot])}>
        <span class="name">{classes[slot] ? run.names.type(classes[slot]) : "empty"}</span>
        {times[slot] !== undefined && <When run={run} at={times[slot]} method={method} />}
        {isLastSlotFirstClass && classes[slot] && slot === run.report.options.inlineCacheSlots - 1 && (
          <span class="aside">or a later one</span>
        )}
      </li>
    ))}
  </ol>
);
