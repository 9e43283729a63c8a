// What passes between a job's Worker and the thread that started it.
import type { CacheCandidate } from "../model/policy.ts";
import type { Input, RunOptions } from "../model/run-options.ts";
import type { JobName } from "./jobs.ts";

/** The elements of `WorkerRequest.shared`. */
export const STOP = 0;
export const ANSWER = 1;
export const Answer = { pending: 0, no: 1, yes: 2 } as const;

export interface RunControls {
  /** With `inherit`, a run without the option `stdin` reads this process's. Every such run gets it from its start. */
  readonly input?: "empty" | "inherit";
  /** With `inherit`, the program prints straight to this process's stdout and stderr. */
  readonly output?: "capture" | "inherit";
  /** For a terminal: a long run keeps a line of progress on stderr, below what it has printed. */
  readonly showsProgress?: boolean;
  /** Stops the run, which still gives its report so far. */
  readonly signal?: AbortSignal;
  /** Called now and then with the virtual time. */
  readonly onProgress?: (cycles: number) => void;
}

export interface WorkerRequest {
  readonly job: JobName;
  readonly inputs: readonly Input[];
  readonly options: RunOptions;
  /**
   * If set, the Worker asks for each chunk of standard input, waits for ANSWER, and then reads it from its message
   * port.
   */
  readonly inheritsInput: boolean;
  readonly capturesOutput: boolean;
  readonly showsProgress: boolean;
  /**
   * Set if the policy has `selects`. A function cannot be sent to a Worker, so the Worker asks, and waits for ANSWER.
   */
  readonly asksToSelect: boolean;
  /** The job stops soon after STOP is set. */
  readonly shared: Int32Array;
}

export interface Captured {
  /** Empty if the output was not captured. */
  readonly stdout: string;
  readonly stderr: string;
}

export type WorkerMessage =
  | { readonly kind: "progress"; readonly done: number }
  | { readonly kind: "selects"; readonly call: CacheCandidate }
  | { readonly kind: "reads"; readonly chunk: number }
  | { readonly kind: "done"; readonly result: Captured }
  | { readonly kind: "interrupted"; readonly message: string }
  | { readonly kind: "refused"; readonly name: string; readonly message: string };
