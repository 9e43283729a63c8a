// System and Runtime. Time is the virtual clock's.

import { ProgramExit } from "../../runtime/environment.ts";
import { MAX_ARRAY_BYTES } from "../../runtime/heap.ts";
import type { GuestString } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type CoreClasses, methods } from "../declarations.ts";
import { newString, nonNull, textOf } from "../guest.ts";
import { newStandardStream } from "../io/print-stream.ts";
import { systemStatics } from "../io/standard-streams.ts";
import { addHook, checkHook, createLifeCycle, exit } from "../threads/life-cycle.ts";
import { nanoTime } from "../threads/waiting.ts";
import { arraycopy } from "../util/array-copy.ts";
import { propertyMethods } from "./properties.ts";

/** The host collects garbage when it likes, and no finalizer ever runs, so a program cannot tell. */
const COLLECT_GARBAGE = (): void => {};

const HEAP_SIZE = (): bigint => BigInt(MAX_ARRAY_BYTES);

function halt(status: number): never {
  throw new ProgramExit(status);
}

function loadFile(vm: Vm, path: GuestString | null): never {
  throw vm.exceptions.create("UnsatisfiedLinkError", `dlopen failed: library "${textOf(vm, path)}" not found`);
}

const createRuntime = (vm: Vm) => vm.heap.newObject(vm.classOf("Ljava/lang/Runtime;"));

export const SYSTEM: CoreClasses = {
  System: () => ({
    modifiers: "final",
    borrows: /^(?:in|setIn)$/,
    // They are not final, so that no compiled code keeps a stream that setOut has replaced.
    fields: { "static java.io.PrintStream out": undefined, "static java.io.PrintStream err": undefined },
    methods: methods({
      "static void <clinit>()": (vm) => {
        systemStatics(vm).out = newStandardStream(vm, "stdout");
        systemStatics(vm).err = newStandardStream(vm, "stderr");
      },
      "static void setOut(java.io.PrintStream)": (vm, stream) => {
        systemStatics(vm).out = stream;
      },
      "static void setErr(java.io.PrintStream)": (vm, stream) => {
        systemStatics(vm).err = stream;
      },
      "static void arraycopy(Object, int, Object, int, int)": arraycopy,
      "static int identityHashCode(Object)": `
        .locals 1
        const/4 v0, 0
        if-eqz p0, :done
        invoke-static {p0}, Ljava/lang/Object;->identityHashCode(Ljava/lang/Object;)I
        move-result v0
        :done
        return v0`,
      "static long nanoTime()": nanoTime,
      "static long currentTimeMillis()": (vm) => nanoTime(vm) / 1_000_000n,
      "static void exit(int)": { inSteps: exit },
      "static void gc()": COLLECT_GARBAGE,
      "static void runFinalization()": COLLECT_GARBAGE,
      "static void loadLibrary(String)": (vm, name) => void nonNull(vm, name),
      "static void load(String)": loadFile,
      "static String mapLibraryName(String)": (vm, name) => newString(vm, `lib${textOf(vm, name)}.so`),
      "static SecurityManager getSecurityManager()": () => null,
      "static java.io.Console console()": () => null,
      ...propertyMethods(),
    }),
  }),
  Runtime: () => ({
    modifiers: "final",
    methods: methods({
      "static Self getRuntime()": (vm) => vm.local(createRuntime),
      "int availableProcessors()": () => 1,
      // The host's use of memory is no part of a run.
      "long maxMemory()": HEAP_SIZE,
      "long totalMemory()": HEAP_SIZE,
      "long freeMemory()": HEAP_SIZE,
      "void gc()": COLLECT_GARBAGE,
      "void runFinalization()": COLLECT_GARBAGE,
      "void loadLibrary(String)": (vm, _, name) => void nonNull(vm, name),
      "void load(String)": (vm, _, path) => loadFile(vm, path),
      "void exit(int)": { inSteps: (vm, _, status) => exit(vm, status) },
      "void addShutdownHook(Thread)": (vm, _, hook) => addHook(vm, hook),
      "boolean removeShutdownHook(Thread)": (vm, _, hook) =>
        vm.local(createLifeCycle).hooks.delete(checkHook(vm, hook)),
      "void halt(int)": (_vm, _self, status) => halt(status),
    }),
  }),
};
