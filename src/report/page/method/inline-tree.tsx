// What the inliner decided in a compilation, and about a method in those of others.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { CodeKind } from "../../../model/decisions.ts";
import type { CallReport } from "../../../model/run-report.ts";
import { callsTo } from "../../../study/calls-to.ts";
import { codeNameOf } from "../../../study/code-names.ts";
import { pathText } from "../../text/names.ts";
import { compact } from "../../text/numbers.ts";
import { decisionSentence, noCallsSentence } from "../../text/sentences.ts";
import { Card, MethodLink, Source, Term, Tier, useFirst } from "../parts.tsx";
import type { Run } from "../run.ts";
import type { MethodProps } from "./method-view.tsx";

const CALLS_SHOWN = 60;
const CALLERS_SHOWN = 8;

export const SIGNS: Readonly<Record<CallReport["outcome"], string>> = { inlined: "✓", devirtualized: "→", kept: "✕" };

export function InlineTree({
  run,
  method,
  index,
  pc,
}: MethodProps & { index: number; pc: number | undefined }): JSX.Element {
  const { kind, requested, calls, compileCycles, cycles } = method.compilations[index];
  const [shown, more] = useFirst(
    calls,
    CALLS_SHOWN,
    calls.findIndex(({ path }) => path[0] === pc),
  );
  const final = kind === requested ? "" : " · requested as baseline, with nothing left to learn";
  const name = codeNameOf(method, method.compilations[index]);
  const aside =
    name === kind
      ? `compilation ${index}, ${kind} · ${compact(compileCycles)} cycles to compile · ${compact(cycles)} spent in it${final}`
      : `${name} · ${compact(cycles)} cycles spent in it`;
  return (
    <Card title="Inline tree" aside={aside}>
      <ul class="tree">
        {shown.map((call) => (
          <li key={call} class={call.path[0] === pc ? "chosen" : undefined} style={{ "--depth": call.path.length - 1 }}>
            <Decision run={run} call={call} kind={kind} />
          </li>
        ))}
      </ul>
      {calls.length === 0 && <p class="empty">{noCallsSentence(method) ?? "The inliner looked at no call."}</p>}
      {more}
    </Card>
  );
}

function Decision({ run, call, kind }: { run: Run; call: CallReport; kind: CodeKind }): JSX.Element {
  const accepted = call.targets
    .filter(({ refusal }) => !refusal || call.outcome === "devirtualized")
    .map(({ method }) => method);
  return (
    <>
      <span class={`sign ${call.outcome}`} role="img" aria-label={call.outcome} title={call.outcome}>
        {SIGNS[call.outcome]}
      </span>
      <div>
        <div class="line">
          {[...new Set(accepted.length > 0 ? accepted : [call.callee])].map((callee) => (
            <MethodLink key={callee} run={run} method={callee} />
          ))}
          <Term run={run} term={call.reason} />
          <span class="source">{pathText(call.path)}</span>
          <Source of={call} />
        </div>
        {call.reason !== "static-target" && <p class="aside">{decisionSentence(run.names, call, kind)}</p>}
      </div>
    </>
  );
}

export function Callers({ run, method: { method } }: MethodProps): JSX.Element | null {
  const rows = useMemo(() => callsTo(method, run.methods), [run, method]);
  const [shown, more] = useFirst(rows, CALLERS_SHOWN);
  if (rows.length === 0) return null;
  return (
    <Card title="Calls to it" aside="in each caller's last code">
      <ul class="tree">
        {shown.map(({ outermost, kind, code, call }) => (
          <li key={call}>
            <span class={`sign ${call.outcome}`} role="img" aria-label={call.outcome}>
              {SIGNS[call.outcome]}
            </span>
            <div>
              <div class="line">
                <MethodLink run={run} method={outermost} pc={call.path[0]} />
                <Tier tier={code} />
                <span class="source">{pathText(call.path)}</span>
              </div>
              <p class="aside">{decisionSentence(run.names, call, kind)}</p>
            </div>
          </li>
        ))}
      </ul>
      {more}
    </Card>
  );
}
