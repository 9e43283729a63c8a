// Every method, searched and sorted.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { MethodReport } from "../../model/run-report.ts";
import { compilationsIn } from "../../study/code-names.ts";
import { sortedBy } from "../../study/lists.ts";
import { compact, counted, grouped, share } from "../text/numbers.ts";
import { causeOf } from "../text/warmth.ts";
import { Card, firstOf, linkTo, MethodLink, Source, Tier, TierBar } from "./parts.tsx";
import { amend, type Route } from "./route.ts";
import type { Run } from "./run.ts";
import { TierLegend } from "./tier-chart.tsx";

const ROWS_SHOWN = 100;

interface Column {
  readonly title: string;
  readonly class: string;
  readonly key: (method: MethodReport, run: Run) => number | string;
  readonly cell?: (method: MethodReport, run: Run) => JSX.Element | string;
}

const lastTier = (method: MethodReport, run: Run) =>
  run.tierAt(run.moments.last, method, run.report.cycles.total) ?? "interpreter";

/** What did the most for its first request. */
function warmedBy(method: MethodReport, run: Run): string {
  const warmth = run.eventsOf(method).find((event) => event.type === "compile-requested")?.warmth;
  return warmth ? causeOf(warmth) : "";
}

const COLUMNS: Readonly<Record<string, Column>> = {
  name: {
    title: "Method",
    class: "clip",
    key: ({ method }, { names }) => names.method(method),
    cell: (method, run) => (
      <>
        <MethodLink run={run} method={method.method} /> <Source of={method} />
      </>
    ),
  },
  origin: { title: "Origin", class: "word optional", key: ({ origin }) => origin },
  cycles: {
    title: "Cycles",
    class: "number",
    key: ({ cycles }) => cycles.total,
    cell: ({ cycles }) => compact(cycles.total),
  },
  share: {
    title: "By tier",
    class: "bar",
    key: ({ cycles }) => cycles.interpreter + cycles.baseline,
    cell: ({ cycles }, run) => (
      <span title={share(cycles.total, run.busyCycles)}>
        <TierBar cycles={cycles} whole={cycles.total} />
      </span>
    ),
  },
  tier: {
    title: "At the end",
    class: "word wide optional",
    key: lastTier,
    cell: (method, run) => <Tier tier={lastTier(method, run)} />,
  },
  warmth: {
    title: "Warmed by",
    class: "word wide optional",
    key: warmedBy,
    cell: (method, run) => <span>{warmedBy(method, run)}</span>,
  },
  size: { title: "Units", class: "number optional", key: ({ codeUnits }) => codeUnits },
  compilations: { title: "Compiled", class: "number optional", key: (method) => compilationsIn([method]).length },
  caches: { title: "Caches", class: "number optional", key: ({ inlineCaches }) => inlineCaches.length },
  deoptimizations: {
    title: "Deopts",
    class: "number optional",
    key: (method, run) => run.deoptimizationsOf(method).length,
  },
};

export function MethodTable({ runs, run, route }: { runs: readonly Run[]; run: Run; route: Route }): JSX.Element {
  const sort = Object.hasOwn(COLUMNS, route.sort?.replace(/^-/, "") ?? "") ? (route.sort as string) : "-cycles";
  const [sorted, isDescending] = [sort.replace(/^-/, ""), sort[0] === "-"];
  const methods = useMemo(
    // Until the reader sorts them, the best matches come first.
    () =>
      route.sort
        ? sortedBy(run.search(route.q), (method) => COLUMNS[sorted].key(method, run), isDescending)
        : run.search(route.q),
    [run, route.q, route.sort],
  );
  const [shown, more] = firstOf("methods", methods, ROWS_SHOWN);
  const sortBy = (name: string): void => {
    const startsDescending = !/clip|word/.test(COLUMNS[name].class);
    amend({ sort: `${(name === sorted ? !isDescending : startsDescending) ? "-" : ""}${name}` });
  };
  const count =
    methods.length < run.methods.length
      ? `${grouped(methods.length)} of ${grouped(run.methods.length)}`
      : counted(methods.length, "method");
  return (
    <Card title="Methods" aside={count}>
      <TierLegend cycles={run.report.cycles} />
      <table class="fixed lined">
        <thead>
          <tr>
            {Object.entries(COLUMNS).map(([name, column]) => (
              <th
                key={name}
                class={column.class}
                aria-sort={name === sorted ? (isDescending ? "descending" : "ascending") : undefined}
              >
                <button type="button" onClick={() => sortBy(name)}>
                  {column.title}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((method) => (
            <tr key={method.method}>
              {Object.entries(COLUMNS).map(([name, column]) => (
                <td key={name} class={column.class}>
                  {(column.cell ?? column.key)(method, run) || <span class="aside">0</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {methods.length === 0 && <p class="empty">No method matches{runs.length > 1 && " in this run"}.</p>}
      {more}
      {route.q && <InOtherRuns runs={runs} run={run} query={route.q} />}
    </Card>
  );
}

/** The matches that this run lacks. */
function InOtherRuns({ runs, run, query }: { runs: readonly Run[]; run: Run; query: string }): JSX.Element {
  const rows = runs.flatMap((other) => {
    const found = other.search(query).filter(({ method }) => !run.method(method));
    return found.length > 0 ? { other, found } : [];
  });
  return (
    <>
      {rows.map(({ other, found }) => (
        <p class="line elsewhere" key={other}>
          <a href={linkTo(other, { view: "methods", q: query })}>
            {counted(found.length, "other")} in {other.label}
          </a>
          <MethodLink run={other} method={found[0].method} />
        </p>
      ))}
    </>
  );
}
