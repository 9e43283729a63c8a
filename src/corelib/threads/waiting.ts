// The ways in which a thread waits, and interruption. Time is the virtual clock's.

import type { Steps } from "../../runtime/threads/steps.ts";
import type { Thread, Wait } from "../../runtime/threads/thread.ts";
import { type GuestObject, type Reference, slotsOf } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { illegalArgument } from "../guest.ts";
import { currentThread, type GuestThread, isAlive } from "./guest-thread.ts";

const NANOSECONDS_IN = { millisecond: 1_000_000n, century: 100n * 365n * 86_400n * 1_000_000_000n };
const ENDED_BY_INTERRUPT = new Set<Wait["kind"] | undefined>(["sleep", "park", "notification", "join"]);

export function nanoTime({ clock, costs }: Vm): bigint {
  clock.readings++;
  return BigInt(Math.floor((clock.now * 1000) / costs.cyclesPerMicrosecond));
}

/** Programs write `Long.MAX_VALUE` for no deadline at all. */
export function deadlineIn({ clock, costs }: Vm, nanoseconds: bigint): number {
  return nanoseconds > NANOSECONDS_IN.century
    ? Infinity
    : clock.now + Math.ceil((Number(nanoseconds) / 1000) * costs.cyclesPerMicrosecond);
}

/** In nanoseconds. */
function checkedSpan(vm: Vm, milliseconds: bigint, nanoseconds: number): bigint {
  if (milliseconds < 0n) throw illegalArgument(vm, "timeout value is negative");
  if (nanoseconds < 0 || nanoseconds > 999_999) throw illegalArgument(vm, "nanosecond timeout value out of range");
  return milliseconds * NANOSECONDS_IN.millisecond + BigInt(nanoseconds);
}

/** A timeout of zero is none. */
const timeout = (vm: Vm, nanoseconds: bigint): number => (nanoseconds === 0n ? Infinity : deadlineIn(vm, nanoseconds));

export function takeInterrupt(vm: Vm): boolean {
  const thread = currentThread(vm);
  const { isInterrupted } = thread;
  thread.isInterrupted = false;
  return isInterrupted;
}

function throwIfInterrupted(vm: Vm, message?: string): void {
  if (takeInterrupt(vm)) throw vm.exceptions.create("InterruptedException", message);
}

export function interrupt(vm: Vm, thread: GuestThread): void {
  const { running } = thread;
  thread.isInterrupted = true;
  if (running && ENDED_BY_INTERRUPT.has(running.wait?.kind)) vm.scheduler.wake(running);
}

export function* sleep(vm: Vm, milliseconds: bigint, nanoseconds = 0): Steps {
  const deadline = deadlineIn(vm, checkedSpan(vm, milliseconds, nanoseconds));
  if (!currentThread(vm).isInterrupted) yield* vm.scheduler.wait({ kind: "sleep" }, deadline);
  throwIfInterrupted(vm);
}

export function checkLocked(vm: Vm, object: GuestObject, operation: string): void {
  if (vm.monitors.holdsLock(object)) return;
  throw vm.exceptions.create("IllegalMonitorStateException", `object not locked by thread before ${operation}()`);
}

export function* wait(vm: Vm, object: GuestObject, milliseconds = 0n, nanoseconds = 0): Steps {
  checkLocked(vm, object, "wait");
  const deadline = timeout(vm, checkedSpan(vm, milliseconds, nanoseconds));
  throwIfInterrupted(vm);
  // A thread that was notified first returns, and keeps its interrupt, or the notification would be lost.
  if (!(yield* vm.monitors.awaiting(object, deadline))) throwIfInterrupted(vm);
}

export function* join(vm: Vm, thread: GuestThread, milliseconds = 0n, nanoseconds = 0): Steps {
  const deadline = timeout(vm, checkedSpan(vm, milliseconds, nanoseconds));
  const { running } = thread;
  while (running && isAlive(thread) && vm.clock.now < deadline) {
    // Java joins by waiting on the thread's object, so a caller that holds its monitor lets go of it.
    if (vm.monitors.holdsLock(thread)) {
      throwIfInterrupted(vm);
      yield* vm.monitors.awaiting(thread, deadline);
      continue;
    }
    throwIfInterrupted(vm);
    running.joiners.push(vm.scheduler.current);
    yield* vm.scheduler.wait({ kind: "join", thread: running }, deadline);
  }
}

function referenceIn(object: Reference, field: string): Reference {
  for (let klass = object?.klass; object && klass; klass = klass.superclass) {
    const found = klass.fields.get(field);
    if (found) return found.read(slotsOf(object)) as Reference;
  }
  return null;
}

/** The locks of java.util.concurrent park a thread with themselves as its blocker. */
function lockHolder(parked: GuestThread): Thread | undefined {
  const blocker = referenceIn(parked, "parkBlocker:Ljava/lang/Object;");
  return (referenceIn(blocker, "exclusiveOwnerThread:Ljava/lang/Thread;") as GuestThread | null)?.running ?? undefined;
}

/** LockSupport's. `time` is a deadline in milliseconds, or else a span of nanoseconds, with zero for no end. */
export function* park(vm: Vm, time: bigint, isDeadline: boolean): Steps {
  const thread = currentThread(vm);
  const span = isDeadline ? time * NANOSECONDS_IN.millisecond - nanoTime(vm) : time;
  const isOver = thread.hasPermit || thread.isInterrupted || span < 0n || (isDeadline && span === 0n);
  if (!isOver) yield* vm.scheduler.wait({ kind: "park", holder: () => lockHolder(thread) }, timeout(vm, span));
  thread.hasPermit = false;
}

export function unpark(vm: Vm, object: Reference): void {
  const thread = object as GuestThread | null;
  if (!thread?.running) return;
  thread.hasPermit = true;
  if (thread.running.wait?.kind === "park") vm.scheduler.wake(thread.running);
}
