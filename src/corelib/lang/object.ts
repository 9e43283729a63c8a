import { andThen } from "../../runtime/threads/steps.ts";
import type { GuestArray, GuestObject } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { EMPTY_BODY, EMPTY_CONSTRUCTOR, forwarding, SAME_OBJECT } from "../bytecode.ts";
import { ABSTRACT, type CoreClasses, methods } from "../declarations.ts";
import { callHashCode, newString, nonNull } from "../guest.ts";
import { checkLocked, wait } from "../threads/waiting.ts";
import { copyElements } from "../util/array-copy.ts";

const findCloneable = (vm: Vm) => vm.classOf("Ljava/lang/Cloneable;");

function clone(vm: Vm, original: GuestObject): GuestObject {
  const { klass } = original;
  if (klass.component) {
    const array = original as GuestArray;
    const copy = vm.heap.newArray(klass, array.length);
    copyElements(vm, array, 0, copy, 0, array.length);
    return copy;
  }
  if (!vm.local(findCloneable).isAssignableFrom(klass)) {
    throw vm.exceptions.create("CloneNotSupportedException", `Class ${klass.name} doesn't implement Cloneable`);
  }
  return Object.assign(vm.heap.newObject(klass), original);
}

function notify(vm: Vm, object: GuestObject, howMany: "one" | "all"): void {
  checkLocked(vm, object, howMany === "one" ? "notify" : "notifyAll");
  vm.monitors.notify(object, howMany);
}

/** On a phone, an object's lock word holds its hash once it has one, under two bits that say so. */
const HASHED = 1 << 31;

const IDENTITY_HASH = `
  .locals 3
  invoke-static {p0}, LSelf;->lockWordOf(Ljava/lang/Object;)I
  move-result v0
  ushr-int/lit8 v1, v0, 30
  const/4 v2, ${HASHED >>> 30}
  if-ne v1, v2, :first
  const v1, 0xfffffff
  and-int/2addr v0, v1
  return v0
  :first
  invoke-static {p0}, LSelf;->identityHashCodeNative(Ljava/lang/Object;)I
  move-result v0
  return v0`;

export const OBJECT: CoreClasses = {
  Object: () => ({
    methods: methods({
      "void <init>()": EMPTY_BODY,
      "boolean equals(Object)": SAME_OBJECT,
      "int hashCode()": forwarding("static", "p0", "LSelf;->identityHashCode(Ljava/lang/Object;)I"),
      "package static int identityHashCode(Object)": IDENTITY_HASH,
      "private static int lockWordOf(Object)": (vm, object) => {
        const hash = vm.heap.findIdentityHash(nonNull(vm, object));
        return hash === undefined ? 0 : hash | HASHED;
      },
      "private static int identityHashCodeNative(Object)": (vm, object) => vm.heap.identityHash(nonNull(vm, object)),
      "String toString()": {
        inSteps: (vm, self) =>
          andThen(callHashCode(vm, self), (hash) => newString(vm, `${self.klass.name}@${(hash >>> 0).toString(16)}`)),
      },
      "final Class getClass()": (vm, { klass }) => klass.mirror ?? vm.heap.mirrorOf(klass),
      "protected Object clone()": clone,
      "protected void finalize()": EMPTY_BODY,
      "final void notify()": (vm, self) => notify(vm, self, "one"),
      "final void notifyAll()": (vm, self) => notify(vm, self, "all"),
      "final void wait()": { inSteps: wait },
      "final void wait(long)": { inSteps: wait },
      "final void wait(long, int)": { inSteps: wait },
    }),
  }),
  Record: () => ({
    modifiers: "abstract",
    methods: {
      "protected void <init>()": EMPTY_CONSTRUCTOR,
      "boolean equals(Object)": ABSTRACT,
      "int hashCode()": ABSTRACT,
      "String toString()": ABSTRACT,
    },
  }),
  Void: () => ({ modifiers: "final", fields: { "static final Class TYPE": { kind: "type", value: "V" } } }),
};
