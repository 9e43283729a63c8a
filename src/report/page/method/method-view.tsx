// All that the JIT did to one method, and why.

import type { JSX } from "preact";
import type { MethodReport } from "../../../model/run-report.ts";
import { concerns } from "../../text/findings.ts";
import { printable } from "../../text/names.ts";
import { compact, counted, share } from "../../text/numbers.ts";
import { compilationLabel } from "../../text/sentences.ts";
import { Findings } from "../findings.tsx";
import { Card, Source } from "../parts.tsx";
import { amend, numberOf, type Route } from "../route.ts";
import type { Run } from "../run.ts";
import { Caches } from "./caches.tsx";
import { Code } from "./code.tsx";
import { History } from "./history.tsx";
import { Callers, InlineTree } from "./inline-tree.tsx";

export interface MethodProps {
  run: Run;
  method: MethodReport;
}

export function MethodView({ run, method, route }: MethodProps & { route: Route }): JSX.Element {
  const { compilations, cycles } = method;
  const busiest = compilations.reduce(
    (best, { cycles: spent }, index) => (spent >= compilations[best].cycles ? index : best),
    0,
  );
  const asked = numberOf(route.code) ?? busiest;
  const code = compilations[asked] ? asked : busiest;
  const isNative = method.codeUnits === 0;
  const pc = numberOf(route.pc);
  const choosePc = (chosen: number): void => amend({ pc: chosen === pc ? "" : `${chosen}`, path: "" });
  const findings = run.report.findings?.filter((finding) => concerns(finding, method.method)) ?? [];
  return (
    <>
      <div class="heading">
        <h1>{run.names.method(method.method)}</h1>
        <p class="aside">
          <Source of={method} /> {method.source?.line && "· "}
          {isNative ? "native" : counted(method.codeUnits, "code unit")} · {compact(cycles.total)} cycles,{" "}
          {share(cycles.total, run.busyCycles)} of the run · <span class="name">{printable(method.method)}</span>
        </p>
      </div>
      <History run={run} method={method} />
      {findings.length > 0 && (
        <Card title="Findings">
          <Findings run={run} findings={findings} />
        </Card>
      )}
      {compilations.length > 0 && (
        <fieldset class="tabs" aria-label="Compilation">
          {compilations.map((_, index) => (
            <button key={index} type="button" aria-pressed={index === code} onClick={() => amend({ code: `${index}` })}>
              {compilationLabel(method, index)}
            </button>
          ))}
        </fieldset>
      )}
      {!isNative && <Code run={run} method={method} compilation={compilations[code]} pc={pc} choosePc={choosePc} />}
      <div class="pair">
        {compilations.length > 0 && <InlineTree run={run} method={method} index={code} pc={pc} path={route.path} />}
        <Caches run={run} method={method} pc={pc} />
      </div>
      <Callers run={run} method={method} />
    </>
  );
}
