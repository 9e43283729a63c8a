// The objects of java.lang.Thread and ThreadGroup, and a thread's tie to the scheduler's.
import type { Thread } from "../../runtime/threads/thread.ts";
import type { GuestObject, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { systemLoader } from "../lang/class-loader.ts";

export const PRIORITY = { lowest: 1, normal: 5, highest: 10 };

export interface GuestThread extends GuestObject {
  name: string;
  tid: number;
  target: Reference;
  /** Null once it has ended. */
  group: ThreadGroup | null;
  /** Null until it is started. */
  running: Thread | null;
  isInterrupted: boolean;
  /** Lets the next park return at once. */
  hasPermit: boolean;
  isDaemon: boolean;
  priority: number;
  handler: Reference;
  contextClassLoader: Reference;
  threadLocals: Reference;
  inheritableThreadLocals: Reference;
}

export interface ThreadGroup extends GuestObject {
  name: string | null;
  parent: ThreadGroup | null;
  /** Null while it has none. */
  subgroups: ThreadGroup[] | null;
  maxPriority: number;
  isDaemon: boolean;
}

export function adopt(parent: ThreadGroup, group: ThreadGroup): void {
  Object.assign(group, { parent, maxPriority: parent.maxPriority, isDaemon: parent.isDaemon });
  parent.subgroups ??= [];
  parent.subgroups.push(group);
}

function createMainGroup(vm: Vm): ThreadGroup {
  const [system, main] = ["system", "main"].map((name) =>
    Object.assign(vm.heap.newObject(vm.classOf("Ljava/lang/ThreadGroup;")) as ThreadGroup, { name }),
  );
  adopt(system, main);
  return main;
}

const createObjects = (): WeakMap<Thread, GuestThread> => new WeakMap();

export function tie(vm: Vm, object: GuestThread, thread: Thread): void {
  object.running = thread;
  vm.local(createObjects).set(thread, object);
}

export function objectOf(vm: Vm, thread: Thread): GuestThread {
  const known = vm.local(createObjects).get(thread);
  if (known) return known;
  // Every other thread was started from its Thread object. The main thread gets one when first asked.
  const main = Object.assign(vm.heap.newObject(vm.classOf("Ljava/lang/Thread;")) as GuestThread, {
    name: thread.name,
    tid: 1,
    group: vm.local(createMainGroup),
    contextClassLoader: systemLoader(vm),
  });
  tie(vm, main, thread);
  return main;
}

export const currentThread = (vm: Vm): GuestThread => objectOf(vm, vm.scheduler.current);

export const currentGroup = (vm: Vm): ThreadGroup => currentThread(vm).group ?? vm.local(createMainGroup);

export const isAlive = ({ running }: GuestThread): boolean => running !== null && !running.hasEnded;

/** In order of starting. */
export const liveThreads = (vm: Vm): GuestThread[] =>
  [...vm.scheduler.live].map((thread) => objectOf(vm, thread)).filter(isAlive);
