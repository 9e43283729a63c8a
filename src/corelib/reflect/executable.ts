// java.lang.reflect.Method and Constructor.

import { javaTypeName, OBJECT, parameterTypes, shortMethodName } from "../../dex/descriptors.ts";
import { Access } from "../../dex/model.ts";
import { initializing } from "../../runtime/initialization.ts";
import type { Method } from "../../runtime/members.ts";
import type { Steps } from "../../runtime/threads/steps.ts";
import { exactList, type GuestObject, isGuestException, type Reference, type Value } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ABSTRACT, type CoreClasses, methodsOf } from "../declarations.ts";
import { charge, illegalArgument, newString } from "../guest.ts";
import { systemTypes } from "../lang/nesting.ts";
import type { ObjectArray } from "../signatures.ts";
import { hashText } from "../text/sequences.ts";
import { defaultValueOf } from "./annotations.ts";
import { box, convert, typeNameOf } from "./conversion.ts";
import { genericDescription } from "./descriptions.ts";
import { executableGenerics } from "./generics.ts";
import {
  checkAccess,
  checkReceiver,
  isDefault,
  type MemberObject,
  memberMethods,
  methodModifiersText,
  mirrorsOf,
  REFLECT,
} from "./member.ts";
import { parameterLists } from "./parameter.ts";

type Executable = MemberObject<Method>;

export const thrownTypes = ({ def }: Method): string[] => systemTypes(def, "Throws");

function describe(method: Method): string {
  const list = (types: string[]): string => types.map(javaTypeName).join(",");
  const thrown = thrownTypes(method);
  const isConstructor = method.name === "<init>";
  const words = [
    methodModifiersText(method),
    isDefault(method) && "default",
    !isConstructor && javaTypeName(method.returnType),
    `${isConstructor ? method.klass.name : shortMethodName(method)}(${list(parameterTypes(method.proto))})`,
    thrown.length > 0 && `throws ${list(thrown)}`,
  ];
  return words.filter(Boolean).join(" ");
}

function unpackArguments(vm: Vm, method: Method, receivers: readonly Reference[], array: ObjectArray | null): Value[] {
  const types = method.argumentTypes.slice(receivers.length);
  const objects = array?.data ?? [];
  if (objects.length !== types.length) {
    throw illegalArgument(vm, `Wrong number of arguments; expected ${types.length}, got ${objects.length}`);
  }
  charge(vm, types.length);
  const values = exactList<Value>();
  values.push(...receivers);
  for (const [index, type] of types.entries()) {
    const value = convert(vm, objects[index], OBJECT, type);
    if (value === undefined) {
      const mismatch = `has type ${javaTypeName(type)}, got ${typeNameOf(objects[index], OBJECT)}`;
      throw illegalArgument(vm, `method ${shortMethodName(method)} argument ${index + 1} ${mismatch}`);
    }
    values.push(value);
  }
  return values;
}

function* callWrapping(vm: Vm, method: Method, values: Value[]): Steps<Value | undefined> {
  try {
    return yield* vm.calling(method, ...values);
  } catch (thrown) {
    if (!isGuestException(thrown)) throw thrown;
    throw vm.exceptions.create("Ljava/lang/reflect/InvocationTargetException;", undefined, thrown);
  }
}

function* invoke(vm: Vm, self: Executable, receiver: Reference, array: ObjectArray | null): Steps<Reference> {
  const { member } = self;
  checkAccess(vm, self);
  if (member.isStatic && !member.klass.isReady) yield* initializing(vm, member.klass);
  const receivers = member.isStatic ? [] : [checkReceiver(vm, member, receiver)];
  const target = member.isVirtual ? vm.targetOf(member, receivers[0]) : member;
  return box(vm, yield* callWrapping(vm, target, unpackArguments(vm, member, receivers, array)), member.returnType);
}

function* newInstance(vm: Vm, self: Executable, array: ObjectArray | null): Steps<GuestObject> {
  const { member } = self;
  const { klass } = member;
  checkAccess(vm, self);
  if (klass.flags & Access.enum) throw illegalArgument(vm, "Cannot reflectively create enum objects");
  if (!klass.isInstantiable) {
    throw vm.exceptions.create("InstantiationException", `Can't instantiate abstract class ${klass.name}`);
  }
  if (!klass.isReady) yield* initializing(vm, klass);
  vm.runtimeWork.charge(vm.costs.allocate);
  const object = vm.heap.newObject(klass);
  yield* callWrapping(vm, member, unpackArguments(vm, member, [object], array));
  return object;
}

const executableMethods = methodsOf<Executable>();

const descriptions = () =>
  executableMethods({
    "Class[] getParameterTypes()": (vm, { member }) => mirrorsOf(vm, parameterTypes(member.proto)),
    "int getParameterCount()": (_, { member }) => parameterTypes(member.proto).length,
    "Class[] getExceptionTypes()": (vm, { member }) => mirrorsOf(vm, thrownTypes(member)),
    "boolean isVarArgs()": (_, { member }) => member.flags & Access.varargs,
    "int hashCode()": (_, { member: { klass, name } }) =>
      hashText(klass.name) ^ (name === "<init>" ? 0 : hashText(name)),
    "String toString()": (vm, { member }) => newString(vm, describe(member)),
  });

export const EXECUTABLES: CoreClasses = {
  [`${REFLECT}.Executable`]: () => ({
    modifiers: "abstract",
    extends: `${REFLECT}.AccessibleObject`,
    implements: [`${REFLECT}.Member`, `${REFLECT}.GenericDeclaration`],
    methods: {
      ...memberMethods(),
      ...descriptions(),
      ...parameterLists(),
      ...genericDescription(),
      "java.lang.reflect.Type[] getGenericParameterTypes()": ABSTRACT,
      "java.lang.reflect.TypeVariable[] getTypeParameters()": ABSTRACT,
      "java.lang.reflect.Type[] getGenericExceptionTypes()": ABSTRACT,
    },
  }),
  [`${REFLECT}.Method`]: () => ({
    modifiers: "final",
    extends: `${REFLECT}.Executable`,
    methods: {
      ...executableGenerics("Method"),
      ...executableMethods({
        "Object invoke(Object, Object[])": { inSteps: invoke },
        "Class getReturnType()": (vm, { member }) => vm.heap.mirrorOf(vm.classOf(member.returnType)),
        "Object getDefaultValue()": (vm, { member }) => defaultValueOf(vm, member),
        "boolean isBridge()": (_, { member }) => member.flags & Access.bridge,
        "boolean isDefault()": (_, { member }) => isDefault(member),
      }),
    },
  }),
  [`${REFLECT}.Constructor`]: () => ({
    modifiers: "final",
    extends: `${REFLECT}.Executable`,
    methods: {
      ...executableGenerics("Constructor"),
      ...executableMethods({ "Object newInstance(Object[])": { inSteps: newInstance } }),
    },
  }),
};
