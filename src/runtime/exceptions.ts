// The exceptions that the runtime raises, with ART's messages. Every tier makes them here, so that they agree.
import { javaFieldName, javaMethodName, javaTypeName } from "../dex/descriptors.ts";
import type { Instruction } from "../dex/model.ts";
import { UnsupportedError } from "../model/errors.ts";
import type { LinkFailure } from "./link-failure.ts";
import type { Method } from "./members.ts";
import { resolveField } from "./resolution.ts";
import type { RuntimeClass } from "./runtime-class.ts";
import { describeLocation } from "./sites.ts";
import type { GuestObject } from "./values.ts";
import type { Vm } from "./vm.ts";

const CALLERS_SHOWN = 8;
const NO_METHOD_HANDLES = "tierlab has no method handles: use a lambda or java.lang.reflect.";
const DESUGARED_BOOTSTRAPS =
  /^Ljava\/lang\/(?:invoke\/(?:LambdaMetafactory|StringConcatFactory)|runtime\/(?:ObjectMethods|SwitchBootstraps));$/;

export class Exceptions {
  constructor(private readonly vm: Vm) {}

  /** `type` is a simple name in java.lang, or a descriptor. */
  create(type: string, message?: string, cause?: GuestObject): GuestObject {
    const { vm } = this;
    vm.runtimeWork.charge(vm.costs.throw);
    return vm.core.newThrowable(vm, vm.classOf(type.endsWith(";") ? type : `Ljava/lang/${type};`), message, cause);
  }

  nullPointer(instruction: Instruction): GuestObject {
    return this.create("NullPointerException", nullPointerMessage(this.vm, instruction));
  }

  outOfBounds(length: number, index: number): GuestObject {
    return this.create("ArrayIndexOutOfBoundsException", `length=${length}; index=${index}`);
  }

  divideByZero(): GuestObject {
    return this.create("ArithmeticException", "divide by zero");
  }

  classCast(object: GuestObject, target: RuntimeClass): GuestObject {
    return this.create("ClassCastException", `${spell(object.klass)} cannot be cast to ${spell(target)}`);
  }

  arrayStore(value: GuestObject, array: GuestObject): GuestObject {
    const message = `${spell(value.klass)} cannot be stored in an array of type ${spell(array.klass)}`;
    return this.create("ArrayStoreException", message);
  }

  notImplementing(receiver: GuestObject, declared: Method): GuestObject {
    const lack = `Class '${spell(receiver.klass)}' does not implement interface '${spell(declared.klass)}'`;
    return this.create("IncompatibleClassChangeError", `${lack} in call to '${javaMethodName(declared)}'`);
  }

  unownedMonitor(object: GuestObject): GuestObject {
    const message = `unlock of unowned monitor on object of type '${spell(object.klass)}'`;
    return this.create("IllegalMonitorStateException", message);
  }

  /** For a class whose initializer has failed before. */
  erroneous({ name, initializationError }: RuntimeClass): GuestObject {
    return this.create("NoClassDefFoundError", name, initializationError);
  }

  stackOverflow(): GuestObject {
    return this.create("StackOverflowError", `stack depth ${this.vm.stack.maxDepth}`);
  }

  /** What calling a method with no body throws. */
  noBody(method: Method): GuestObject | UnsupportedError {
    const name = javaMethodName(method);
    if (method.failure) return this.linkage(method.failure);
    if (method.isAbstract) return this.create("AbstractMethodError", `abstract method "${name}"`);
    const advice = this.vm.linker.isProgramsOwn(method.klass)
      ? "Put a class that gives it a body first on the command line."
      : this.vm.linker.isCore(method.owner)
        ? "Its class is built in: do without it, or put a stub of its caller first on the command line."
        : "It is the JDK's, and tierlab has nothing in its place. Put a stub of the class that you call first on the command line.";
    return this.unsupported(`the native method ${name}`, advice);
  }

  linkage({ error, message, missing }: LinkFailure): GuestObject | UnsupportedError {
    const advice = missing && this.vm.core.adviceOnMissing(missing.owner, missing.member);
    return advice ? this.unsupported(missing.name, advice) : this.create(error, message);
  }

  /** Stops the run, naming what the program needs and who asked for it, however deep in the library that came out. */
  unsupported(what: string, advice: string): UnsupportedError {
    const { stack, linker } = this.vm;
    const frames = stack.frames();
    const own = frames.findIndex(({ method }) => linker.isProgramsOwn(method.klass));
    const lines = frames.slice(0, Math.max(own, 0) + CALLERS_SHOWN).map((frame) => `at ${describeLocation(frame)}`);
    // A stub of a class deep in the JDK would break the code above it, and one of a core class would be ignored.
    const called = own > 0 && /stub (?:class|of the class)/.test(advice) ? frames[own - 1].method.klass : undefined;
    const stubbed = called && (linker.isCore(called.descriptor) ? frames[own].method.klass : called);
    const whose = stubbed && stubbed.name !== what ? ` The class to replace is ${stubbed.name}.` : "";
    if (own > 3) lines.splice(1, own - 2, `... ${own - 2} more in the library`);
    return new UnsupportedError([`${what} is unsupported. ${advice}${whose}`, ...lines].join("\n\t"));
  }

  unsupportedInstruction({ opcode, callSite }: Instruction): UnsupportedError {
    if (!callSite) return this.unsupported(opcode.name, NO_METHOD_HANDLES);
    const { owner, name } = callSite.bootstrap.member;
    const advice = DESUGARED_BOOTSTRAPS.test(owner)
      ? "D8 and tierlab desugar the calls of it that javac makes: give the class files, or a dex built with desugaring."
      : "tierlab runs no bootstrap method: compile the code without invokedynamic, or put a stub of its class first.";
    return this.unsupported(opcode.name, `Its bootstrap method is ${javaTypeName(owner)}.${name}. ${advice}`);
  }
}

const spell = (klass: RuntimeClass): string => javaTypeName(klass.descriptor);

function nullPointerMessage(vm: Vm, { opcode: { action }, method, field }: Instruction): string | undefined {
  const onNull = "on a null object reference";
  if (method) {
    return `Attempt to invoke ${action.kind === "invoke" ? action.dispatch : "polymorphic"} method '${javaMethodName(method)}' ${onNull}`;
  }
  if (field) {
    const [innermost] = vm.stack.frames();
    const declared = javaFieldName(vm.resolved(resolveField(vm.linker, field, action.kind, innermost.method)));
    const access = action.kind === "iget" ? "read from" : "write to";
    return `Attempt to ${access} field '${declared}' ${onNull} in method '${javaMethodName(innermost.method)}'`;
  }
  switch (action.kind) {
    case "aget":
      return "Attempt to read from null array";
    case "aput":
    case "fill-array-data":
      return "Attempt to write to null array";
    case "array-length":
      return "Attempt to get length of null array";
    case "throw":
      return undefined;
    default:
      return "Attempt to do a synchronize operation on a null object";
  }
}
