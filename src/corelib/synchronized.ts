// What Java's `synchronized` does, for the core's own methods.
import { andThen, type Eventual, isSteps, type Steps } from "../runtime/threads/steps.ts";
import type { GuestObject } from "../runtime/values.ts";
import type { Vm } from "../runtime/vm.ts";
import type { Methods } from "./declarations.ts";

/** Does the work while holding the object's monitor. That takes no steps if the monitor is free and the work takes none. */
export function synchronizedOn<Result>(vm: Vm, object: GuestObject, work: () => Eventual<Result>): Eventual<Result> {
  if (vm.monitors.tryLock(object)) return workAndUnlock(vm, object, work);
  return andThen(vm.monitors.locking(object), () => workAndUnlock(vm, object, work));
}

function workAndUnlock<Result>(vm: Vm, object: GuestObject, work: () => Eventual<Result>): Eventual<Result> {
  let result: Eventual<Result> | undefined;
  try {
    result = work();
    return isSteps(result) ? unlockingAfter(vm, object, result) : result;
  } finally {
    if (!isSteps(result)) vm.monitors.unlock(object);
  }
}

function* unlockingAfter<Result>(vm: Vm, object: GuestObject, steps: Steps<Result>): Steps<Result> {
  try {
    return yield* steps;
  } finally {
    vm.monitors.unlock(object);
  }
}

/** The body must have one local at most, and return only on its last line. */
function synchronizedSmali(body: string): string {
  const [, ...lines] = body.trim().split("\n");
  return `
    .locals 1
    monitor-enter p0
    :locked
    ${lines.slice(0, -1).join("\n")}
    :unlocking
    monitor-exit p0
    ${lines.at(-1)}
    :failed
    move-exception v0
    monitor-exit p0
    throw v0
    .catchall {:locked .. :unlocking} :failed`;
}

function synchronizedBody(body: Methods[string]): Methods[string] {
  if (typeof body === "string") return synchronizedSmali(body);
  const native = body && "inSteps" in body ? body.inSteps : body;
  if (typeof native !== "function") throw new TypeError("only smali, plain natives and steps can be synchronized");
  const locking = (vm: Vm, self: never, ...values: never[]) =>
    synchronizedOn(vm, self, () => native(vm, self, ...values));
  if (native !== body) return { inSteps: locking };
  // No other thread runs during a plain native. So if the monitor is free, there is no need to take it.
  return { inSteps: locking, uncontended: body };
}

/** Has each of these instance methods hold its receiver's monitor. */
export const allSynchronized = (table: Methods): Methods =>
  Object.fromEntries(Object.entries(table).map(([signature, body]) => [signature, synchronizedBody(body)]));
