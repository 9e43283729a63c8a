// java.lang.Class: names, the hierarchy and loading. Its members are found in reflect/lookup.ts.

import { javaTypeName, packageOf } from "../../dex/descriptors.ts";
import { Access, systemValue } from "../../dex/model.ts";
import { initializing } from "../../runtime/initialization.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import { andThen, type Steps } from "../../runtime/threads/steps.ts";
import type { ClassMirror, GuestObject, GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type CoreClasses, methodsOf } from "../declarations.ts";
import { direct, newString, newStringOrNull, nonNull, textOf } from "../guest.ts";
import { annotationMethods } from "../reflect/annotations.ts";
import { arrayClassOf } from "../reflect/array.ts";
import { describeGenericClass } from "../reflect/descriptions.ts";
import { classGenerics } from "../reflect/generics.ts";
import { memberLookups } from "../reflect/lookup.ts";
import { checkAccess, mirrorsOf, newMemberObject } from "../reflect/member.ts";
import { componentsOf } from "../reflect/record-component.ts";
import { descriptorOf, VISIBILITY } from "../signatures.ts";
import { copyOfRange } from "../util/array-copy.ts";
import { classNotFound, findClassNamed, findClassThrough, loaderOf } from "./class-loader.ts";
import { enumConstantsOf, isEnum } from "./enum.ts";
import {
  canonicalNameOf,
  declaredFlagsOf,
  enclosingClassOf,
  isRecord,
  nestingOf,
  outermostClassOf,
  reflectedNameOf,
  simpleNameOf,
  systemTypes,
} from "./nesting.ts";
import { createModule, packageObjectOf } from "./package.ts";
import { classResourceMethods } from "./resources.ts";

interface NamedMirror extends ClassMirror {
  name: GuestString | null;
}

const mirrorOrNull = (vm: Vm, klass: RuntimeClass | undefined): ClassMirror | null =>
  klass ? vm.heap.mirrorOf(klass) : null;

const newCodeSource = direct("java.security.CodeSource", "void <init>(java.net.URL, java.security.cert.Certificate[])");
const newDomain = direct(
  "java.security.ProtectionDomain",
  "void <init>(java.security.CodeSource, java.security.PermissionCollection)",
);

/** Its code source has no location, since a program is told none of the host's paths. */
const createDomain = (vm: Vm): GuestObject => newDomain(vm, newCodeSource(vm, null, null), null);

const publicMemberClasses = (vm: Vm, { ancestors }: RuntimeClass): string[] =>
  ancestors
    .toReversed()
    .flatMap(({ def }) => systemTypes(def, "MemberClasses"))
    .filter((type) => declaredFlagsOf(vm.classOf(type)) & Access.public);

const isSealed = ({ def }: RuntimeClass): boolean => systemTypes(def, "PermittedSubclasses").length > 0;

function describeClass({ isInterface, isPrimitive, name }: RuntimeClass): string {
  return isPrimitive ? name : `${isInterface ? "interface" : "class"} ${name}`;
}

function modifiersOf(klass: RuntimeClass): number {
  const flags = declaredFlagsOf(klass.element);
  return klass.component ? (flags & VISIBILITY) | Access.abstract | Access.final : flags;
}

function enclosingCode(vm: Vm, { def }: RuntimeClass, kind: "Method" | "Constructor"): GuestObject | null {
  const outer = systemValue(def, "EnclosingMethod", "value");
  if (outer?.kind !== "method" || (outer.value.name === "<init>") !== (kind === "Constructor")) return null;
  return newMemberObject(vm, kind, vm.methodOf(outer.value.owner, outer.value.name + outer.value.proto));
}

function* forName(vm: Vm, name: GuestString | null, initializes = 1, loader?: Reference): Steps<ClassMirror> {
  const klass = loader === undefined ? findClassNamed(vm, textOf(vm, name)) : yield* findClassThrough(vm, loader, name);
  if (!klass) throw classNotFound(vm, textOf(vm, name));
  if (initializes) yield* initializing(vm, klass);
  return vm.heap.mirrorOf(klass);
}

function* newInstance(vm: Vm, { reflected: klass }: ClassMirror): Steps<GuestObject> {
  const initializer = klass.methods.get("<init>()V");
  if (!initializer || !klass.isInstantiable) {
    const lack = klass.isInstantiable ? "has no zero argument constructor" : "cannot be instantiated";
    throw vm.exceptions.create("InstantiationException", `java.lang.Class<${javaTypeName(klass.descriptor)}> ${lack}`);
  }
  checkAccess(vm, { member: initializer, isAccessible: false });
  yield* initializing(vm, klass);
  const object = vm.heap.newObject(klass);
  yield* vm.calling(initializer, object);
  return object;
}

const names = () =>
  methodsOf<NamedMirror>()({
    "String getName()": (vm, self) => {
      self.name ??= vm.heap.intern(reflectedNameOf(self.reflected));
      return self.name;
    },
    "String getSimpleName()": (vm, { reflected }) => newString(vm, simpleNameOf(reflected)),
    "String getTypeName()": (vm, { reflected }) => newString(vm, javaTypeName(reflected.descriptor)),
    "String getCanonicalName()": (vm, { reflected }) => newStringOrNull(vm, canonicalNameOf(vm, reflected)),
    "String getPackageName()": (vm, { reflected }) => {
      const { isPrimitive, descriptor } = reflected.element;
      return vm.heap.intern(isPrimitive ? "java.lang" : packageOf(descriptor).replaceAll("/", "."));
    },
    "String toGenericString()": describeGenericClass,
    "String descriptorString()": (vm, { reflected }) => newString(vm, reflected.descriptor),
    "String toString()": (vm, { reflected }) => newString(vm, describeClass(reflected)),
  });

const kinds = () =>
  methodsOf<ClassMirror>()({
    "boolean isArray()": (_, { reflected }) => reflected.component !== undefined,
    "boolean isInterface()": (_, { reflected }) => reflected.isInterface,
    "boolean isPrimitive()": (_, { reflected }) => reflected.isPrimitive,
    "boolean isEnum()": (_, { reflected }) => isEnum(reflected),
    "boolean isRecord()": (_, { reflected }) => isRecord(reflected),
    "boolean isSealed()": (_, { reflected }) => isSealed(reflected),
    "boolean isHidden()": () => false,
    "boolean isAnnotation()": (_, { reflected }) => reflected.flags & Access.annotation,
    "boolean isSynthetic()": (_, { reflected }) => reflected.flags & Access.synthetic,
    "boolean isAnonymousClass()": (_, { reflected }) => nestingOf(reflected) === "anonymous",
    "boolean isLocalClass()": (_, { reflected }) => nestingOf(reflected) === "local",
    "boolean isMemberClass()": (_, { reflected }) => nestingOf(reflected) === "member",
    "int getModifiers()": (_, { reflected }) => modifiersOf(reflected),
    "boolean desiredAssertionStatus()": () => false,
  });

const relatives = () =>
  methodsOf<ClassMirror>()({
    "Class getSuperclass()": (vm, { reflected }) =>
      reflected.isInterface ? null : mirrorOrNull(vm, reflected.superclass),
    "Class[] getInterfaces()": (vm, { reflected }) => mirrorsOf(vm, reflected.def.interfaces),
    "Class getComponentType()": (vm, { reflected }) => mirrorOrNull(vm, reflected.component),
    "Class componentType()": (vm, { reflected }) => mirrorOrNull(vm, reflected.component),
    "Class arrayType()": (vm, { reflected }) => vm.heap.mirrorOf(arrayClassOf(vm, reflected)),
    "Class getEnclosingClass()": (vm, { reflected }) => mirrorOrNull(vm, enclosingClassOf(vm, reflected)),
    "Class getNestHost()": (vm, { reflected }) => vm.heap.mirrorOf(outermostClassOf(vm, reflected)),
    "Class getDeclaringClass()": (vm, { reflected }) =>
      nestingOf(reflected) === "member" ? mirrorOrNull(vm, enclosingClassOf(vm, reflected)) : null,
    "java.lang.reflect.Method getEnclosingMethod()": (vm, { reflected }) => enclosingCode(vm, reflected, "Method"),
    "java.lang.reflect.Constructor getEnclosingConstructor()": (vm, { reflected }) =>
      enclosingCode(vm, reflected, "Constructor"),
    "Class[] getDeclaredClasses()": (vm, { reflected }) => mirrorsOf(vm, systemTypes(reflected.def, "MemberClasses")),
    "Class[] getClasses()": (vm, { reflected }) => mirrorsOf(vm, publicMemberClasses(vm, reflected)),
    "boolean isNestmateOf(Class)": (vm, { reflected }, other) =>
      outermostClassOf(vm, reflected) === outermostClassOf(vm, nonNull(vm, other).reflected),
    "Class[] getPermittedSubclasses()": (vm, { reflected }) =>
      isSealed(reflected) ? mirrorsOf(vm, systemTypes(reflected.def, "PermittedSubclasses")) : null,
    "java.lang.reflect.RecordComponent[] getRecordComponents()": (vm, { reflected }) => componentsOf(vm, reflected),
    "boolean isAssignableFrom(Class)": (vm, { reflected }, other) =>
      reflected.isAssignableFrom(nonNull(vm, other).reflected),
    "Class asSubclass(Class)": (vm, self, other) => {
      const { reflected: supertype } = nonNull(vm, other);
      if (supertype.isAssignableFrom(self.reflected)) return self;
      const message = `${describeClass(self.reflected)} cannot be cast to ${supertype.name}`;
      throw vm.exceptions.create("ClassCastException", message);
    },
  });

const instances = () =>
  methodsOf<ClassMirror>()({
    "static Class forName(String)": { inSteps: forName },
    "static Class forName(String, boolean, ClassLoader)": { inSteps: forName },
    "static Class forName(Module, String)": (vm, _, name) => mirrorOrNull(vm, findClassNamed(vm, textOf(vm, name))),
    "Package getPackage()": (vm, { reflected }) => packageObjectOf(vm, reflected),
    "Module getModule()": (vm) => vm.local(createModule),
    "static Class getPrimitiveClass(String)": (vm, name) =>
      vm.heap.mirrorOf(vm.classOf(descriptorOf(textOf(vm, name)))),
    "ClassLoader getClassLoader()": (vm, { reflected }) => loaderOf(vm, reflected),
    "java.security.ProtectionDomain getProtectionDomain()": (vm) => vm.local(createDomain),
    "Object[] getSigners()": () => null,
    "Object newInstance()": { inSteps: newInstance },
    "boolean isInstance(Object)": (_, { reflected }, object) =>
      object !== null && reflected.isAssignableFrom(object.klass),
    "Object cast(Object)": (vm, { reflected }, object) => {
      if (object === null || reflected.isAssignableFrom(object.klass)) return object;
      throw vm.exceptions.create("ClassCastException", `Cannot cast ${object.klass.name} to ${reflected.name}`);
    },
    "Object[] getEnumConstants()": {
      inSteps: (vm, { reflected }) =>
        andThen(enumConstantsOf(vm, reflected), (all) => all && copyOfRange(vm, all, 0, all.length)),
    },
  });

export const CLASS: CoreClasses = {
  Class: () => ({
    modifiers: "final",
    implements: [
      "java.io.Serializable",
      "java.lang.reflect.GenericDeclaration",
      "java.lang.reflect.Type",
      "java.lang.reflect.AnnotatedElement",
      "java.lang.invoke.TypeDescriptor$OfField",
      "java.lang.constant.Constable",
    ],
    fields: { "private ClassValue$ClassValueMap classValueMap": undefined },
    hostFields: { reflected: null, name: null },
    methods: {
      ...names(),
      ...kinds(),
      ...relatives(),
      ...instances(),
      ...classResourceMethods(),
      ...memberLookups(),
      ...classGenerics(),
      ...annotationMethods(),
    },
  }),
};
