import type { JSX } from "preact";
import type { Finding } from "../../model/findings.ts";

import { arrivalsAt, doubtAbout, insteadOfFindings, OUT_OF_REACH, PROOF_CAVEAT, worthOf } from "../text/findings.ts";
import { printable } from "../text/names.ts";
import { share } from "../text/numbers.ts";
import { firstOf, MethodLink, Source, Term } from "./parts.tsx";
import type { Run } from "./run.ts";

const FINDINGS_SHOWN = 5;
const CONTEXTS_SHOWN = 6;
const RECEIVERS_SHOWN = 8;

export function Findings({ run, findings }: { run: Run; findings: readonly Finding[] }): JSX.Element {
  const own = findings.filter(({ isOutOfReach }) => !isOutOfReach);
  const others = findings.filter(({ isOutOfReach }) => isOutOfReach);
  return (
    <>
      {own.length > 0 ? (
        <List run={run} findings={own} />
      ) : (
        <p class="empty">None. {insteadOfFindings(run.report, run.names)}</p>
      )}
      {own.some(({ proof }) => proof) && <p class="aside">{PROOF_CAVEAT}</p>}
      {others.length > 0 && <h3>{OUT_OF_REACH}</h3>}
      {others.length > 0 && <List run={run} findings={others} />}
    </>
  );
}

function List({ run, findings }: { run: Run; findings: readonly Finding[] }): JSX.Element {
  const [shown, more] = firstOf(findings[0].isOutOfReach ? "others" : "findings", findings, FINDINGS_SHOWN);

  return (
    <>
      <ol class="findings">
        {shown.map((finding) => (
          <li key={finding}>
            <div class="stake">
              <strong>{share(finding.proof?.cyclesSaved ?? finding.cyclesAtStake, run.busyCycles)}</strong>
              <span class="aside">{finding.proof ? "saved" : "at stake"}</span>
            </div>
            <div>
              <div class="line">
                <Term run={run} term={finding.kind} />
                <MethodLink run={run} method={finding.method} path={finding.path} />
                <Source of={finding} />
              </div>
              <p>{printable(finding.message)}</p>
              <Evidence run={run} finding={finding} />
              {!finding.isOutOfReach && (
                <p class="advice">
                  <b>Try</b> {printable(finding.advice)}
                </p>
              )}
              <p class="aside">
                {worthOf(finding, run.busyCycles)}. {doubtAbout(finding)}
              </p>
            </div>
          </li>
        ))}
      </ol>
      {more}
    </>
  );
}

function Evidence({ run, finding }: { run: Run; finding: Finding }): JSX.Element {
  const arrivals = arrivalsAt(finding);
  return (
    <table class="contexts">
      <tbody>
        {arrivals.slice(0, CONTEXTS_SHOWN).map(({ from, shares }) => (
          <tr key={from}>
            {from && (
              <td>
                from <MethodLink run={run} method={from.method} path={[from.pc]} /> <Source of={from} />
              </td>
            )}
            <td>
              <div class="chips">
                {shares.slice(0, RECEIVERS_SHOWN).map(([receiver, part]) => (
                  <span class="chip" key={receiver}>
                    {run.names.type(receiver)} <span class="aside">{part}</span>
                  </span>
                ))}
                {shares.length > RECEIVERS_SHOWN && (
                  <span class="aside">and {shares.length - RECEIVERS_SHOWN} more</span>
                )}
              </div>
            </td>
          </tr>
        ))}
        {arrivals.length > CONTEXTS_SHOWN && (
          <tr>
            <td>and from more callers</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
