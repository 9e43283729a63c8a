// A record's components. A dex file has no list of them, but they are its instance fields.
import { javaTypeName } from "../../dex/descriptors.ts";
import type { Field } from "../../runtime/members.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type CoreClasses, methodsOf } from "../declarations.ts";
import { newString, objectArrayMaker } from "../guest.ts";
import { isRecord } from "../lang/nesting.ts";
import type { ObjectArray } from "../signatures.ts";
import { annotationMethods } from "./annotations.ts";
import { fieldGenerics } from "./generics.ts";
import { type MemberObject, newMemberObject, REFLECT } from "./member.ts";

const newComponentArray = objectArrayMaker(`${REFLECT}.RecordComponent[]`);

export function componentsOf(vm: Vm, klass: RuntimeClass): ObjectArray | null {
  if (!isRecord(klass)) return null;
  const fields = [...klass.fields.values()].filter(({ isStatic }) => !isStatic);
  return newComponentArray(
    vm,
    fields.map((field) => newMemberObject(vm, "RecordComponent", field)),
  );
}

export const RECORD_COMPONENT: CoreClasses = {
  [`${REFLECT}.RecordComponent`]: () => ({
    modifiers: "final",
    implements: [`${REFLECT}.AnnotatedElement`],
    hostFields: { member: null },
    methods: {
      ...fieldGenerics(),
      ...annotationMethods(),
      ...methodsOf<MemberObject<Field>>()({
        "String getName()": (vm, { member }) => vm.heap.intern(member.name),
        "Class getType()": (vm, { member }) => vm.heap.mirrorOf(vm.classOf(member.type)),
        "Class getDeclaringRecord()": (vm, { member }) => vm.heap.mirrorOf(member.klass),
        "String toString()": (vm, { member }) => newString(vm, `${javaTypeName(member.type)} ${member.name}`),
        "java.lang.reflect.Method getAccessor()": (vm, { member: { owner, name, type } }) =>
          newMemberObject(vm, "Method", vm.methodOf(owner, `${name}()${type}`)),
      }),
    },
  }),
};
