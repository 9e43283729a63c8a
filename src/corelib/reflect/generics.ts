// Generic types. A dex file keeps each signature in an annotation, and the JDK's own parser makes the types of it.

import { parameterTypes } from "../../dex/descriptors.ts";
import type { ClassDef } from "../../dex/model.ts";
import { systemValue } from "../../dex/model.ts";
import type { Field, Method } from "../../runtime/members.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { ClassMirror, GuestObject } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { methodsOf } from "../declarations.ts";
import { direct, objectArrayMaker, virtual } from "../guest.ts";
import { systemTypes } from "../lang/nesting.ts";
import type { ObjectArray } from "../signatures.ts";
import { type MemberObject, mirrorsOf, REFLECT } from "./member.ts";

type Kind = "Class" | "Method" | "Constructor" | "Field";

const GENERICS = "sun.reflect.generics";
const TYPE = `${REFLECT}.Type`;

const newVariableArray = objectArrayMaker(`${REFLECT}.TypeVariable[]`);

/** Gives a way to parse a declaration's signature, if it has one. `scope` is where its type variables are found. */
function parser(kind: Kind, scopeKind = kind) {
  const owner = scopeKind === "Class" ? "Class" : `${REFLECT}.${scopeKind}`;
  const makeScope = direct(`${GENERICS}.scope.${scopeKind}Scope`, `static Self make(${owner})`);
  const makeFactory = direct(
    `${GENERICS}.factory.CoreReflectionFactory`,
    `static Self make(${REFLECT}.GenericDeclaration, ${GENERICS}.scope.Scope)`,
  );
  const make = direct(
    `${GENERICS}.repository.${kind}Repository`,
    `static Self make(String, ${GENERICS}.factory.GenericsFactory)`,
  );
  return (vm: Vm, def: Pick<ClassDef, "annotations">, scope: GuestObject): GuestObject | undefined => {
    const pieces = systemValue(def, "Signature", "value");
    if (pieces?.kind !== "array") return undefined;
    const signature = pieces.value.map((piece) => (piece.kind === "string" ? piece.value : "")).join("");
    return make(vm, vm.heap.newString(signature), makeFactory(vm, scope, makeScope(vm, scope)));
  };
}

const getter = <Result extends GuestObject = GuestObject>(kind: string, signature: string) =>
  virtual<Result>(`${GENERICS}.repository.${kind}Repository`, signature);

function typeParameters(vm: Vm, repository: GuestObject | undefined): ObjectArray {
  return repository ? callGetTypeParameters(vm, repository) : newVariableArray(vm, []);
}

const callGetTypeParameters = getter<ObjectArray>("GenericDecl", `${REFLECT}.TypeVariable[] getTypeParameters()`);

/** A built-in class has the signature of the JDK's. */
const defOf = (vm: Vm, { descriptor, def }: RuntimeClass): ClassDef =>
  (vm.linker.isCore(descriptor) && vm.core.findInJdk(descriptor)) || def;

export function classGenerics() {
  const parse = parser("Class");
  const getSuperclass = getter("Class", `${TYPE} getSuperclass()`);
  const getInterfaces = getter<ObjectArray>("Class", `${TYPE}[] getSuperInterfaces()`);
  const repositoryOf = (vm: Vm, self: ClassMirror) => parse(vm, defOf(vm, self.reflected), self);
  return methodsOf<ClassMirror>()({
    "java.lang.reflect.TypeVariable[] getTypeParameters()": (vm, self) => typeParameters(vm, repositoryOf(vm, self)),
    "java.lang.reflect.Type getGenericSuperclass()": (vm, self) => {
      const { isInterface, superclass } = self.reflected;
      if (isInterface || !superclass) return null;
      const repository = repositoryOf(vm, self);
      return repository ? getSuperclass(vm, repository) : vm.heap.mirrorOf(superclass);
    },
    "java.lang.reflect.Type[] getGenericInterfaces()": (vm, self) => {
      const repository = repositoryOf(vm, self);
      return repository ? getInterfaces(vm, repository) : mirrorsOf(vm, self.reflected.def.interfaces);
    },
  });
}

export function executableGenerics(kind: "Method" | "Constructor") {
  const parse = parser(kind);
  const getParameters = getter<ObjectArray>("Constructor", `${TYPE}[] getParameterTypes()`);
  const getThrown = getter<ObjectArray>("Constructor", `${TYPE}[] getExceptionTypes()`);
  const getResult = getter("Method", `${TYPE} getReturnType()`);
  const executableMethods = methodsOf<MemberObject<Method>>();
  const ofMethods = executableMethods({
    "java.lang.reflect.Type getGenericReturnType()": (vm, self) => {
      const repository = parse(vm, self.member.def, self);
      return repository ? getResult(vm, repository) : vm.heap.mirrorOf(vm.classOf(self.member.returnType));
    },
  });
  const ofBoth = executableMethods({
    // A signature lists what is thrown only if that has a type variable in it.
    "java.lang.reflect.Type[] getGenericExceptionTypes()": (vm, self) => {
      const repository = parse(vm, self.member.def, self);
      const thrown = repository && getThrown(vm, repository);
      return thrown?.length ? thrown : mirrorsOf(vm, systemTypes(self.member.def, "Throws"));
    },
    "java.lang.reflect.TypeVariable[] getTypeParameters()": (vm, self) =>
      typeParameters(vm, parse(vm, self.member.def, self)),
    "java.lang.reflect.Type[] getGenericParameterTypes()": (vm, self) => {
      const repository = parse(vm, self.member.def, self);
      return repository ? getParameters(vm, repository) : mirrorsOf(vm, parameterTypes(self.member.proto));
    },
  });
  return kind === "Method" ? { ...ofBoth, ...ofMethods } : ofBoth;
}

export function fieldGenerics() {
  const parse = parser("Field", "Class");
  const getType = getter("Field", `${TYPE} getGenericType()`);
  return methodsOf<MemberObject<Field>>()({
    "java.lang.reflect.Type getGenericType()": (vm, { member }) => {
      const repository = parse(vm, member.def, vm.heap.mirrorOf(member.klass));
      return repository ? getType(vm, repository) : vm.heap.mirrorOf(vm.classOf(member.type));
    },
  });
}
