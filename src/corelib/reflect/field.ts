// java.lang.reflect.Field.

import { javaFieldName, javaTypeName, OBJECT } from "../../dex/descriptors.ts";
import { Access } from "../../dex/model.ts";
import { initializing } from "../../runtime/initialization.ts";
import type { Field } from "../../runtime/members.ts";
import { andThen, type Eventual } from "../../runtime/threads/steps.ts";
import { type Reference, type Slots, slotsOf, type Value } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type CoreClasses, type Methods, methodsOf } from "../declarations.ts";
import { illegalArgument, newString } from "../guest.ts";
import { isRecord } from "../lang/nesting.ts";
import { hashText } from "../text/sequences.ts";
import { accessorName, convert, PRIMITIVE_TYPES, typeNameOf } from "./conversion.ts";
import { genericDescription } from "./descriptions.ts";
import { fieldGenerics } from "./generics.ts";
import { checkAccess, checkReceiver, type MemberObject, memberMethods, modifiersText, REFLECT } from "./member.ts";

export type FieldObject = MemberObject<Field>;

const describe = (field: Field): string => `${modifiersText(field.def.flags)} ${javaFieldName(field)}`.trimStart();

function instanceOf(vm: Vm, self: FieldObject, receiver: Reference): Slots {
  checkAccess(vm, self);
  return slotsOf(checkReceiver(vm, self.member, receiver));
}

function staticsOf(vm: Vm, self: FieldObject): Eventual<Slots> {
  checkAccess(vm, self);
  const { klass } = self.member;
  return klass.isReady ? klass.statics : andThen(initializing(vm, klass), () => klass.statics);
}

function get(vm: Vm, self: FieldObject, holder: Slots, type: string): Value {
  const { member } = self;
  const value = member.read(holder);
  if (type !== OBJECT && member.type.length > 1)
    throw illegalArgument(vm, `Not a primitive field: ${describe(member)}`);
  const converted = convert(vm, value, member.type, type);
  if (converted !== undefined) return converted;
  throw illegalArgument(vm, `Invalid primitive conversion from ${javaTypeName(member.type)} to ${javaTypeName(type)}`);
}

function set(vm: Vm, self: FieldObject, holder: Slots, value: Value, type: string): void {
  const { member, isAccessible } = self;
  const isFixed = !isAccessible || member.isStatic || isRecord(member.klass);
  if (member.def.flags & Access.final && isFixed) {
    throw vm.exceptions.create("IllegalAccessException", `Cannot set ${describe(member)}`);
  }
  const converted = type === OBJECT || member.type.length === 1 ? convert(vm, value, type, member.type) : undefined;
  if (converted === undefined) {
    const types = `${javaTypeName(member.type)}, got ${typeNameOf(value, type)}`;
    throw illegalArgument(vm, `field ${member.klass.name}.${member.name} has type ${types}`);
  }
  member.write(holder, converted);
}

function accessors(type: string): Methods {
  const name = javaTypeName(type);
  return {
    [`${name} ${accessorName("get", type)}(Object)`]: {
      inSteps: (vm: Vm, self: FieldObject, receiver: Reference) =>
        self.member.isStatic
          ? andThen(staticsOf(vm, self), (holder) => get(vm, self, holder, type))
          : get(vm, self, instanceOf(vm, self, receiver), type),
    },
    [`void ${accessorName("set", type)}(Object, ${name})`]: {
      inSteps: (vm: Vm, self: FieldObject, receiver: Reference, value: Value) =>
        self.member.isStatic
          ? andThen(staticsOf(vm, self), (holder) => set(vm, self, holder, value, type))
          : set(vm, self, instanceOf(vm, self, receiver), value, type),
    },
  };
}

const descriptions = () =>
  methodsOf<FieldObject>()({
    "Class getType()": (vm, { member }) => vm.heap.mirrorOf(vm.classOf(member.type)),
    "boolean isEnumConstant()": (_, { member }) => member.def.flags & Access.enum,
    "int hashCode()": (_, { member }) => hashText(member.klass.name) ^ hashText(member.name),
    "String toString()": (vm, { member }) => newString(vm, describe(member)),
  });

export const FIELD: CoreClasses = {
  [`${REFLECT}.Field`]: () => ({
    modifiers: "final",
    extends: `${REFLECT}.AccessibleObject`,
    implements: [`${REFLECT}.Member`],
    methods: Object.assign(
      memberMethods(),
      descriptions(),
      fieldGenerics(),
      genericDescription(),
      ...[OBJECT, ...PRIMITIVE_TYPES].map(accessors),
    ),
  }),
};
