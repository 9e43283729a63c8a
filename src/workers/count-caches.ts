import type { CensusReport } from "../model/census.ts";
import { InputError } from "../model/errors.ts";
import { POLICY_NAMES } from "../model/policy.ts";
import { type Input, type RunOptions, resolveJitOptions } from "../model/run-options.ts";
import { REPORT_FORMAT } from "../model/run-report.ts";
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
  const tasks = policies.map((policy) => ({
    policy,
    name: resolveJitOptions({ ...options, policy }).policy.name,
    done: 0,
  }));
  const twin = tasks.find(({ name }, index) => tasks.findIndex((task) => task.name === name) < index);
  if (twin) throw new InputError(`two policies are named ${twin.name}`);
  const count = async (task: (typeof tasks)[number], signal: AbortSignal) => {
    const onProgress = (share: number): void => {
      task.done = share;
      controls.onProgress?.(tasks.reduce((sum, { done }) => sum + done, 0) / tasks.length);
    };
    const { census } = await onWorker("census", inputs, { ...options, policy: task.policy }, { signal, onProgress });
    onProgress(1);
    return [task.name, census] as const;
  };
  // The later policies do more work, and the pool ends sooner if that comes first.
  const counted = await inPool(tasks.toReversed(), count, controls);
  return { format: REPORT_FORMAT, policies: Object.fromEntries(counted.reverse()) };
}
