// What the built-in Android (src/android/) needs of the run: its clock, its display, its threads and its stderr.
import type { Vm } from "../../runtime/vm.ts";
import { methods } from "../declarations.ts";
import { charge, textOf } from "../guest.ts";
import { createDisplay } from "../threads/display.ts";
import { objectOf } from "../threads/guest-thread.ts";
import { awaitSignal, signal, useMainLooper } from "../threads/loopers.ts";
import type { Patches } from "./patch.ts";

/** It rounds up, so that a wait for a vsync never ends before it. */
const nanosOf = ({ costs }: Vm, cycles: number): bigint =>
  BigInt(Math.ceil((cycles * 1000) / costs.cyclesPerMicrosecond));

function latestVsync(vm: Vm): number {
  const { budget } = vm.local(createDisplay);
  return Math.floor(vm.clock.now / budget) * budget;
}

export const ANDROID: Patches = {
  "android.internal.Simulator": () => ({
    methods: methods({
      "static void log(String)": (vm, string) => {
        const text = textOf(vm, string);
        charge(vm, text.length);
        vm.output.write("stderr", text);
      },
      "static Thread mainThread()": (vm) => objectOf(vm, vm.scheduler.main),
      "static int threadNumber()": (vm) => vm.scheduler.current.id,
      "static long threadNanos()": (vm) => nanosOf(vm, vm.scheduler.cyclesOf(vm.scheduler.current)),
      "static void useMainLooper()": useMainLooper,
      "static boolean awaitSignal(Object, long)": { inSteps: awaitSignal },
      "static void signal(Object)": signal,
      "static long nextVsync()": (vm) => nanosOf(vm, latestVsync(vm) + vm.local(createDisplay).budget),
      "static long beginFrame()": (vm) => {
        vm.local(createDisplay).framesBegun.set(vm.scheduler.current, latestVsync(vm));
        return nanosOf(vm, latestVsync(vm));
      },
      "static void endFrame()": (vm) => void vm.local(createDisplay).framesBegun.delete(vm.scheduler.current),
    }),
  }),
};
