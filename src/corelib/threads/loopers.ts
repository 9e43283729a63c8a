// How a Looper waits for a message, and when the main thread serves its Looper without being asked to.
import type { Steps } from "../../runtime/threads/steps.ts";
import type { Thread } from "../../runtime/threads/thread.ts";
import type { GuestObject, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { nonNull } from "../guest.ts";
import { currentThread } from "./guest-thread.ts";
import { ending } from "./life-cycle.ts";
import { deadlineIn, nanoTime } from "./waiting.ts";

const LOOPER = "Landroid/os/Looper;";

const createLoopers = () => ({
  isMainUsed: false,
  /** By queue. */
  waiters: new Map<GuestObject, Thread>(),
  signalled: new WeakSet<GuestObject>(),
});

/** `until` is in nanoseconds. Gives false if no thread has work left. An interrupt does not end this wait. */
export function* awaitSignal(vm: Vm, object: Reference, until: bigint): Steps<number> {
  const [queue, { waiters, signalled }] = [nonNull(vm, object), vm.local(createLoopers)];
  if (signalled.delete(queue)) return 1;
  waiters.set(queue, vm.scheduler.current);
  const isAtRest = yield* vm.scheduler.waitOrRest({ kind: "message" }, deadlineIn(vm, until - nanoTime(vm)));
  waiters.delete(queue);
  return Number(!isAtRest);
}

export function signal(vm: Vm, object: Reference): void {
  const [queue, { waiters, signalled }] = [nonNull(vm, object), vm.local(createLoopers)];
  const waiter = waiters.get(queue);
  if (waiter) vm.scheduler.wake(waiter);
  else signalled.add(queue);
}

export function useMainLooper(vm: Vm): void {
  const { scheduler } = vm;
  vm.local(createLoopers).isMainUsed = true;
  if (scheduler.main.wait?.kind === "other-threads") scheduler.wake(scheduler.main);
}

/** For the time between two calls of an entry. */
export function deliverDueMessages(vm: Vm): void {
  if (vm.local(createLoopers).isMainUsed) vm.scheduler.runOnMain(vm.calling(vm.methodOf(LOOPER, "deliverDue()V")));
}

/**
 * After `main` returns, its thread delivers messages, as in an app. If the main Looper is unused it ends, as in Java.
 */
export function* loopAfterMain(vm: Vm): Steps {
  const [loopers, { scheduler }] = [vm.local(createLoopers), vm];
  if (!loopers.isMainUsed && scheduler.live.size > 1) {
    const thread = currentThread(vm);
    const { group, handler, threadLocals } = thread;
    yield* ending(vm, thread);
    yield* scheduler.waitForUserThreads(() => loopers.isMainUsed);
    if (!loopers.isMainUsed) return;
    // Another thread was the first to ask for the main Looper, so the main thread comes back.
    scheduler.main.hasEnded = false;
    Object.assign(thread, { group, handler, threadLocals });
  }
  if (loopers.isMainUsed) yield* vm.calling(vm.methodOf(LOOPER, "loopUntilRest()V"));
}
