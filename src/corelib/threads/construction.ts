// Thread's constructors. A new thread takes after the one that makes it.
import type { Steps } from "../../runtime/threads/steps.ts";
import type { GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { methodsOf } from "../declarations.ts";
import { methodFinder, newString, nonNull } from "../guest.ts";
import { currentGroup, currentThread, type GuestThread, type ThreadGroup } from "./guest-thread.ts";

export const LOCALS_MAP = "ThreadLocal$ThreadLocalMap";

/** A flag that the JDK's Thread.Builder passes. */
const NO_INHERITED_LOCALS = 4;

const findInherit = methodFinder("ThreadLocal", `static ${LOCALS_MAP} createInheritedMap(${LOCALS_MAP})`);

const createCounts = () => ({ lastId: 1, unnamed: 0 });

const nextName = (vm: Vm): string => `Thread-${vm.local(createCounts).unnamed++}`;

export const checkedName = (vm: Vm, name: GuestString | null): string => nonNull(vm, name, "name cannot be null").value;

/** Every thread has the same depth of stack, so the size that is asked for is ignored, as Java allows. */
function* construct(
  vm: Vm,
  thread: GuestThread,
  chosenGroup: Reference = null,
  target: Reference = null,
  name?: GuestString | null,
  _stackSize = 0n,
  inheritsLocals = 1,
): Steps {
  const { priority, isDaemon, contextClassLoader, inheritableThreadLocals } = currentThread(vm);
  const group = (chosenGroup as ThreadGroup | null) ?? currentGroup(vm);
  thread.name = name === undefined ? nextName(vm) : checkedName(vm, name);
  thread.tid = ++vm.local(createCounts).lastId;
  thread.priority = Math.min(priority, group.maxPriority);
  Object.assign(thread, { target, isDaemon, group, contextClassLoader });
  if (inheritsLocals && inheritableThreadLocals)
    thread.inheritableThreadLocals = (yield* vm.calling(vm.local(findInherit), inheritableThreadLocals)) as Reference;
}

const forBuilder = (
  vm: Vm,
  thread: GuestThread,
  group: Reference,
  name: GuestString | null,
  flags: number,
  target: Reference,
): Steps => construct(vm, thread, group, target, name ?? undefined, 0n, flags & NO_INHERITED_LOCALS ? 0 : 1);

export const constructors = () =>
  methodsOf<GuestThread>()({
    "void <init>()": { inSteps: construct },
    "void <init>(Runnable)": { inSteps: (vm, self, target) => construct(vm, self, null, target) },
    "void <init>(Runnable, String)": { inSteps: (vm, self, target, name) => construct(vm, self, null, target, name) },
    "void <init>(String)": { inSteps: (vm, self, name) => construct(vm, self, null, null, name) },
    "void <init>(ThreadGroup, String)": { inSteps: (vm, self, group, name) => construct(vm, self, group, null, name) },
    "void <init>(ThreadGroup, Runnable)": { inSteps: construct },
    "void <init>(ThreadGroup, Runnable, String)": { inSteps: construct },
    "void <init>(ThreadGroup, Runnable, String, long)": { inSteps: construct },
    "void <init>(ThreadGroup, Runnable, String, long, boolean)": { inSteps: construct },
    // Thread.Builder's, which lost its last parameter in JDK 24.
    "package void <init>(ThreadGroup, String, int, Runnable, long)": { inSteps: forBuilder },
    "package void <init>(ThreadGroup, String, int, Runnable, long, java.security.AccessControlContext)": {
      inSteps: forBuilder,
    },
    "package static String genThreadName()": (vm) => newString(vm, nextName(vm)),
  });
