// java.lang.ThreadGroup. As since JDK 19, a group is never destroyed.
import { type Steps, stepsOf } from "../../runtime/threads/steps.ts";
import type { GuestObject, GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ABSTRACT, type CoreClasses, methodsOf } from "../declarations.ts";
import { charge, describe, newString, newStringOrNull, nonNull, virtualSteps } from "../guest.ts";
import { printing } from "../io/print-stream.ts";
import { systemStatics } from "../io/standard-streams.ts";
import type { ObjectArray } from "../signatures.ts";
import { adopt, currentGroup, type GuestThread, liveThreads, PRIORITY, type ThreadGroup } from "./guest-thread.ts";
import { callHandler, handleByDefault } from "./life-cycle.ts";

const HANDLER = "Thread$UncaughtExceptionHandler";

const callInterrupt = virtualSteps("Thread", "void interrupt()");

function construct(vm: Vm, group: ThreadGroup, parent: ThreadGroup | null, name: GuestString | null): void {
  adopt(nonNull(vm, parent), group);
  group.name = name?.value ?? null;
}

/** The group itself comes first, and each group before its subgroups. */
function familyOf(vm: Vm, group: ThreadGroup): ThreadGroup[] {
  const family = [group];
  for (const { subgroups } of family) for (const subgroup of subgroups ?? []) family.push(subgroup);
  charge(vm, family.length);
  return family;
}

export function threadsOf(vm: Vm, group: ThreadGroup, recurses = 1): GuestThread[] {
  const groups = new Set<ThreadGroup | null>(recurses ? familyOf(vm, group) : [group]);
  charge(vm, vm.scheduler.live.size);
  return liveThreads(vm).filter((thread) => groups.has(thread.group));
}

/** Copies as many as fit, and gives their number. */
export function enumerate(vm: Vm, members: readonly GuestObject[], array: ObjectArray | null): number {
  const { data, klass } = nonNull(vm, array);
  const fitting = members.slice(0, data.length);
  for (const [index, member] of fitting.entries()) {
    if (!klass.component?.isAssignableFrom(member.klass))
      throw vm.exceptions.create("ArrayStoreException", member.klass.name);
    data[index] = member;
  }
  return fitting.length;
}

const enumerateThreads = (vm: Vm, group: ThreadGroup, array: ObjectArray | null, recurses = 1): number =>
  enumerate(vm, threadsOf(vm, group, recurses), array);

const enumerateGroups = (vm: Vm, group: ThreadGroup, array: ObjectArray | null, recurses = 1): number =>
  enumerate(vm, recurses ? familyOf(vm, group).slice(1) : (group.subgroups ?? []), array);

function setMaxPriority(vm: Vm, group: ThreadGroup, priority: number): void {
  if (priority < PRIORITY.lowest || priority > PRIORITY.highest) return;
  const allowed = Math.min(priority, group.parent?.maxPriority ?? priority);
  for (const member of familyOf(vm, group)) member.maxPriority = allowed;
}

function* list(vm: Vm, top: ThreadGroup): Steps {
  function* printLine(indent: number, object: GuestObject): Steps {
    const text = yield* stepsOf(describe(vm, object));
    yield* printing(vm, systemOut(vm), newString(vm, `${" ".repeat(indent)}${text}\n`));
  }
  const pending = [{ group: top, indent: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const indent = next.indent + 4;
    yield* printLine(next.indent, next.group);
    for (const thread of threadsOf(vm, next.group, 0)) yield* printLine(indent, thread);
    for (const group of next.group.subgroups?.toReversed() ?? []) pending.push({ group, indent });
  }
}

function systemOut(vm: Vm): Reference {
  vm.initialize(vm.classOf("Ljava/lang/System;"));
  return systemStatics(vm).out as Reference;
}

function uncaughtException(vm: Vm, { parent }: ThreadGroup, thread: Reference, exception: Reference): Steps {
  return parent ? callHandler(vm, parent, thread, exception) : handleByDefault(vm, thread, exception);
}

export const THREAD_GROUP: CoreClasses = {
  [HANDLER]: () => ({
    modifiers: "abstract interface",
    methods: { "void uncaughtException(Thread, Throwable)": ABSTRACT },
  }),
  ThreadGroup: () => ({
    implements: [HANDLER],
    hostFields: { name: null, subgroups: null, maxPriority: PRIORITY.highest, isDaemon: false },
    // The JDK's InnocuousThread reads it through Unsafe.
    fields: { "private Self parent": undefined },
    methods: methodsOf<ThreadGroup>()({
      "void <init>(String)": (vm, self, name) => construct(vm, self, currentGroup(vm), name),
      "void <init>(Self, String)": construct,
      "final String getName()": (vm, { name }) => newStringOrNull(vm, name ?? undefined),
      "final Self getParent()": (_, { parent }) => parent,
      "final boolean parentOf(Self)": (vm, self, other) => other !== null && familyOf(vm, self).includes(other),
      "final int getMaxPriority()": (_, { maxPriority }) => maxPriority,
      "final void setMaxPriority(int)": setMaxPriority,
      "final boolean isDaemon()": (_, { isDaemon }) => isDaemon,
      "final void setDaemon(boolean)": (_, self, flag) => {
        self.isDaemon = flag !== 0;
      },
      "final void checkAccess()": () => {},
      "final void destroy()": () => {},
      "boolean isDestroyed()": () => false,
      "int activeCount()": (vm, self) => threadsOf(vm, self).length,
      "int activeGroupCount()": (vm, self) => familyOf(vm, self).length - 1,
      "int enumerate(Thread[])": enumerateThreads,
      "int enumerate(Thread[], boolean)": enumerateThreads,
      "int enumerate(Self[])": enumerateGroups,
      "int enumerate(Self[], boolean)": enumerateGroups,
      "final void interrupt()": {
        *inSteps(vm, self) {
          for (const thread of threadsOf(vm, self)) yield* callInterrupt(vm, thread);
        },
      },
      "void list()": { inSteps: list },
      "void uncaughtException(Thread, Throwable)": { inSteps: uncaughtException },
      "String toString()": (vm, { klass, name, maxPriority }) =>
        newString(vm, `${klass.name}[name=${name},maxpri=${maxPriority}]`),
    }),
  }),
};
