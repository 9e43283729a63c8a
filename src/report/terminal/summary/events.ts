// What moved a method between tiers against the usual climb. Events that read the same are folded into one row.

import type { JitEvent } from "../../../model/events.ts";
import { DEOPTIMIZATION_REASONS, REFUSAL_REASONS } from "../../../model/reasons.ts";
import type { EventOf } from "../../../model/run-report.ts";
import { pathText, sourceText } from "../../text/names.ts";
import { compact, counted, grouped } from "../../text/numbers.ts";
import { andMore, type Column, indented, type Lines, SOURCE_COLUMN, section, table, wrap } from "../layout.ts";
import type { RunView } from "../run-view.ts";

const ROWS_SHOWN = 5;

const CAUSE: Column = { title: "cause", holds: "prose" };

export function deoptimizations(view: RunView): Lines {
  const { paint } = view;
  const events = view.events("deoptimization");
  const lines = eventTable(view, "Deoptimizations", events, [{ title: "path" }, SOURCE_COLUMN, CAUSE], (event) => [
    pathText(event.path),
    sourceText(event),
    `${event.reason}: ${failure(view, event)}`,
  ]);
  if (!events.some(({ recorded }) => recorded === false)) return lines;
  const note = "A lost receiver is one that no cache recorded, so the same guard can be compiled, and fail, again.";
  return [...lines, ...indented(wrap(paint("faint", note)))];
}

function failure({ names, paint }: RunView, { reason, receiver, recorded, frames }: EventOf<"deoptimization">): string {
  if (receiver === undefined) return DEOPTIMIZATION_REASONS[reason];
  const place = frames.length > 1 ? ` in ${names.method(frames[frames.length - 1])}` : "";
  return `met ${names.type(receiver)}${place}, ${recorded ? "now cached" : paint("bad", "receiver lost")}`;
}

export function invalidations(view: RunView): Lines {
  const { names } = view;
  return eventTable(view, "Invalidations", view.events("code-invalidated", "compile-discarded"), [CAUSE], (event) => {
    const change = `${names.method(event.assumption)} a second implementation`;
    return [
      event.type === "code-invalidated"
        ? `loading ${names.type(event.loaded)} gave ${change}`
        : `discarded while compiling: a new class gave ${change}`,
    ];
  });
}

export const osrEntries = (view: RunView): Lines =>
  eventTable(view, "OSR entries", view.events("osr-entry"), [{ title: "loop" }], ({ pc }) => [`at pc ${pc}`]);

export function refusals(view: RunView): Lines {
  const causes = {
    ...REFUSAL_REASONS,
    "too-long": `it has over ${counted(view.report.options.maxMethodCodeUnits, "code unit")}`,
    "class-not-initialized": "it is static, and its class was not yet initialized",
  };
  return eventTable(view, "Refused by the JIT", view.events("compile-refused"), [CAUSE], ({ reason }) => [
    causes[reason],
  ]);
}

/** Shows the most frequent rows, in order of their first time. */
function eventTable<Event extends JitEvent>(
  { names, paint }: RunView,
  title: string,
  events: readonly Event[],
  columns: readonly Column[],
  cellsOf: (event: Event) => Lines,
): Lines {
  const folds = new Map<string, { readonly at: number; readonly cells: Lines; times: number }>();
  for (const event of events) {
    const thread = event.thread === undefined ? "" : names.thread(event.thread);
    const cells = [names.method(event.method), thread, ...cellsOf(event)];
    const fold = folds.get(`${cells}`) ?? { at: event.at, cells, times: 0 };
    folds.set(`${cells}`, fold);
    fold.times++;
  }
  const rows = [...folds.values()]
    .sort((a, b) => b.times - a.times)
    .slice(0, ROWS_SHOWN)
    .sort((a, b) => a.at - b.at)
    .map(({ at, times, cells }) => [compact(at), `${grouped(times)}×`, ...cells]);
  const leading: Column[] = [
    { title: "first at", holds: "number" },
    { holds: "number" },
    { title: "method", holds: "name" },
    { title: "thread", holds: "name", isOptional: true },
  ];
  const body = [...table(paint, [...leading, ...columns], rows), ...andMore(paint, folds.size - ROWS_SHOWN)];
  return section(paint, title, body, events.length > 1 ? `${grouped(events.length)} in all` : "");
}
