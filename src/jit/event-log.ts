import { isCausedByRunningCode, type JitEvent, type JitEventBody } from "../model/events.ts";
import type { InlineCache } from "../profiling/inline-cache.ts";
import type { Method } from "../runtime/members.ts";
import type { RuntimeClass } from "../runtime/runtime-class.ts";
import type { Vm } from "../runtime/vm.ts";

/** An app's cold start has some thousands. */
const MAX_EVENTS = 500_000;

export class EventLog {
  /** Events of the main thread get its id only at the end, if the run turns out to have had other threads. */
  readonly events: JitEvent[] = [];

  constructor(private readonly vm: Pick<Vm, "clock" | "scheduler">) {}

  record(method: Method, body: JitEventBody): void {
    const { clock, scheduler } = this.vm;
    const thread = scheduler.current.id;
    const cause = thread > 0 && isCausedByRunningCode(body) && { thread };
    this.events.push({ at: clock.now, method: method.descriptor, ...body, ...cause });
    if (this.events.length === MAX_EVENTS) clock.stopAt(clock.now, `${MAX_EVENTS} recorded events`);
  }

  recordFilledSlot(
    holder: Method,
    { dexPc, classes }: InlineCache<RuntimeClass>,
    by: "baseline" | "deoptimization",
  ): void {
    const slot = classes.length - 1;
    this.record(holder, { type: "cache-updated", dexPc, slot, receiver: classes[slot].descriptor, by });
  }
}
