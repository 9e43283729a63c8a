// What a run says when no thread can go on.
import { javaTypeName } from "../../dex/descriptors.ts";
import { UnsupportedError } from "../../model/errors.ts";
import { describeLocation } from "../sites.ts";
import type { Vm } from "../vm.ts";
import type { Thread, Wait } from "./thread.ts";

const THREADS_SHOWN = 50;
const FRAMES_SHOWN = 16;

const FORGOTTEN_EXECUTOR = "main has ended, but an idle executor keeps the program alive: call its shutdown()";

/** A name is the guest's text, and may hold a line break. */
const quoted = (name: string): string => JSON.stringify(name);

const unfinished = (vm: Vm): Thread[] => [...vm.scheduler.live].filter(({ wait }) => wait?.kind !== "other-threads");

export function describeDeadlock(vm: Vm): string {
  const threads = unfinished(vm);
  const isKeptByExecutor =
    vm.scheduler.main.wait?.kind === "other-threads" &&
    threads.every((thread) => thread.isDaemon || waitsForTask(vm, thread));
  return [
    "deadlock: no thread can ever run again",
    ...(isKeptByExecutor ? [FORGOTTEN_EXECUTOR] : []),
    ...describeThreads(vm, threads),
  ].join("\n");
}

/** One thread that keeps running hides a hang of the others. So a run that is stopped names those that wait with no end. */
export function describeWaiting(vm: Vm): string[] {
  const waiting = unfinished(vm).filter(({ wait, deadline, isDaemon }) => wait && deadline === Infinity && !isDaemon);
  return describeThreads(vm, waiting);
}

function describeThreads(vm: Vm, threads: readonly Thread[]): string[] {
  // The daemons that wait for work are seldom the cause.
  const shown = threads.toSorted((a, b) => Number(a.isDaemon) - Number(b.isDaemon)).slice(0, THREADS_SHOWN);
  const rest = threads.length > shown.length ? [`... and ${threads.length - shown.length} more threads`] : [];
  return [...shown.flatMap((thread) => describeThread(vm, thread)), ...rest];
}

function waitsForTask(vm: Vm, { backtrace }: Thread): boolean {
  return vm.sites
    .framesOf(backtrace)
    .some((frame) => describeLocation(frame).startsWith("java.util.concurrent.ThreadPoolExecutor.getTask("));
}

export function describeBurial(vm: Vm, top: Thread, buried: Thread): UnsupportedError {
  const cause = `waiting for thread ${quoted(buried.name)} in a call from ${top.pinnedBy?.()} is unsupported.`;
  const advice = "tierlab cannot suspend that call: wait before it or after it.";
  return new UnsupportedError([`${cause} ${advice}`, ...describeThread(vm, top)].join("\n"));
}

function describeThread(vm: Vm, { name, isDaemon, wait, backtrace }: Thread): string[] {
  const frames = vm.sites.framesOf(backtrace);
  return [
    `${quoted(name)}${isDaemon ? " (daemon)" : ""} ${wait ? describeWait(vm, wait) : "is ready"}`,
    ...frames.slice(0, FRAMES_SHOWN).map((frame) => `\tat ${describeLocation(frame)}`),
    ...(frames.length > FRAMES_SHOWN ? [`\t... ${frames.length - FRAMES_SHOWN} more`] : []),
  ];
}

function describeWait({ scheduler }: Vm, wait: Wait): string {
  const nameOf = (holds: (thread: Thread) => boolean): string => quoted([...scheduler.live].find(holds)?.name ?? "");
  switch (wait.kind) {
    case "monitor":
      return `waits to lock a ${javaTypeName(wait.object.klass.descriptor)}, which ${nameOf(({ monitors }) => monitors.includes(wait.object))} holds`;
    case "notification":
      return `waits to be notified on a ${javaTypeName(wait.object.klass.descriptor)}`;
    case "class":
      return `waits for ${nameOf(({ initializing }) => initializing.includes(wait.klass))} to initialize ${wait.klass.name}`;
    case "join":
      return `waits for ${quoted(wait.thread.name)} to end`;
    case "exit":
      return "waits to exit, as another thread is doing";
    case "message":
      return "waits for a message to its Looper";
    case "park": {
      const holder = wait.holder();
      return holder
        ? `waits for a lock, which ${quoted(holder.name)} ${holder.hasEnded ? "held when it ended" : "holds"}`
        : "is parked";
    }
    default:
      return "sleeps";
  }
}
