import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import { andThen, type Eventual } from "../../runtime/threads/steps.ts";
import type { GuestObject, GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type CoreClasses, methodsOf, steppedMethodsOf } from "../declarations.ts";
import { callToString, describe, newString, nonNull, objectArrayMaker, virtualEventually } from "../guest.ts";
import { systemErr } from "../io/standard-streams.ts";
import { tracePrinter } from "./printing.ts";
import { captureStack, newStackTraceArray, type StackTraceElement } from "./stack-trace.ts";
import { stackTraceOf, THROWABLE_FIELDS, type Throwable } from "./state.ts";

const callFillInStackTrace = virtualEventually<Reference>("Throwable", "Throwable fillInStackTrace()");
const callGetMessage = virtualEventually<GuestString | null>("Throwable", "String getMessage()");
const callGetLocalizedMessage = virtualEventually<GuestString | null>("Throwable", "String getLocalizedMessage()");
const callPrintStackTrace = virtualEventually("Throwable", "void printStackTrace(java.io.PrintStream)");
const newThrowableArray = objectArrayMaker("Throwable[]");

export const throwableMethods = steppedMethodsOf<Throwable>();

export function newThrowable(vm: Vm, klass: RuntimeClass, message?: string, cause?: GuestObject): GuestObject {
  const throwable = vm.heap.newObject(klass) as Throwable;
  throwable.backtrace = captureStack(vm);
  if (message !== undefined) throwable.message = vm.heap.newString(message);
  if (cause) setCause(throwable, cause);
  return throwable;
}

function setCause(throwable: Throwable, cause: Reference): void {
  throwable.cause = cause;
  throwable.isCauseSet = true;
}

/** With no `cause`, not even null, the program may give one later. */
export function construct(vm: Vm, self: Throwable, message: GuestString | null = null, cause?: Reference): Eventual {
  return andThen(self.keepsStackTrace ? callFillInStackTrace(vm, self) : null, () => {
    self.message = message;
    if (cause !== undefined) setCause(self, cause);
  });
}

export const constructFromCause = (vm: Vm, self: Throwable, cause: Reference): Eventual =>
  andThen(cause && callToString(vm, cause), (message) => construct(vm, self, message, cause));

export const MESSAGE_CONSTRUCTORS = throwableMethods({ "void <init>()": construct, "void <init>(String)": construct });

export const CAUSE_CONSTRUCTORS = throwableMethods({
  ...MESSAGE_CONSTRUCTORS,
  "void <init>(String, Throwable)": construct,
  "void <init>(Throwable)": constructFromCause,
});

export const ALL_CONSTRUCTORS = throwableMethods({
  ...CAUSE_CONSTRUCTORS,
  "protected void <init>(String, Throwable, boolean, boolean)": (vm, self, message, cause, suppresses, isWritable) => {
    self.keepsSuppressed = suppresses !== 0;
    self.keepsStackTrace = isWritable !== 0;
    return construct(vm, self, message, cause);
  },
});

function initCause(vm: Vm, self: Throwable, cause: Reference): Eventual<Throwable> {
  if (self.isCauseSet) {
    return andThen<string, Throwable>(cause ? describe(vm, cause) : "a null", (text) => {
      throw vm.exceptions.create("IllegalStateException", `Can't overwrite cause with ${text}`, self);
    });
  }
  if (cause === self) throw vm.exceptions.create("IllegalArgumentException", "Self-causation not permitted", self);
  setCause(self, cause);
  return self;
}

function addSuppressed(vm: Vm, self: Throwable, other: Throwable | null): void {
  if (other === self) throw vm.exceptions.create("IllegalArgumentException", "Self-suppression not permitted", self);
  const suppressed = nonNull(vm, other, "Cannot suppress a null exception.");
  if (!self.keepsSuppressed) return;
  self.suppressed ??= [];
  self.suppressed.push(suppressed);
}

const members = () =>
  methodsOf<Throwable>()({
    ...ALL_CONSTRUCTORS,
    "String getMessage()": (_, self) => self.message,
    "String getLocalizedMessage()": { inSteps: callGetMessage },
    "String toString()": {
      inSteps: (vm, self) =>
        andThen(callGetLocalizedMessage(vm, self), (message) =>
          newString(vm, message ? `${self.klass.name}: ${message.value}` : self.klass.name),
        ),
    },
    "Throwable getCause()": (_, self) => self.cause,
    "Throwable initCause(Throwable)": { inSteps: initCause },
    "final void addSuppressed(Self)": addSuppressed,
    "final Throwable[] getSuppressed()": (vm, self) => newThrowableArray(vm, self.suppressed ?? []),
    "Throwable fillInStackTrace()": (vm, self) => {
      if (self.keepsStackTrace) self.backtrace = captureStack(vm);
      self.stackTrace = null;
      return self;
    },
    "StackTraceElement[] getStackTrace()": (vm, self) => newStackTraceArray(vm, stackTraceOf(vm, self)),
    "void setStackTrace(StackTraceElement[])": (vm, self, array) => {
      const elements = nonNull(vm, array).data.map((element, index) => nonNull(vm, element, `stackTrace[${index}]`));
      if (self.keepsStackTrace) self.stackTrace = elements as StackTraceElement[];
    },
    "void printStackTrace()": { inSteps: (vm, self) => callPrintStackTrace(vm, self, systemErr(vm)) },
    "void printStackTrace(java.io.PrintStream)": { inSteps: tracePrinter("java.io.PrintStream") },
    "void printStackTrace(java.io.PrintWriter)": { inSteps: tracePrinter("java.io.PrintWriter") },
  });

export const THROWABLE: CoreClasses = {
  Throwable: () => ({ implements: ["java.io.Serializable"], hostFields: THROWABLE_FIELDS, methods: members() }),
};
