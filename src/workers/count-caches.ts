import { availableParallelism } from "node:os";
import type { CensusReport } from "../model/census.ts";
import { InputError } from "../model/errors.ts";
import { POLICY_NAMES, type Policy } from "../model/policy.ts";
import { type Input, type RunOptions, resolveJitOptions } from "../model/run-options.ts";
import { REPORT_FORMAT } from "../model/run-report.ts";
import type { CensusRequest } from "../study/census.ts";
import { sumBy } from "../study/lists.ts";
import { onWorker } from "./on-worker.ts";
import { inPool, type PoolControls } from "./pool.ts";

export interface CensusOptions
  extends Pick<RunOptions, "libraries" | "inlineMaxCodeUnits" | "baselineInlineMaxCodeUnits" | "inlineCacheSlots"> {
  /** By default, the built-in ones. */
  readonly policies?: readonly RunOptions["policy"][];
}

export interface CensusControls extends PoolControls {
  /** Called now and then with the share of the work that is done. */
  readonly onProgress?: (share: number) => void;
}

/** Counts the caches that each policy would give every method of the inputs. Nothing is run. */
export async function countCaches(
  inputs: readonly Input[],
  { policies = POLICY_NAMES, ...options }: CensusOptions = {},
  controls: CensusControls = {},
): Promise<CensusReport> {
  const tasks = policies.map((policy) => ({ policy, rules: resolveJitOptions({ ...options, policy }).policy }));
  const names = tasks.map(({ rules }) => rules.name);
  const twin = names.find((name, index) => names.indexOf(name) < index);
  if (twin !== undefined) throw new InputError(`two policies are named ${twin}`);
  const batches = shareOut(tasks, controls.jobs ?? availableParallelism());
  const count = async (batch: Batch, signal: AbortSignal) => {
    const onProgress = (done: number): void => {
      batch.done = done;
      controls.onProgress?.(sumBy(batches, (each) => each.done) / tasks.length);
    };
    const [policy, ...laterPolicies] = batch.tasks.map((task) => task.policy);
    const request: CensusRequest = { ...options, policy, laterPolicies };
    const { census, laterCensuses } = await onWorker("census", inputs, request, { signal, onProgress });
    onProgress(batch.tasks.length);
    return [census, ...laterCensuses].map((each, index) => [batch.tasks[index].rules.name, each] as const);
  };
  const counted = (await inPool(batches, count, controls)).flat();
  counted.sort(([a], [b]) => names.indexOf(a) - names.indexOf(b));
  return { format: REPORT_FORMAT, policies: Object.fromEntries(counted) };
}

interface Task {
  readonly policy: RunOptions["policy"];
  readonly rules: Policy;
}

/** The policies that one Worker counts in turn, and how many of them are done. */
interface Batch {
  readonly tasks: Task[];
  done: number;
}

/** Roughly how long a policy takes to count, next to the others. */
function effortOf({ rules }: Task): number {
  if (rules.baselineOptimizes) return rules.baselineInlineMaxCodeUnits === null ? 8 : 6;
  return rules.caches === "every-call" ? 1 : 3;
}

/** Gives each policy, the slowest first, to the Worker that has the least to do. */
function shareOut(tasks: readonly Task[], workers: number): Batch[] {
  const batches: Batch[] = [];
  for (const task of tasks.toSorted((a, b) => effortOf(b) - effortOf(a))) {
    // Only a Worker's first policy can ask this thread for the answers of its `selects`.
    const startsBatch = batches.length === 0 || batches.length < workers || task.rules.selects;
    if (startsBatch) batches.push({ tasks: [task], done: 0 });
    else batches.toSorted((a, b) => sumBy(a.tasks, effortOf) - sumBy(b.tasks, effortOf))[0].tasks.push(task);
  }
  return batches;
}
