// java.lang.Thread, over the scheduler.

import type { Steps } from "../../runtime/threads/steps.ts";
import type { Thread } from "../../runtime/threads/thread.ts";
import type { GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type CoreClasses, methodsOf } from "../declarations.ts";
import { illegalArgument, newString, nonNull, virtual } from "../guest.ts";
import { systemLoader } from "../lang/class-loader.ts";
import { constantNamed } from "../lang/enum.ts";
import { captureStack, decodeStack, newStackTraceArray } from "../throwables/stack-trace.ts";
import { currentThread, type GuestThread, isAlive } from "./guest-thread.ts";
import { createLifeCycle, start } from "./life-cycle.ts";
import { interrupt, join, sleep, takeInterrupt } from "./waiting.ts";

const [LOWEST_PRIORITY, NORMAL_PRIORITY, HIGHEST_PRIORITY] = [1, 5, 10];

const callGetSeconds = virtual<bigint>("java.time.Duration", "long getSeconds()");
const callGetNano = virtual<number>("java.time.Duration", "int getNano()");

const createCounts = () => ({ lastId: 1, unnamed: 0 });

function construct(vm: Vm, thread: GuestThread, target: Reference = null, name?: GuestString | null): void {
  const counts = vm.local(createCounts);
  const { priority, isDaemon, group, contextLoader } = currentThread(vm);
  const text = name === undefined ? `Thread-${counts.unnamed++}` : nonNull(vm, name, "name cannot be null").value;
  Object.assign(thread, { name: text, tid: ++counts.lastId, target, priority, isDaemon, group, contextLoader });
}

function* sleepFor(vm: Vm, duration: Reference): Steps {
  const [seconds, nanoseconds] = [callGetSeconds(vm, duration), callGetNano(vm, duration)];
  if (seconds >= 0n) yield* sleep(vm, seconds * 1000n + BigInt(nanoseconds) / 1_000_000n, nanoseconds % 1_000_000);
}

function stateOf(thread: Thread | null): string {
  if (!thread) return "NEW";
  if (thread.hasEnded) return "TERMINATED";
  if (!thread.wait || thread.wait.kind === "class") return "RUNNABLE";
  if (thread.wait.kind === "monitor") return "BLOCKED";
  return thread.deadline < Infinity || thread.wait.kind === "sleep" ? "TIMED_WAITING" : "WAITING";
}

function backtraceOf(vm: Vm, { running }: GuestThread): Int32Array {
  return running === vm.scheduler.current ? captureStack(vm) : (running?.backtrace ?? new Int32Array(0));
}

const threadMethods = () =>
  methodsOf<GuestThread>()({
    "void <init>()": construct,
    "void <init>(Runnable)": construct,
    "void <init>(Runnable, String)": construct,
    "void <init>(String)": (vm, self, name) => construct(vm, self, null, name),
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
    "final void setDaemon(boolean)": (vm, self, flag) => {
      if (isAlive(self)) throw vm.exceptions.create("IllegalThreadStateException");
      self.isDaemon = flag !== 0;
    },
    "final boolean isVirtual()": () => false,
    "static Self currentCarrierThread()": currentThread,
    "ClassLoader getContextClassLoader()": (vm, { contextLoader }) => contextLoader ?? systemLoader(vm),
    "void setContextClassLoader(ClassLoader)": (_, self, loader) => {
      self.contextLoader = loader;
    },
    "final int getPriority()": (_, { priority }) => priority,
    "final void setPriority(int)": (vm, self, priority) => {
      if (priority < LOWEST_PRIORITY || priority > HIGHEST_PRIORITY) {
        throw illegalArgument(vm, `Priority out of range: ${priority}`);
      }
      self.priority = priority;
    },
    "Thread$State getState()": (vm, self) =>
      constantNamed(vm, vm.classOf("Ljava/lang/Thread$State;"), stateOf(self.running)),
    "final void join()": { inSteps: join },
    "final void join(long)": { inSteps: join },
    "final void join(long, int)": { inSteps: join },
    "static int activeCount()": (vm) => [...vm.scheduler.live].filter(({ hasEnded }) => !hasEnded).length,
    "void setUncaughtExceptionHandler(Thread$UncaughtExceptionHandler)": (_, self, handler) => {
      self.handler = handler;
    },
    "static void setDefaultUncaughtExceptionHandler(Thread$UncaughtExceptionHandler)": (vm, handler) => {
      vm.local(createLifeCycle).defaultHandler = handler;
    },
    "static Thread$UncaughtExceptionHandler getDefaultUncaughtExceptionHandler()": (vm) =>
      vm.local(createLifeCycle).defaultHandler,
    "long getId()": (_, { tid }) => BigInt(tid),
    "final long threadId()": (_, { tid }) => BigInt(tid),
    "final String getName()": (vm, { name }) => newString(vm, name),
    "final void setName(String)": (vm, self, name) => {
      self.name = nonNull(vm, name, "name cannot be null").value;
      if (self.running) self.running.name = self.name;
    },
    "String toString()": (vm, { name, priority }) => newString(vm, `Thread[${name},${priority},main]`),
    "void interrupt()": interrupt,
    "boolean isInterrupted()": (_, self) => self.isInterrupted,
    "static boolean interrupted()": takeInterrupt,
    // Programs count on this method's own frame coming first, so it is bytecode.
    "StackTraceElement[] getStackTrace()": `
      .locals 1
      invoke-direct {p0}, LSelf;->frames()[Ljava/lang/StackTraceElement;
      move-result-object v0
      return-object v0`,
    "private StackTraceElement[] frames()": (vm, self) =>
      newStackTraceArray(vm, decodeStack(vm, backtraceOf(vm, self), self.klass)),
  });

const LOCALS_MAP = "ThreadLocal$ThreadLocalMap";

/** Where the JDK's ThreadLocal, ThreadLocalRandom and LockSupport keep their state. */
const JDK_FIELDS = [
  `${LOCALS_MAP} threadLocals`,
  `${LOCALS_MAP} inheritableThreadLocals`,
  "java.security.AccessControlContext inheritedAccessControlContext",
  "long threadLocalRandomSeed",
  "int threadLocalRandomProbe",
  "int threadLocalRandomSecondarySeed",
  "long tid",
  "Object parkBlocker",
];

export const THREAD: CoreClasses = {
  Thread: () => ({
    implements: ["Runnable"],
    hostFields: {
      name: "",
      running: null,
      group: null,
      contextLoader: null,
      isInterrupted: false,
      hasPermit: false,
      isDaemon: false,
      priority: NORMAL_PRIORITY,
      handler: null,
    },
    fields: Object.fromEntries([...JDK_FIELDS, "Runnable target"].map((field) => [`private ${field}`, undefined])),
    borrows: /^(?:dumpStack|(?:set)?(?:inheritable)?threadLocals)$/i,
    methods: threadMethods(),
  }),
};
