// How a run starts: from a main, or from a method that is called once a frame.

import { methodDescriptor, STRING } from "../dex/descriptors.ts";
import { Access, type MethodDef } from "../dex/model.ts";
import type { Program } from "../loader/program.ts";
import { InputError } from "../model/errors.ts";
import type { RunOptions } from "../model/run-options.ts";
import { initializing } from "../runtime/initialization.ts";
import type { Method } from "../runtime/members.ts";
import type { Reference, Value } from "../runtime/values.ts";
import type { Vm } from "../runtime/vm.ts";
import { findNamedMethod } from "./method-names.ts";

export const DEFAULT_ITERATIONS = 1200;

export interface Launch {
  /** The class that the run starts from. */
  readonly descriptor: string;
  /** The method whose calls are frames, if any. */
  readonly frame: MethodDef | undefined;
  start(vm: Vm): void;
}

export function planLaunch(program: Program, options: RunOptions): Launch {
  const { main, args = [], entry, iterations, frame: frameName } = options;
  const frame = frameName === undefined ? undefined : findNamedMethod(program, frameName, "--frame");
  if (options.startupCycles !== undefined && !(options.saveProfile || frame || entry))
    throw new InputError("--startup-cycles needs --save-profile, --frame or --entry");
  if (entry !== undefined) {
    if (main !== undefined || args.length > 0)
      throw new InputError("--entry runs no main, so it takes neither --main nor arguments");
    const method = checkEntry(findNamedMethod(program, entry, "--entry"), program);
    return {
      descriptor: method.owner,
      frame: frame ?? method,
      start: (vm) => repeat(vm, method, iterations ?? DEFAULT_ITERATIONS),
    };
  }
  if (iterations !== undefined) throw new InputError("--iterations needs --entry, the method to call");
  if (!frame && (options.frameBudget ?? options.vsyncs) !== undefined) {
    throw new InputError("--frame-budget and --vsyncs need --frame or --entry, the method that draws a frame");
  }
  const { descriptor, method } = program.findMain(main);
  const start = (vm: Vm): void => {
    const array = vm.heap.newArray<Reference[]>(vm.classOf(`[${STRING}`), args.length);
    for (const [index, arg] of args.entries()) array.data[index] = vm.heap.newString(arg);
    callerOf(vm, descriptor, method)(...(method.proto === "()V" ? [] : [array]));
  };
  return { descriptor, frame, start };
}

function checkEntry(method: MethodDef, program: Program): MethodDef {
  const name = methodDescriptor(method);
  if (method.name.startsWith("<")) throw new InputError(`--entry: ${name} is an initializer, which runs only once`);
  if (!/^\(I?\)/.test(method.proto))
    throw new InputError(`--entry: ${name} must take no argument, or one int for the iteration`);
  const holder = program.find(method.owner);
  const canBeMade =
    holder &&
    !(holder.flags & Access.abstract) &&
    holder.methods.some((each) => each.name + each.proto === "<init>()V");
  if (method.flags & Access.static || canBeMade) return method;
  throw new InputError(
    `--entry: ${name} is not static, so its class must be concrete, with a constructor that takes no arguments`,
  );
}

function repeat(vm: Vm, method: MethodDef, iterations: number): void {
  const call = callerOf(vm, method.owner, method);
  for (let iteration = 0; iteration < iterations; iteration++)
    call(...(method.proto.startsWith("()") ? [] : [iteration]));
}

/** Initializes the class, and makes an instance of it if the method needs one. */
function callerOf(vm: Vm, descriptor: string, { owner, name, proto }: MethodDef): (...values: Value[]) => void {
  const klass = vm.classOf(descriptor);
  vm.scheduler.runOnMain(initializing(vm, klass));
  const call = (callee: Method, ...values: Value[]): unknown => vm.scheduler.runOnMain(vm.calling(callee, ...values));
  const method = vm.methodOf(owner, name + proto);
  if (method.isStatic) return (...values) => call(method, ...values);
  const instance = vm.heap.newObject(klass);
  call(vm.methodOf(descriptor, "<init>()V"), instance);
  const target = klass.targets.get(method) ?? method;
  return (...values) => call(target, instance, ...values);
}
