// The JIT's state at any moment of a finished run, folded from its events.
import { type Draft, produce } from "immer";
import type { CodeKind } from "../model/decisions.ts";
import type { JitEvent } from "../model/events.ts";
import { applyToQueue, type CompileRequest, keyOfRequest } from "./compiler-activity.ts";
import { countUpTo } from "./lists.ts";

export interface MethodMoment {
  /** The code that calls go to. Absent while they go to the interpreter. */
  readonly installed?: CodeKind;
  readonly hasOsrCode?: boolean;
  /** The filled slots, by key. No event tells when the last is overwritten, so it keeps its first class. */
  readonly caches: Readonly<Record<number, readonly string[]>>;
}

export interface Moment {
  /** Of the methods that the JIT has touched. */
  readonly methods: Readonly<Record<string, MethodMoment>>;
  /** In order of arrival. */
  readonly waiting: readonly CompileRequest[];
  readonly compiling?: CompileRequest;
}

/** States share what did not change between them, so keeping one this often costs little. */
const EVENTS_EACH_CHECKPOINT = 1000;

export class Moments {
  private readonly checkpoints: Moment[] = [{ methods: {}, waiting: [] }];

  private end: Moment | undefined;

  constructor(private readonly events: readonly JitEvent[]) {}

  get last(): Moment {
    this.end ??= this.at(Infinity);
    return this.end;
  }

  at(time: number): Moment {
    const { checkpoints } = this;
    const count = countUpTo(this.events, time, ({ at }) => at);
    const wanted = Math.floor(count / EVENTS_EACH_CHECKPOINT);
    while (checkpoints.length <= wanted)
      checkpoints.push(this.folded(checkpoints.length - 1, checkpoints.length * EVENTS_EACH_CHECKPOINT));
    return this.folded(wanted, count);
  }

  private folded(checkpoint: number, end: number): Moment {
    const start = this.checkpoints[checkpoint];
    // The queue is kept in a plain map, outside Immer, which would wrap each request in a proxy on every search.
    const waiting = new Map(start.waiting.map((request) => [keyOfRequest(request), request]));
    return produce(start, (draft) => {
      for (const event of this.events.slice(checkpoint * EVENTS_EACH_CHECKPOINT, end)) {
        applyToQueue(waiting, event);
        apply(draft, event);
      }
      draft.waiting = [...waiting.values()];
    });
  }
}

function apply(moment: Draft<Moment>, event: JitEvent): void {
  const method = (): Draft<MethodMoment> => {
    moment.methods[event.method] ??= { caches: {} };
    return moment.methods[event.method];
  };
  switch (event.type) {
    case "compile-started":
      moment.compiling = { method: event.method, kind: event.kind };
      break;
    case "compile-discarded":
      moment.compiling = undefined;
      break;
    case "code-installed":
      moment.compiling = undefined;
      if (event.kind === "osr") method().hasOsrCode = true;
      else method().installed = event.kind;
      break;
    case "deoptimization":
    case "code-invalidated":
      if (event.uninstalled) method().installed = undefined;
      break;
    case "cache-updated":
      method().caches[event.dexPc] = [...(method().caches[event.dexPc] ?? []), event.receiver];
      break;
  }
}
