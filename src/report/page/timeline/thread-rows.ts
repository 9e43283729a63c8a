// The timeline's rows of who had the core. They never scroll away, so there are few.
import { IDLE, type Turn } from "../../../model/timeline.ts";
import { counted } from "../../text/numbers.ts";
import { busiestThreads } from "../../text/threads.ts";
import type { Run } from "../run.ts";

const MOST_THREAD_ROWS = 6;

export interface ThreadRow {
  readonly label: string;
  readonly colour: string;
  readonly turns: Turn[];
}

/** Main and the busiest threads, in order of starting; then the rest together, and idle. */
export function threadRowsOf({ report, timeline, names }: Run): ThreadRow[] {
  if (!report.threads || !timeline.turns) return [];
  const { list } = timeline.turns;
  const seen = new Set(list.map(({ thread }) => thread));
  const room = report.threads.length > MOST_THREAD_ROWS ? MOST_THREAD_ROWS - 1 : MOST_THREAD_ROWS;
  const workers = busiestThreads(report).filter(({ id }) => id > 0 && seen.has(id));
  const ids = [0, ...workers.slice(0, room - 1).map(({ id }) => id)].sort((a, b) => a - b);
  const rowOf = (label: string, colour = "text"): ThreadRow => ({ label, colour, turns: [] });
  const own = new Map(ids.map((id) => [id, rowOf(names.thread(id))]));
  const [rest, idle] = [rowOf(counted(report.threads.length - ids.length, "other thread")), rowOf("Idle", "runtime")];
  for (const turn of list) (own.get(turn.thread) ?? (turn.thread === IDLE ? idle : rest)).turns.push(turn);
  return [...own.values(), ...[rest, idle].filter(({ turns }) => turns.length > 0)];
}
