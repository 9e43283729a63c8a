// The decisions in which two runs differ.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ComparisonReport, Difference } from "../../model/comparison.ts";
import { differencesBetween, NO_SUCH_CALL } from "../../study/compare/differences.ts";
import { namesIn, outcomeText } from "../text/comparison-columns.ts";
import { pathText } from "../text/names.ts";
import { counted } from "../text/numbers.ts";
import { compilationLabel } from "../text/sentences.ts";
import { Card, firstOf, linkTo, Source } from "./parts.tsx";
import { amend, atCall, type Route } from "./route.ts";
import type { Run } from "./run.ts";

const DIFFERENCES_SHOWN = 25;

export interface CompareProps {
  runs: readonly Run[];
  comparison: ComparisonReport;
  route: Route;
}

export function Differences({ runs, comparison, route }: CompareProps): JSX.Element {
  const usual = (comparison.partings.find(({ differences }) => differences > 0) ?? comparison.partings[0]).runs;
  const pair = usual.map((index, side) => runs[Number(route.pair?.split("-")[side])] ?? runs[index]);
  const differences = useMemo(() => differencesBetween(pair[0].report, pair[1].report), pair);
  const [shown, more] = firstOf("differences", differences, DIFFERENCES_SHOWN);
  const choose = (side: number, index: string): void =>
    amend({ pair: pair.map((run, each) => (each === side ? index : run.index)).join("-") });
  return (
    <Card title="Decisions that differ" aside={`${counted(differences.length, "decision")}, earliest first`}>
      <div class="scrolls">
        <table class="lined differences">
          <thead>
            <tr>
              <th class="number">at</th>
              <th>method</th>
              <th>about</th>
              {pair.map((run, side) => (
                <th key={side}>
                  <select
                    aria-label={side === 0 ? "First run" : "Second run"}
                    value={run.index}
                    onChange={({ currentTarget }) => choose(side, currentTarget.value)}
                  >
                    {runs.map(({ index, label }) => (
                      <option key={index} value={index}>
                        {label}
                      </option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((difference) => (
              <DifferenceRow key={difference} pair={pair} difference={difference} />
            ))}
          </tbody>
        </table>
      </div>
      {differences.length === 0 && <p class="empty">These two decided everything alike.</p>}
      {more}
    </Card>
  );
}

function DifferenceRow({ pair, difference }: { pair: readonly Run[]; difference: Difference }): JSX.Element {
  const { at, method, subject, path, secondPath = path, callee, secondCallee, compilations } = difference;
  const names = namesIn(difference);
  return (
    <tr>
      <td class="number aside">{pair[0].time(at)}</td>
      <td>
        <span class="name">{names.method(method)}</span>
      </td>
      <td>
        {subject}{" "}
        {path && (
          <span class="name">
            {pathText(path)} {callee && !secondCallee && names.method(callee)}
          </span>
        )}{" "}
        <Source of={difference} />
      </td>
      {pair.map((run, side) => {
        const [report, index] = [run.method(method), compilations?.[side] ?? undefined];
        const hasCall = difference.outcomes[side] !== NO_SUCH_CALL.phrase;
        const place = atCall(hasCall ? [path, secondPath][side] : []);
        const route = { view: "method", method, code: index?.toString(), ...place };
        return (
          <td key={side} class="outcome" data-run={run.label}>
            {report && index !== undefined && <span class="aside code">{compilationLabel(report, index)}</span>}{" "}
            {report ? <a href={linkTo(run, route)}>{outcomeText(difference, side)}</a> : outcomeText(difference, side)}
          </td>
        );
      })}
    </tr>
  );
}
