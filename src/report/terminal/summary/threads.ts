import { compact, counted, share } from "../../text/numbers.ts";
import { busiestThreads } from "../../text/threads.ts";
import { andMore, bar, type Column, type Lines, section, table } from "../layout.ts";
import type { RunView } from "../run-view.ts";

const THREADS_SHOWN = 8;
const BAR_WIDTH = 24;
const COLUMNS: readonly Column[] = [
  { holds: "name" },
  { isOptional: true },
  { holds: "number" },
  { holds: "number" },
  {},
];

export function cyclesByThread({ report, names, paint, busyCycles }: RunView): Lines {
  const threads = busiestThreads(report);
  const rows = threads
    .slice(0, THREADS_SHOWN)
    .map(({ id, isDaemon, cycles }) => [
      names.thread(id),
      isDaemon ? paint("faint", "daemon") : "",
      compact(cycles),
      share(cycles, busyCycles),
      paint("accent", bar(cycles, busyCycles, BAR_WIDTH)),
    ]);
  const body = [...table(paint, COLUMNS, rows), ...andMore(paint, threads.length - THREADS_SHOWN)];
  return section(paint, "Cycles by thread", body, `${counted(threads.length, "thread")}, on one core`);
}
