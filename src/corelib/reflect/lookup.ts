// The methods of Class that find members. Lists follow the order of the definition, a class before its supertypes.
import { elementTypeOf, OBJECT, parameterTypes } from "../../dex/descriptors.ts";
import { Access, type ClassDef, type MethodRef } from "../../dex/model.ts";
import { LinkFailure } from "../../runtime/link-failure.ts";
import { Field, type Method } from "../../runtime/members.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { ClassMirror, GuestObject, GuestString } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ADVICE, isOnAndroid, isPlatformClass } from "../advice.ts";
import { type Methods, methodsOf } from "../declarations.ts";
import { charge, objectArrayMaker, textOf } from "../guest.ts";
import type { ObjectArray } from "../signatures.ts";
import { newMemberObject, REFLECT } from "./member.ts";

type Lister<Member> = (klass: RuntimeClass) => Member[];
type MethodTest = (method: MethodRef) => boolean;

const isPublic = ({ def }: Field | Method): boolean => (def.flags & Access.public) !== 0;

/** Leaves out methods borrowed from the JDK. Those are added on first use, which would make the list vary by tier. */
export const ownMethods: Lister<Method> = ({ def, methods }) =>
  def.methods.flatMap(({ name, proto }) => methods.get(name + proto) ?? []);

const declaredMethods: Lister<Method> = (klass) => ownMethods(klass).filter(({ name }) => name[0] !== "<");
const declaredConstructors: Lister<Method> = (klass) => ownMethods(klass).filter(({ name }) => name === "<init>");
const declaredFields: Lister<Field> = (klass) => [...klass.fields.values()];

const publicConstructors: Lister<Method> = (klass) => declaredConstructors(klass).filter(isPublic);

const publicFields: Lister<Field> = (klass) => [
  ...new Set([
    ...declaredFields(klass).filter(isPublic),
    ...[...klass.interfaces, ...(klass.superclass ? [klass.superclass] : [])].flatMap(publicFields),
  ]),
];

function publicMethods(klass: RuntimeClass): Method[] {
  const classes = klass.isInterface ? [klass] : klass.ancestors.toReversed();
  const inherited = [...klass.allInterfaces].reverse().flatMap(declaredMethods);
  const bySignature = new Map<string, Method>();
  for (const method of [...classes.flatMap(declaredMethods), ...inherited.filter(({ isStatic }) => !isStatic)]) {
    if (isPublic(method) && !bySignature.has(method.signature)) bySignature.set(method.signature, method);
  }
  return [...bySignature.values()];
}

function listing(type: string, list: Lister<Field | Method>): (vm: Vm, self: ClassMirror) => ObjectArray {
  const newArray = objectArrayMaker(`${REFLECT}.${type}[]`);
  return (vm, { reflected }) => {
    const members = list(reflected);
    for (const member of members) if (vm.linker.isProgramsOwn(member.klass)) checkTypesExist(vm, member);
    return newArray(
      vm,
      members.map((member) => newMemberObject(vm, type, member)),
    );
  };
}

/** A class of the platform passes even if it is missing here, since a phone has it. */
function checkTypesExist(vm: Vm, member: Field | Method): void {
  for (const type of member instanceof Field ? [member.type] : [member.returnType, ...parameterTypes(member.proto)]) {
    const element = elementTypeOf(type);
    if (isPlatformClass(element)) continue;
    const outcome = vm.linker.link(element);
    if (outcome instanceof LinkFailure && !isPlatformClass(outcome.missing?.owner ?? ""))
      throw vm.exceptions.linkage(outcome);
  }
}

/**
 * Whether the built-in class may have fewer members than the JDK's. Object, and a purely abstract interface, have them
 * all.
 */
const mayLackMembers = ({ descriptor, def, isInterface }: RuntimeClass): boolean =>
  descriptor !== OBJECT && !(isInterface && def.methods.every(({ flags }) => flags & Access.abstract));

/** The JDK's version of a built-in class. Reflection checks it, so that it never reports a real member as missing. */
function fullDefinition(vm: Vm, klass: RuntimeClass): ClassDef | undefined {
  if (!vm.linker.isCore(klass.descriptor)) return undefined;
  if (!vm.core.hasJdk) throw vm.exceptions.unsupported(`looking for this member of ${klass.name}`, ADVICE.noJdk);
  return vm.core.findInJdk(klass.descriptor);
}

/** The class, and those of its supertypes in which a member may yet be found by borrowing it from the JDK. */
function holdersOf(klass: RuntimeClass, inherits: boolean): RuntimeClass[] {
  const supertypes = inherits ? [...klass.ancestors.toReversed(), ...klass.allInterfaces] : [];
  return [...new Set([klass, ...supertypes.filter(mayLackMembers)])];
}

function borrowField(vm: Vm, klass: RuntimeClass, inherits: boolean, name: string): Field | undefined {
  for (const holder of holdersOf(klass, inherits)) {
    const def = fullDefinition(vm, holder)?.fields.find((field) => field.flags & Access.public && field.name === name);
    if (!def) continue;
    const field = vm.linker.linkLateField(holder, name, def.type);
    if (!field) throw vm.exceptions.unsupported(`field ${holder.name}.${name}`, ADVICE.notInCore);
    return field;
  }
  return undefined;
}

function borrowMethod(vm: Vm, klass: RuntimeClass, inherits: boolean, fits: MethodTest): Method | undefined {
  for (const holder of holdersOf(klass, inherits)) {
    const def = fullDefinition(vm, holder)?.methods.find((method) => method.flags & Access.public && fits(method));
    // An interface's static methods are not inherited.
    const isOutOfReach = def && holder !== klass && holder.isInterface && def.flags & Access.static;
    if (def && !isOutOfReach && isOnAndroid(holder.descriptor, def.name))
      return vm.methodOf(holder.descriptor, def.name + def.proto);
  }
  return undefined;
}

function findField(vm: Vm, { reflected }: ClassMirror, list: Lister<Field>, name: GuestString | null): GuestObject {
  const [wanted, fields] = [textOf(vm, name), list(reflected)];
  charge(vm, fields.length);
  const field =
    fields.find((candidate) => candidate.name === wanted) ?? borrowField(vm, reflected, list === publicFields, wanted);
  if (field) return newMemberObject(vm, "Field", field);
  const message = list === declaredFields ? `No field ${wanted} in class ${reflected.descriptor}` : wanted;
  throw vm.exceptions.create("NoSuchFieldException", message);
}

function findMethod(vm: Vm, self: ClassMirror, list: Lister<Method>, name: string, types: ObjectArray | null) {
  const classes = ((types?.data ?? []) as (ClassMirror | null)[]).map((mirror) => mirror?.reflected);
  const wanted = classes.map((klass) => klass?.descriptor ?? "null").join();
  const candidates = list(self.reflected);
  charge(vm, candidates.length);
  const fits: MethodTest = (method) => method.name === name && parameterTypes(method.proto).join() === wanted;
  const found = candidates.filter(fits);
  const method =
    found.find(({ flags }) => !(flags & Access.bridge)) ??
    found[0] ??
    borrowMethod(vm, self.reflected, list === publicMethods, fits);
  if (method) return newMemberObject(vm, name === "<init>" ? "Constructor" : "Method", method);
  const spelled = `${self.reflected.name}.${name}(${classes.map((klass) => klass?.name ?? "null").join(",")})`;
  throw vm.exceptions.create("NoSuchMethodException", spelled);
}

const classMethods = methodsOf<ClassMirror>();

export const memberLookups = (): Methods =>
  classMethods({
    "java.lang.reflect.Field[] getFields()": listing("Field", publicFields),
    "java.lang.reflect.Field[] getDeclaredFields()": listing("Field", declaredFields),
    "java.lang.reflect.Method[] getMethods()": listing("Method", publicMethods),
    "java.lang.reflect.Method[] getDeclaredMethods()": listing("Method", declaredMethods),
    "java.lang.reflect.Constructor[] getConstructors()": listing("Constructor", publicConstructors),
    "java.lang.reflect.Constructor[] getDeclaredConstructors()": listing("Constructor", declaredConstructors),
    "java.lang.reflect.Field getField(String)": (vm, self, name) => findField(vm, self, publicFields, name),
    "java.lang.reflect.Field getDeclaredField(String)": (vm, self, name) => findField(vm, self, declaredFields, name),
    "java.lang.reflect.Method getMethod(String, Class[])": (vm, self, name, types) =>
      findMethod(vm, self, publicMethods, textOf(vm, name), types),
    "java.lang.reflect.Method getDeclaredMethod(String, Class[])": (vm, self, name, types) =>
      findMethod(vm, self, declaredMethods, textOf(vm, name), types),
    "java.lang.reflect.Constructor getConstructor(Class[])": (vm, self, types) =>
      findMethod(vm, self, publicConstructors, "<init>", types),
    "java.lang.reflect.Constructor getDeclaredConstructor(Class[])": (vm, self, types) =>
      findMethod(vm, self, declaredConstructors, "<init>", types),
  });
