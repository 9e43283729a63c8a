import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { compact, counted, share } from "../text/numbers.ts";
import { busiestThreads } from "../text/threads.ts";
import { Card, firstOf } from "./parts.tsx";
import type { Run } from "./run.ts";

const THREADS_SHOWN = 8;

export function ThreadsCard({ run }: { run: Run }): JSX.Element {
  const threads = useMemo(() => busiestThreads(run.report), [run]);
  const [shown, more] = firstOf("threads", threads, THREADS_SHOWN);
  return (
    <Card title="Cycles by thread" aside={`${counted(threads.length, "thread")}, on one core`}>
      <table class="fixed">
        <tbody>
          {shown.map(({ id, isDaemon, cycles }) => (
            <tr key={id}>
              <td class="clip">
                <span class="name">{run.names.thread(id)}</span> {isDaemon && <span class="aside">daemon</span>}
              </td>
              <td class="number narrow">{compact(cycles)}</td>
              <td class="number narrow">{share(cycles, run.busyCycles)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </Card>
  );
}
