import { createCoreLibrary } from "../corelib/core-library.ts";
import { Jit, type JitObserver } from "../jit/jit.ts";
import { graphStoreOf } from "../loader/cache/graph-store.ts";
import { packagingOf } from "../loader/packaging.ts";
import type { Program } from "../loader/program.ts";
import type { JitOptions } from "../model/jit-options.ts";
import { Vm, type VmSetup } from "../runtime/vm.ts";

type Surroundings = Pick<
  VmSetup,
  "output" | "readables" | "maxCallDepth" | "hostStackBytes" | "heartbeat" | "onLinked"
>;

/** A virtual machine for the program, with its class library and its JIT. */
export function createMachine(
  program: Program,
  options: JitOptions,
  surroundings: Surroundings,
  observer: JitObserver = {},
): Vm<Jit> {
  const setup = {
    ...surroundings,
    classPath: program.jdk.android.behind(program),
    packaging: packagingOf(program, options.layoutSeed),
    core: createCoreLibrary(program.jdk),
    costs: options.costs,
    hasBootImage: options.bootImage,
    schedule: {
      seed: options.scheduleSeed,
      quantum: options.quantum * options.costs.cyclesPerMicrosecond,
      isStressed: options.stressThreads,
    },
  };
  return new Vm(setup, (vm) => new Jit(vm, options, observer, graphStoreOf(program)));
}
