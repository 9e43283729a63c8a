// java.lang.Thread. A program can make threads, but only the main one ever runs.
import type { GuestObject, GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ADVICE } from "../advice.ts";
import { type CoreClasses, methodsOf } from "../declarations.ts";
import { illegalArgument, newString, nonNull, virtual } from "../guest.ts";
import { captureStack, decodeStack, newStackTraceArray } from "../throwables/stack-trace.ts";
import { systemLoader } from "./class-loader.ts";
import { constantNamed } from "./enum.ts";

interface GuestThread extends GuestObject {
  name: string;
  tid: number;
  task: Reference;
  isInterrupted: boolean;
  /** Lets the next park return at once. */
  hasPermit: boolean;
  isDaemon: boolean;
  priority: number;
  handler: Reference;
}

/** The virtual clock counts exactly only below 2 ** 53. */
const LATEST_WAKING = 2 ** 52;
const [LOWEST_PRIORITY, NORMAL_PRIORITY, HIGHEST_PRIORITY] = [1, 5, 10];

const callRun = virtual("Runnable", "void run()");
const callGetSeconds = virtual<bigint>("java.time.Duration", "long getSeconds()");
const callGetNano = virtual<number>("java.time.Duration", "int getNano()");

const createShared = () => ({ lastId: 1, unnamed: 0, defaultHandler: null as Reference });

function createMainThread(vm: Vm): GuestThread {
  return Object.assign(vm.heap.newObject(vm.classOf("Ljava/lang/Thread;")) as GuestThread, { name: "main", tid: 1 });
}

export const mainThread = (vm: Vm): GuestThread => vm.local(createMainThread);

function construct(vm: Vm, thread: GuestThread, task: Reference = null, name?: GuestString | null): void {
  const shared = vm.local(createShared);
  thread.name = name === undefined ? `Thread-${shared.unnamed++}` : nonNull(vm, name, "name cannot be null").value;
  thread.tid = ++shared.lastId;
  thread.task = task;
  thread.priority = mainThread(vm).priority;
}

export const uncaughtHandler = (vm: Vm): Reference => mainThread(vm).handler ?? vm.local(createShared).defaultHandler;

function takeInterrupt(vm: Vm): boolean {
  const { isInterrupted } = mainThread(vm);
  mainThread(vm).isInterrupted = false;
  return isInterrupted;
}

function checkTimeout(vm: Vm, milliseconds: bigint, nanoseconds: number): void {
  if (milliseconds < 0n) throw illegalArgument(vm, "timeout value is negative");
  if (nanoseconds < 0 || nanoseconds > 999_999) throw illegalArgument(vm, "nanosecond timeout value out of range");
}

export function sleep(vm: Vm, milliseconds: bigint, nanoseconds = 0): void {
  checkTimeout(vm, milliseconds, nanoseconds);
  if (takeInterrupt(vm)) throw vm.exceptions.create("InterruptedException");
  passTime(vm, milliseconds, nanoseconds);
}

function sleepFor(vm: Vm, duration: Reference): void {
  const [seconds, nanoseconds] = [callGetSeconds(vm, duration), callGetNano(vm, duration)];
  if (seconds >= 0n) sleep(vm, seconds * 1000n + BigInt(nanoseconds) / 1_000_000n, nanoseconds % 1_000_000);
}

/** Only the main thread is alive, so there is nothing to wait for in another. */
function join(vm: Vm, thread: GuestThread, milliseconds = 0n, nanoseconds = 0): void {
  checkTimeout(vm, milliseconds, nanoseconds);
  if (thread !== mainThread(vm)) return;
  const isEndless = milliseconds === 0n && nanoseconds === 0;
  if (isEndless) throw vm.exceptions.unsupported("joining the main thread", ADVICE.threads);
  sleep(vm, milliseconds, nanoseconds);
}

/** LockSupport's. `time` is a deadline in milliseconds, or else a span of nanoseconds, with zero for no end. */
export function park(vm: Vm, time: bigint, isDeadline: boolean): void {
  const thread = mainThread(vm);
  const returnsAtOnce = thread.hasPermit || thread.isInterrupted;
  thread.hasPermit = false;
  if (returnsAtOnce) return;
  if (!isDeadline && time === 0n) throw vm.exceptions.unsupported("waiting for another thread", ADVICE.threads);
  const span = isDeadline ? time * 1_000_000n - nanoTime(vm) : time;
  if (span > 0n) passTime(vm, span / 1_000_000n, Number(span % 1_000_000n));
}

export function unpark(thread: Reference): void {
  if (thread) (thread as GuestThread).hasPermit = true;
}

export function nanoTime({ clock, costs }: Vm): bigint {
  return BigInt(Math.floor((clock.now * 1000) / costs.cyclesPerMicrosecond));
}

function passTime(vm: Vm, milliseconds: bigint, nanoseconds: number): void {
  const cycles = Math.ceil((Number(milliseconds) * 1000 + nanoseconds / 1000) * vm.costs.cyclesPerMicrosecond);
  if (vm.clock.now + cycles > LATEST_WAKING) {
    throw vm.exceptions.unsupported(`sleeping for ${milliseconds} ms`, "The virtual clock does not run that far.");
  }
  vm.runtimeWork.charge(cycles);
}

const threadMethods = () =>
  methodsOf<GuestThread>()({
    "void <init>()": construct,
    "void <init>(Runnable)": construct,
    "void <init>(Runnable, String)": construct,
    "void <init>(String)": (vm, self, name) => construct(vm, self, null, name),
    "static Self currentThread()": mainThread,
    "static boolean holdsLock(Object)": (vm, object) => vm.monitors.holdsLock(nonNull(vm, object)),
    "static void sleep(long)": sleep,
    "static void sleep(long, int)": sleep,
    "static void sleep(java.time.Duration)": sleepFor,
    "static void yield()": () => {},
    "static void onSpinWait()": () => {},
    "void start()": (vm) => {
      throw vm.exceptions.unsupported("Thread.start", ADVICE.threads);
    },
    "void run()": (vm, { task }) => {
      if (task) callRun(vm, task);
    },
    "final boolean isAlive()": (vm, self) => self === mainThread(vm),
    "final boolean isDaemon()": (_, self) => self.isDaemon,
    "final void setDaemon(boolean)": (_, self, flag) => {
      self.isDaemon = flag !== 0;
    },
    "final boolean isVirtual()": () => false,
    "static Self currentCarrierThread()": mainThread,
    "ClassLoader getContextClassLoader()": systemLoader,
    "final int getPriority()": (_, { priority }) => priority,
    "final void setPriority(int)": (vm, self, priority) => {
      if (priority < LOWEST_PRIORITY || priority > HIGHEST_PRIORITY) {
        throw illegalArgument(vm, `Priority out of range: ${priority}`);
      }
      self.priority = priority;
    },
    "Thread$State getState()": (vm, self) =>
      constantNamed(vm, vm.classOf("Ljava/lang/Thread$State;"), self === mainThread(vm) ? "RUNNABLE" : "NEW"),
    "final void join()": join,
    "final void join(long)": join,
    "final void join(long, int)": join,
    "static int activeCount()": () => 1,
    "void setUncaughtExceptionHandler(Thread$UncaughtExceptionHandler)": (_, self, handler) => {
      self.handler = handler;
    },
    "static void setDefaultUncaughtExceptionHandler(Thread$UncaughtExceptionHandler)": (vm, handler) => {
      vm.local(createShared).defaultHandler = handler;
    },
    "static Thread$UncaughtExceptionHandler getDefaultUncaughtExceptionHandler()": (vm) =>
      vm.local(createShared).defaultHandler,
    "long getId()": (_, { tid }) => BigInt(tid),
    "final long threadId()": (_, { tid }) => BigInt(tid),
    "final String getName()": (vm, { name }) => newString(vm, name),
    "final void setName(String)": (vm, self, name) => {
      self.name = nonNull(vm, name, "name cannot be null").value;
    },
    "String toString()": (vm, { name, priority }) => newString(vm, `Thread[${name},${priority},main]`),
    "void interrupt()": (_, self) => {
      self.isInterrupted = true;
    },
    "boolean isInterrupted()": (_, self) => self.isInterrupted,
    "static boolean interrupted()": takeInterrupt,
    // Programs count on this method's own frame coming first, so it is bytecode.
    "StackTraceElement[] getStackTrace()": `
      .locals 1
      invoke-direct {p0}, LSelf;->frames()[Ljava/lang/StackTraceElement;
      move-result-object v0
      return-object v0`,
    "private StackTraceElement[] frames()": (vm, self) =>
      newStackTraceArray(vm, self === mainThread(vm) ? decodeStack(vm, captureStack(vm), self.klass) : []),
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
      task: null,
      isInterrupted: false,
      hasPermit: false,
      isDaemon: false,
      priority: NORMAL_PRIORITY,
      handler: null,
    },
    fields: Object.fromEntries(JDK_FIELDS.map((field) => [`private ${field}`, undefined])),
    borrows: /^(?:dumpStack|(?:set)?(?:inheritable)?threadLocals)$/i,
    methods: threadMethods(),
  }),
};
