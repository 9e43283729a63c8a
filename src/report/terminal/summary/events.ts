// Lists deoptimizations, invalidations, OSR entries and refusals. Events that read the same are folded into one row.
import type { EventReport } from "../../../model/run-report.ts";
import { groupBy } from "../../../study/lists.ts";
import { EVENT_TYPES, rowOf } from "../../text/event-types.ts";
import { pathText, sourceText } from "../../text/names.ts";
import { compact, grouped } from "../../text/numbers.ts";
import { andMore, type Column, indented, type Lines, SOURCE_COLUMN, section, table, wrap } from "../layout.ts";
import type { RunView } from "../run-view.ts";

const ROWS_SHOWN = 5;
const LOST = "receiver lost";
const LOST_NOTE = "A lost receiver is one that no cache recorded, so the same guard can be compiled, and fail, again.";

const COLUMNS: readonly Column[] = [
  { title: "first at", holds: "number" },
  { holds: "number" },
  { title: "method", holds: "name" },
  { title: "thread", holds: "name", isOptional: true },
  { title: "path", isOptional: true },
  SOURCE_COLUMN,
  { title: "cause", holds: "prose" },
];

export function eventListings(view: RunView): Lines[] {
  const byTitle = groupBy(view.report.events, (event) => rowOf(event).listing?.title ?? "");
  const titles = new Set(Object.values(EVENT_TYPES).flatMap(({ listing }) => listing?.title ?? []));
  return [...titles].map((title) => listed(view, title, byTitle.get(title) ?? []));
}

/** Shows the most frequent rows, in order of their first time. */
function listed(view: RunView, title: string, events: readonly EventReport[]): Lines {
  const { names, paint } = view;
  const cellsOf = (event: EventReport): Lines => [
    names.method(event.method),
    event.thread === undefined ? "" : names.thread(event.thread),
    "path" in event ? pathText(event.path) : "",
    sourceText(event),
    rowOf(event).listing?.cause(event, view).replace(LOST, paint("bad", LOST)) ?? "",
  ];
  const folds = [...groupBy(events, (event) => `${cellsOf(event)}`).values()];
  const rows = folds
    .sort((a, b) => b.length - a.length)
    .slice(0, ROWS_SHOWN)
    .sort(([a], [b]) => a.at - b.at)
    .map((alike) => [compact(alike[0].at), `${grouped(alike.length)}×`, ...cellsOf(alike[0])]);
  const body = [...table(paint, COLUMNS, rows), ...andMore(paint, folds.length - ROWS_SHOWN)];
  const hasLoss = events.some((event) => "recorded" in event && event.recorded === false);
  return [
    ...section(paint, title, body, events.length > 1 ? `${grouped(events.length)} in all` : ""),
    ...(hasLoss ? indented(wrap(paint("faint", LOST_NOTE))) : []),
  ];
}
