// What the inliner decided in a compilation, and about a method in those of others.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { CodeKind } from "../../../model/decisions.ts";
import type { CallReport } from "../../../model/run-report.ts";
import { callsTo } from "../../../study/calls-to.ts";
import { codeNameOf } from "../../../study/code-names.ts";
import { pathText } from "../../text/names.ts";
import { compact } from "../../text/numbers.ts";
import { callSentence, codeOfCall, decisionSentence, noCallsSentence } from "../../text/sentences.ts";
import { Card, firstOf, MethodLink, Source, Term } from "../parts.tsx";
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
  path,
}: MethodProps & { index: number; pc: number | undefined; path: string | undefined }): JSX.Element {
  const { kind, requested, calls, compileCycles, cycles } = method.compilations[index];
  const isExact = calls.some((call) => call.path.join("-") === path);
  const isChosen = (call: CallReport): boolean => (isExact ? call.path.join("-") === path : call.path[0] === pc);
  const [shown, more] = firstOf("tree", calls, CALLS_SHOWN, calls.findIndex(isChosen));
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
          <li
            key={call}
            class={isChosen(call) ? `chosen${isExact ? " exact" : ""}` : undefined}
            style={{ "--depth": call.path.length - 1 }}
          >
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
  const [shown, more] = firstOf("callers", rows, CALLERS_SHOWN);
  if (rows.length === 0) return null;
  return (
    <Card title="Calls to it" aside="in all of each caller's code">
      <ul class="tree">
        {shown.map((made) => {
          const { outermost, compilations, call, outcome } = made;
          return (
            <li key={call}>
              <span class={`sign ${outcome}`} role="img" aria-label={outcome}>
                {SIGNS[outcome]}
              </span>
              <div>
                <div class="line">
                  <MethodLink run={run} method={outermost.method} code={compilations[0]} path={call.path} />
                  <span class="aside code">{codeOfCall(made)}</span>
                  <span class="source">{pathText(call.path)}</span>
                  <Source of={call} />
                </div>
                <p class="aside">{callSentence(run.names, made)}</p>
              </div>
            </li>
          );
        })}
      </ul>
      {more}
    </Card>
  );
}
