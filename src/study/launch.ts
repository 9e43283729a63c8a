// How a run starts: from a main, or from a method that is called once a frame.

import { deliverDueMessages, loopAfterMain } from "../corelib/threads/loopers.ts";
import { methodDescriptor, STRING } from "../dex/descriptors.ts";
import { Access, type MethodDef } from "../dex/model.ts";
import type { Program } from "../loader/program.ts";
import { InputError } from "../model/errors.ts";
import type { RunOptions } from "../model/run-options.ts";
import { initializing } from "../runtime/initialization.ts";
import type { Method } from "../runtime/members.ts";
import type { GuestObject, Reference, Value } from "../runtime/values.ts";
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
    const planned = planEntry(program, entry, options);
    return { descriptor: planned.frame.owner, frame: frame ?? planned.frame, start: planned.start };
  }
  if (options.setup !== undefined) throw new InputError("--setup needs --entry, the method to call after it");
  if (iterations !== undefined) throw new InputError("--iterations needs --entry, the method to call");
  if (!frame && (options.frameBudget ?? options.vsyncs) !== undefined) {
    throw new InputError("--frame-budget and --vsyncs need --frame or --entry, the method that draws a frame");
  }
  const { descriptor, method } = program.findMain(main);
  const start = (vm: Vm): void => {
    const array = vm.heap.newArray<Reference[]>(vm.classOf(`[${STRING}`), args.length);
    for (const [index, arg] of args.entries()) array.data[index] = vm.heap.newString(arg);
    callerOf(vm, descriptor)(method)(...(method.proto === "()V" ? [] : [array]));
    vm.scheduler.runOnMain(loopAfterMain(vm));
  };
  return { descriptor, frame, start };
}

function findCallable(program: Program, given: string, flag: "--entry" | "--setup"): MethodDef {
  const method = findNamedMethod(program, given, flag);
  const name = methodDescriptor(method);
  if (method.name.startsWith("<")) throw new InputError(`${flag}: ${name} is an initializer, which runs only once`);
  if (flag === "--setup" && !method.proto.startsWith("()"))
    throw new InputError(`${flag}: ${name} must take no argument`);
  if (!/^\(I?\)/.test(method.proto))
    throw new InputError(`${flag}: ${name} must take no argument, or one int for the iteration`);
  return method;
}

function checkCanBeMade(program: Program, method: MethodDef, flag: string): void {
  const holder = program.find(method.owner);
  const canBeMade =
    holder &&
    !(holder.flags & Access.abstract) &&
    holder.methods.some((each) => each.name + each.proto === "<init>()V");
  if (method.flags & Access.static || canBeMade) return;
  throw new InputError(
    `${flag}: ${methodDescriptor(method)} is not static, so its class must be concrete, with a constructor that takes no arguments`,
  );
}

function inherits(
  program: Program,
  descriptor: string | undefined,
  ancestor: string,
  seen = new Set<string>(),
): boolean {
  if (descriptor === undefined || seen.has(descriptor)) return false;
  return (
    descriptor === ancestor || inherits(program, program.find(descriptor)?.superclass, ancestor, seen.add(descriptor))
  );
}

function planEntry(
  program: Program,
  entry: string,
  { setup: setupName, iterations = DEFAULT_ITERATIONS }: RunOptions,
): Omit<Launch, "descriptor"> & { frame: MethodDef } {
  const method = findCallable(program, entry, "--entry");
  const setup = setupName === undefined ? undefined : findCallable(program, setupName, "--setup");
  const sharesObject = setup && !(method.flags & Access.static) && inherits(program, method.owner, setup.owner);
  checkCanBeMade(program, method, "--entry");
  if (setup && !sharesObject) checkCanBeMade(program, setup, "--setup");
  const start = (vm: Vm): void => {
    const call = callerOf(vm, method.owner);
    if (setup) (sharesObject ? call : callerOf(vm, setup.owner))(setup)();
    const iterate = call(method);
    deliverDueMessages(vm);
    for (let iteration = 0; iteration < iterations; iteration++) {
      iterate(...(method.proto.startsWith("()") ? [] : [iteration]));
      deliverDueMessages(vm);
    }
  };
  return { frame: method, start };
}

/** Initializes the class, and gives a way to call its methods. Those that need an instance of it share one. */
function callerOf(vm: Vm, descriptor: string): (def: MethodDef) => (...values: Value[]) => void {
  const klass = vm.classOf(descriptor);
  const call = (callee: Method, ...values: Value[]): unknown => vm.scheduler.runOnMain(vm.calling(callee, ...values));
  let instance: GuestObject | undefined;
  vm.scheduler.runOnMain(initializing(vm, klass));
  return ({ owner, name, proto }) => {
    const method = vm.methodOf(owner, name + proto);
    if (method.isStatic) return (...values) => call(method, ...values);
    if (!instance) {
      instance = vm.heap.newObject(klass);
      call(vm.methodOf(descriptor, "<init>()V"), instance);
    }
    const [target, receiver] = [klass.targets.get(method) ?? method, instance];
    return (...values) => call(target, receiver, ...values);
  };
}
