// Stack traces. Taking one only copies site numbers; elements are made when the program asks for them.
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import { type Backtrace, type Location, lineOf } from "../../runtime/sites.ts";
import type { GuestObject } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type CoreClasses, methodsOf } from "../declarations.ts";
import { charge, methodFinder, newString, newStringOrNull, nonNull, objectArrayMaker } from "../guest.ts";
import { hashText } from "../text/sequences.ts";

export interface StackTraceElement extends GuestObject {
  className: string;
  methodName: string;
  fileName: string | null;
  line: number;
}

const MAX_FRAMES = 1024;
const NATIVE_LINE = -2;

export const newStackTraceArray = objectArrayMaker("StackTraceElement[]");

const findElementClass = (vm: Vm) => vm.classOf("Ljava/lang/StackTraceElement;");

export function captureStack(vm: Vm): Backtrace {
  charge(vm, Math.min(vm.stack.depth, MAX_FRAMES));
  return vm.stack.backtrace();
}

/** For `vm.local`: a site that stands for a native. */
export const nativeSite = (type: string, signature: string) => (vm: Vm) =>
  vm.sites.register([{ method: methodFinder(type, signature)(vm), pc: 0 }], 1);

/** Makes an exception whose trace starts at a native's site. */
export function inOwnFrame({ stack }: Vm, site: number, create: () => GuestObject): GuestObject {
  stack.sites[stack.depth++] = site;
  const exception = create();
  stack.depth--;
  return exception;
}

/** Leaves out the frames that were only making the `subject` whose trace this is. */
export function decodeStack(vm: Vm, backtrace: Backtrace, subject: RuntimeClass): StackTraceElement[] {
  const frames = vm.sites.framesOf(backtrace);
  let first = 0;
  for (const name of ["fillInStackTrace", "<init>"]) {
    while (frames[first]?.method.name === name && frames[first].method.klass.isAssignableFrom(subject)) first++;
  }
  return frames.slice(first, first + MAX_FRAMES).map((frame) => newElement(vm, frame));
}

/** As in ART, a frame with no line gives its pc instead, and no file. */
function newElement(vm: Vm, location: Location): StackTraceElement {
  vm.runtimeWork.charge(vm.costs.allocate);
  const { klass, name } = location.method;
  const line = location.method.hasCode ? lineOf(location) : NATIVE_LINE;
  const element = vm.heap.newObject(vm.local(findElementClass)) as StackTraceElement;
  element.className = klass.name;
  element.methodName = name;
  element.fileName = line === undefined ? null : (klass.def.sourceFile ?? null);
  element.line = line ?? location.pc;
  return element;
}

export function describeElement({ className, methodName, fileName, line }: StackTraceElement): string {
  const place = line === NATIVE_LINE ? "Native Method" : `${fileName ?? "Unknown Source"}${line < 0 ? "" : `:${line}`}`;
  return `${className}.${methodName}(${place})`;
}

export const isSameElement = (left: StackTraceElement, right: StackTraceElement): boolean =>
  left.line === right.line &&
  left.methodName === right.methodName &&
  left.className === right.className &&
  left.fileName === right.fileName;

function hashElement({ className, methodName, fileName, line }: StackTraceElement): number {
  // The zeros stand for the class loader's name and the module's name and version.
  const parts = [hashText(className), hashText(methodName), 0, 0, 0, hashText(fileName ?? ""), line];
  return parts.reduce((hash, part) => (Math.imul(hash, 31) + part) | 0);
}

export const STACK_TRACE_ELEMENT: CoreClasses = {
  StackTraceElement: () => ({
    modifiers: "final",
    implements: ["java.io.Serializable"],
    hostFields: { className: "", methodName: "", fileName: null, line: 0 },
    methods: methodsOf<StackTraceElement>()({
      "void <init>(String, String, String, int)": (vm, self, className, methodName, fileName, line) => {
        self.className = nonNull(vm, className, "Declaring class is null").value;
        self.methodName = nonNull(vm, methodName, "Method name is null").value;
        self.fileName = fileName?.value ?? null;
        self.line = line;
      },
      "String getClassName()": (vm, { className }) => vm.heap.intern(className),
      "String getMethodName()": (vm, { methodName }) => vm.heap.intern(methodName),
      "String getFileName()": (vm, { fileName }) => newStringOrNull(vm, fileName ?? undefined),
      "String getModuleName()": () => null,
      "String getModuleVersion()": () => null,
      "String getClassLoaderName()": () => null,
      "int getLineNumber()": (_, { line }) => line,
      "boolean isNativeMethod()": (_, { line }) => line === NATIVE_LINE,
      "String toString()": (vm, self) => newString(vm, describeElement(self)),
      "boolean equals(Object)": (_, self, other) =>
        other?.klass === self.klass && isSameElement(self, other as StackTraceElement),
      "int hashCode()": (_, self) => hashElement(self),
    }),
  }),
};
