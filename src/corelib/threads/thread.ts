// java.lang.Thread, over the scheduler.

import type { Steps } from "../../runtime/threads/steps.ts";
import type { Thread } from "../../runtime/threads/thread.ts";
import type { Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ADVICE } from "../advice.ts";
import { type CoreClasses, methodsOf } from "../declarations.ts";
import { direct, illegalArgument, newString, nonNull, virtual } from "../guest.ts";
import { refusal } from "../jdk/refusals.ts";
import { constantNamed } from "../lang/enum.ts";
import type { ObjectArray } from "../signatures.ts";
import { captureStack, decodeStack, newStackTraceArray } from "../throwables/stack-trace.ts";
import { checkedName, constructors, LOCALS_MAP } from "./construction.ts";
import { currentGroup, currentThread, type GuestThread, isAlive, liveThreads, PRIORITY } from "./guest-thread.ts";
import { createLifeCycle, start } from "./life-cycle.ts";
import { enumerate, threadsOf } from "./thread-group.ts";
import { interrupt, join, sleep, takeInterrupt } from "./waiting.ts";

const callGetSeconds = virtual<bigint>("java.time.Duration", "long getSeconds()");
const callGetNano = virtual<number>("java.time.Duration", "int getNano()");
const newMap = direct("java.util.HashMap", "void <init>()");
const callPut = virtual<Reference>("java.util.HashMap", "Object put(Object, Object)");

/** As `sleep` and `join` take it. The milliseconds are negative if it is. */
function spanOf(vm: Vm, duration: Reference): [milliseconds: bigint, nanoseconds: number] {
  const [seconds, nanoseconds] = [callGetSeconds(vm, duration), callGetNano(vm, duration)];
  return [seconds * 1000n + BigInt(nanoseconds) / 1_000_000n, nanoseconds % 1_000_000];
}

function* sleepFor(vm: Vm, duration: Reference): Steps {
  const [milliseconds, nanoseconds] = spanOf(vm, duration);
  if (milliseconds >= 0n) yield* sleep(vm, milliseconds, nanoseconds);
}

function* joinFor(vm: Vm, thread: GuestThread, duration: Reference): Steps<boolean> {
  const [milliseconds, nanoseconds] = spanOf(vm, duration);
  if (!thread.running) throw vm.exceptions.create("IllegalThreadStateException", "Thread not started");
  // To the other forms of join, zero would mean for ever.
  if (milliseconds > 0n || (milliseconds === 0n && nanoseconds > 0)) yield* join(vm, thread, milliseconds, nanoseconds);
  return !isAlive(thread);
}

function setPriority(vm: Vm, thread: GuestThread, priority: number): void {
  if (priority < PRIORITY.lowest || priority > PRIORITY.highest)
    throw illegalArgument(vm, `Priority out of range: ${priority}`);
  if (thread.group) thread.priority = Math.min(priority, thread.group.maxPriority);
}

function setDaemon(vm: Vm, thread: GuestThread, flag: number): void {
  if (isAlive(thread)) throw vm.exceptions.create("IllegalThreadStateException");
  thread.isDaemon = flag !== 0;
}

function setHandler(_: Vm, thread: GuestThread, handler: Reference): void {
  thread.handler = handler;
}

/** For methods such as `stop`, which only throw on Android, and since JDK 20. */
function withdrawn(vm: Vm): never {
  throw vm.exceptions.create("UnsupportedOperationException");
}

function stateOf(thread: Thread | null): string {
  if (!thread) return "NEW";
  if (thread.hasEnded) return "TERMINATED";
  if (!thread.wait || thread.wait.kind === "class") return "RUNNABLE";
  if (thread.wait.kind === "monitor") return "BLOCKED";
  return thread.deadline < Infinity || thread.wait.kind === "sleep" ? "TIMED_WAITING" : "WAITING";
}

function traceOf(vm: Vm, { running, klass }: GuestThread): ObjectArray {
  const backtrace = running === vm.scheduler.current ? captureStack(vm) : running?.backtrace;
  return newStackTraceArray(vm, backtrace && !running?.hasEnded ? decodeStack(vm, backtrace, klass) : []);
}

function allStackTraces(vm: Vm): Reference {
  // All are taken before the map's code lets another thread run.
  const traces = liveThreads(vm).map((thread) => [thread, traceOf(vm, thread)]);
  const map = newMap(vm);
  for (const [thread, trace] of traces) callPut(vm, map, thread, trace);
  return map;
}

const threadMethods = () =>
  methodsOf<GuestThread>()({
    "static Self currentThread()": currentThread,
    "static boolean holdsLock(Object)": (vm, object) => vm.monitors.holdsLock(nonNull(vm, object)),
    "static void sleep(long)": { inSteps: sleep },
    "static void sleep(long, int)": { inSteps: sleep },
    "static void sleep(java.time.Duration)": { inSteps: sleepFor },
    "static void yield()": { inSteps: (vm) => vm.scheduler.yield() },
    "static void onSpinWait()": { inSteps: (vm) => vm.scheduler.yield() },
    "void start()": start,
    "void run()": `
      .locals 0
      iget-object p0, p0, LSelf;->target:Ljava/lang/Runnable;
      if-eqz p0, :done
      invoke-interface {p0}, Ljava/lang/Runnable;->run()V
      :done
      return-void`,
    "final boolean isAlive()": (_, self) => isAlive(self),
    "final boolean isDaemon()": (_, self) => self.isDaemon,
    "final void setDaemon(boolean)": setDaemon,
    "final boolean isVirtual()": () => false,
    "static Self currentCarrierThread()": currentThread,
    "static Thread$Builder$OfVirtual ofVirtual()": refusal("a virtual thread", ADVICE.virtualThreads),
    "static Self startVirtualThread(Runnable)": refusal("a virtual thread", ADVICE.virtualThreads),
    // Thread.Builder's names for the setters.
    "package void daemon(boolean)": setDaemon,
    "package void priority(int)": setPriority,
    "package void uncaughtExceptionHandler(Thread$UncaughtExceptionHandler)": setHandler,
    "final void stop()": withdrawn,
    "final void suspend()": withdrawn,
    "final void resume()": withdrawn,
    "final void checkAccess()": () => {},
    "protected Object clone()": (vm) => {
      throw vm.exceptions.create("CloneNotSupportedException");
    },
    "ClassLoader getContextClassLoader()": (_, { contextClassLoader }) => contextClassLoader,
    "void setContextClassLoader(ClassLoader)": (_, self, loader) => {
      self.contextClassLoader = loader;
    },
    "final ThreadGroup getThreadGroup()": (_, { group }) => group,
    "final int getPriority()": (_, { priority }) => priority,
    "final void setPriority(int)": setPriority,
    "Thread$State getState()": (vm, self) =>
      constantNamed(vm, vm.classOf("Ljava/lang/Thread$State;"), stateOf(self.running)),
    "final void join()": { inSteps: join },
    "final void join(long)": { inSteps: join },
    "final void join(long, int)": { inSteps: join },
    "final boolean join(java.time.Duration)": { inSteps: joinFor },
    "static int activeCount()": (vm) => threadsOf(vm, currentGroup(vm)).length,
    "static int enumerate(Self[])": (vm, array) => enumerate(vm, threadsOf(vm, currentGroup(vm)), array),
    "void setUncaughtExceptionHandler(Thread$UncaughtExceptionHandler)": setHandler,
    "Thread$UncaughtExceptionHandler getUncaughtExceptionHandler()": (_, { handler, group }) => handler ?? group,
    "static void setDefaultUncaughtExceptionHandler(Thread$UncaughtExceptionHandler)": (vm, handler) => {
      vm.local(createLifeCycle).defaultHandler = handler;
    },
    "static Thread$UncaughtExceptionHandler getDefaultUncaughtExceptionHandler()": (vm) =>
      vm.local(createLifeCycle).defaultHandler,
    "long getId()": (_, { tid }) => BigInt(tid),
    "final long threadId()": (_, { tid }) => BigInt(tid),
    "final String getName()": (vm, { name }) => newString(vm, name),
    "final void setName(String)": (vm, self, name) => {
      self.name = checkedName(vm, name);
      if (self.running) self.running.name = self.name;
    },
    "String toString()": (vm, { name, priority, group }) =>
      newString(vm, `Thread[${name},${priority},${group ? group.name : ""}]`),
    "void interrupt()": interrupt,
    "boolean isInterrupted()": (_, self) => self.isInterrupted,
    "static boolean interrupted()": takeInterrupt,
    // Programs count on this method's own frame coming first, so it is bytecode.
    "StackTraceElement[] getStackTrace()": `
      .locals 1
      invoke-direct {p0}, LSelf;->frames()[Ljava/lang/StackTraceElement;
      move-result-object v0
      return-object v0`,
    "private StackTraceElement[] frames()": traceOf,
    "static java.util.Map getAllStackTraces()": allStackTraces,
  });

/** What the JDK's classes read and write themselves, most of it through Unsafe. */
const JDK_FIELDS = [
  `${LOCALS_MAP} threadLocals`,
  `${LOCALS_MAP} inheritableThreadLocals`,
  "java.security.AccessControlContext inheritedAccessControlContext",
  "long threadLocalRandomSeed",
  "int threadLocalRandomProbe",
  "int threadLocalRandomSecondarySeed",
  `${LOCALS_MAP} terminatingThreadLocals`,
  "ThreadGroup group",
  "ClassLoader contextClassLoader",
  "long tid",
  "Object parkBlocker",
];

export const THREAD: CoreClasses = {
  Thread: () => ({
    implements: ["Runnable"],
    hostFields: {
      name: "",
      running: null,
      isInterrupted: false,
      hasPermit: false,
      isDaemon: false,
      priority: PRIORITY.normal,
      handler: null,
    },
    fields: {
      ...Object.fromEntries(JDK_FIELDS.map((field) => [`package ${field}`, undefined])),
      "private Runnable target": undefined,
      "static final int MIN_PRIORITY": { kind: "int", value: PRIORITY.lowest },
      "static final int NORM_PRIORITY": { kind: "int", value: PRIORITY.normal },
      "static final int MAX_PRIORITY": { kind: "int", value: PRIORITY.highest },
    },
    borrows: /^(?:dumpStack|ofPlatform|(?:set)?(?:inheritable|terminating)?threadLocals)$/i,
    methods: { ...constructors(), ...threadMethods() },
  }),
};
