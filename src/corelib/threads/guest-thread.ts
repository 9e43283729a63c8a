// The object of java.lang.Thread, and its tie to the scheduler's thread.
import type { Thread } from "../../runtime/threads/thread.ts";
import type { GuestObject, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";

export interface GuestThread extends GuestObject {
  name: string;
  tid: number;
  target: Reference;
  group: Reference;
  /** Null until it is started. */
  running: Thread | null;
  isInterrupted: boolean;
  /** Lets the next park return at once. */
  hasPermit: boolean;
  isDaemon: boolean;
  priority: number;
  handler: Reference;
  contextLoader: Reference;
}

export const THREAD_TYPE = "Ljava/lang/Thread;";

const createObjects = (): WeakMap<Thread, GuestThread> => new WeakMap();

export function tie(vm: Vm, object: GuestThread, thread: Thread): void {
  object.running = thread;
  vm.local(createObjects).set(thread, object);
}

export function objectOf(vm: Vm, thread: Thread): GuestThread {
  const known = vm.local(createObjects).get(thread);
  if (known) return known;
  // Only the main thread has started without one.
  const main = Object.assign(vm.heap.newObject(vm.classOf(THREAD_TYPE)) as GuestThread, { name: thread.name, tid: 1 });
  tie(vm, main, thread);
  return main;
}

export const currentThread = (vm: Vm): GuestThread => objectOf(vm, vm.scheduler.current);

export const isAlive = ({ running }: GuestThread): boolean => running !== null && !running.hasEnded;
