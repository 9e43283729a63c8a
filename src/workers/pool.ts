import { availableParallelism } from "node:os";
import { InputError } from "../model/errors.ts";

export interface PoolControls {
  /** How many Workers run at once. By default, one for each core. */
  readonly jobs?: number;
  /** Stops the work, which still gives its results so far. */
  readonly signal?: AbortSignal;
}

/** Results are in the order of the tasks. A failure stops the rest, and the earliest task's is the one thrown. */
export async function inPool<Task, Result>(
  tasks: readonly Task[],
  work: (task: Task, signal: AbortSignal) => Promise<Result>,
  { jobs = availableParallelism(), signal }: PoolControls,
): Promise<Result[]> {
  if (!Number.isInteger(jobs) || jobs < 1) throw new InputError("jobs must be a whole number from 1");
  const failure = new AbortController();
  const stop = signal ? AbortSignal.any([signal, failure.signal]) : failure.signal;
  const started: Promise<Result>[] = [];
  const serve = async (): Promise<void> => {
    while (started.length < tasks.length && (started.length === 0 || !stop.aborted)) {
      const result = work(tasks[started.length], stop);
      started.push(result);
      await result.catch(() => failure.abort());
    }
  };
  await Promise.all(Array.from({ length: Math.min(jobs, tasks.length) }, serve));
  return Promise.all(started);
}
