// How a thread starts and ends, and how the program does: after its last thread that is no daemon, and its shutdown hooks.
import { ProgramExit } from "../../runtime/environment.ts";
import type { Steps } from "../../runtime/threads/steps.ts";
import type { GuestObject, Reference } from "../../runtime/values.ts";
import { isGuestException } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { illegalArgument, nonNull, virtualSteps } from "../guest.ts";
import { printing } from "../io/print-stream.ts";
import { systemErr } from "../io/standard-streams.ts";
import { currentThread, type GuestThread, isAlive, tie } from "./guest-thread.ts";

const run = virtualSteps("Thread", "void run()");
const callGetHandler = virtualSteps<Reference>(
  "Thread",
  "Thread$UncaughtExceptionHandler getUncaughtExceptionHandler()",
);
export const callHandler = virtualSteps("Thread$UncaughtExceptionHandler", "void uncaughtException(Thread, Throwable)");
const printStackTrace = virtualSteps("Throwable", "void printStackTrace(java.io.PrintStream)");

export const createLifeCycle = () => ({
  defaultHandler: null as Reference,
  hooks: new Set<GuestThread>(),
  isShuttingDown: false,
});

export function start(vm: Vm, thread: GuestThread): void {
  if (thread.running) throw vm.exceptions.create("IllegalThreadStateException");
  tie(vm, thread, vm.scheduler.start(thread.name, thread.isDaemon, living(vm, thread)));
}

function* living(vm: Vm, thread: GuestThread): Steps {
  try {
    yield* run(vm, thread);
  } catch (thrown) {
    if (!isGuestException(thrown)) throw thrown;
    yield* reportUncaught(vm, thrown);
  }
  yield* ending(vm, thread);
}

export function* ending(vm: Vm, thread: GuestThread): Steps {
  const { monitors, scheduler } = vm;
  const { current } = scheduler;
  yield* monitors.locking(thread);
  current.hasEnded = true;
  Object.assign(thread, {
    group: null,
    target: null,
    handler: null,
    threadLocals: null,
    inheritableThreadLocals: null,
  });
  for (const joiner of current.joiners.splice(0))
    if (joiner.wait?.kind === "join" && joiner.wait.thread === current) scheduler.wake(joiner);
  monitors.notify(thread, "all");
  monitors.unlock(thread);
}

/** Hands an exception that ended the current thread to its handler, or else to its group. Either may exit or stop the run. */
export function* reportUncaught(vm: Vm, exception: GuestObject): Steps {
  const thread = currentThread(vm);
  try {
    yield* callHandler(vm, yield* callGetHandler(vm, thread), thread, exception);
  } catch (thrown) {
    if (!isGuestException(thrown)) throw thrown;
    vm.output.write(
      "stderr",
      `\nException: ${thrown.klass.name} thrown from the UncaughtExceptionHandler in thread "${thread.name}"\n`,
    );
  }
}

/** What the outermost group does with it. */
export function* handleByDefault(vm: Vm, thread: Reference, exception: Reference): Steps {
  const { defaultHandler } = vm.local(createLifeCycle);
  if (defaultHandler) return yield* callHandler(vm, defaultHandler, thread, exception);
  if (exception && vm.classOf("Ljava/lang/ThreadDeath;").isAssignableFrom(exception.klass)) return;
  const { name } = nonNull(vm, thread) as GuestThread;
  yield* printing(vm, systemErr(vm), vm.heap.newString(`Exception in thread "${name}" `));
  yield* printStackTrace(vm, exception, systemErr(vm));
}

/** What the main thread does once the program's `main` is over. */
export function* finishProgram(vm: Vm): Steps {
  if (vm.scheduler.live.size > 1 || vm.local(createLifeCycle).hooks.size > 0) {
    if (!vm.scheduler.main.hasEnded) yield* ending(vm, currentThread(vm));
    yield* vm.scheduler.waitForUserThreads();
  }
  yield* runHooks(vm);
}

export function* exit(vm: Vm, status: number): Steps<never> {
  yield* runHooks(vm);
  throw new ProgramExit(status);
}

export function checkHook(vm: Vm, hook: Reference): GuestThread {
  if (vm.local(createLifeCycle).isShuttingDown)
    throw vm.exceptions.create("IllegalStateException", "Shutdown in progress");
  return nonNull(vm, hook) as GuestThread;
}

export function addHook(vm: Vm, object: Reference): void {
  const [hook, { hooks }] = [checkHook(vm, object), vm.local(createLifeCycle)];
  if (isAlive(hook)) throw illegalArgument(vm, "Hook already running");
  if (hooks.has(hook)) throw illegalArgument(vm, "Hook previously registered");
  hooks.add(hook);
}

function* runHooks(vm: Vm): Steps {
  const { scheduler } = vm;
  const state = vm.local(createLifeCycle);
  // As in Java, a second thread that exits waits for the first to end the program.
  while (state.isShuttingDown) yield* scheduler.wait({ kind: "exit" });
  state.isShuttingDown = true;
  for (const hook of state.hooks) if (!hook.running) start(vm, hook);
  for (const { running } of state.hooks) {
    while (running && !running.hasEnded) {
      running.joiners.push(scheduler.current);
      yield* scheduler.wait({ kind: "join", thread: running });
    }
  }
}
