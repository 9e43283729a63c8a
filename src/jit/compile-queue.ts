// The one background compiler thread, in virtual time (ART's JitThreadPool).

import { JIT_KINDS, type JitKind } from "../model/decisions.ts";
import type { Policy } from "../model/policy.ts";
import type { Clock } from "../runtime/clock.ts";
import type { Method } from "../runtime/members.ts";

/** A compilation reads the profile when it starts. Its result shows only when it finishes. */
export interface Job {
  readonly cycles: number;
  finish(): void;
}

interface Request {
  readonly method: Method;
  readonly kind: JitKind;
  readonly at: number;
}

export class CompileQueue {
  /** The thread's work so far, the job in progress included. */
  cycles = 0;
  /** Each in order of arrival. An earlier one is served first. */
  private readonly queues = JIT_KINDS.map(() => new Set<Request>());
  /** The methods with a request of each kind that is waiting or in progress. */
  private readonly held = { osr: new Set<Method>(), baseline: new Set<Method>(), optimized: new Set<Method>() };
  private isBusy = false;

  constructor(
    private readonly clock: Clock,
    private readonly order: Policy["queueOrder"],
    private readonly isInstant: boolean,
    /** Gives no job for a request that is dropped. */
    private readonly start: (method: Method, kind: JitKind, at: number) => Job | undefined,
  ) {}

  holds(method: Method, kind: JitKind): boolean {
    return this.held[kind].has(method);
  }

  add(method: Method, kind: JitKind): void {
    this.held[kind].add(method);
    this.queues[this.order === "by-kind" ? JIT_KINDS.indexOf(kind) : 0].add({ method, kind, at: this.clock.now });
    if (!this.isBusy) this.work(this.clock.now);
  }

  private work(freeAt: number): void {
    for (const queue of this.queues) {
      for (const request of queue) {
        const { method, kind, at } = request;
        queue.delete(request);
        const startAt = Math.max(freeAt, at);
        const job = this.start(method, kind, startAt);
        const finish = (): void => {
          this.held[kind].delete(method);
          job?.finish();
        };
        this.cycles += job?.cycles ?? 0;
        if (!job || this.isInstant) {
          finish();
          continue;
        }
        this.isBusy = true;
        this.clock.setAlarm(startAt + job.cycles, () => {
          this.isBusy = false;
          finish();
          this.work(startAt + job.cycles);
        });
        return;
      }
    }
  }
}
