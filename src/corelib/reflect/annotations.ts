// Annotations of classes and members. An instance is the JDK's: a proxy over a map of the values.

import type { Annotation, EncodedAnnotation, EncodedValue } from "../../dex/model.ts";
import { systemValue } from "../../dex/model.ts";
import type { Method } from "../../runtime/members.ts";
import { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { ClassMirror, GuestObject, Reference, Value } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type Methods, methodsOf } from "../declarations.ts";
import { direct, nonNull, objectArrayMaker, virtual } from "../guest.ts";
import { constantNamed } from "../lang/enum.ts";
import type { ObjectArray } from "../signatures.ts";
import { box, valuesOf } from "./conversion.ts";
import type { MemberObject } from "./member.ts";

/** A Parameter holds its own list. */
type Annotated = ClassMirror | MemberObject | (GuestObject & { annotations: readonly Annotation[] });

const ANNOTATION = "java.lang.annotation.Annotation";

const REPEATABLE = "Ljava/lang/annotation/Repeatable;";

const newMap = direct("java.util.LinkedHashMap", "void <init>()");
const callPut = virtual<Reference>("java.util.Map", "Object put(Object, Object)");
const callForMap = direct(
  "sun.reflect.annotation.AnnotationParser",
  `static ${ANNOTATION} annotationForMap(Class, java.util.Map)`,
);
const newAnnotationArray = objectArrayMaker(`${ANNOTATION}[]`);

/** `type` is what the annotation's interface declares. */
function materialize(vm: Vm, encoded: EncodedValue, type: string): Value {
  switch (encoded.kind) {
    case "string":
      return vm.heap.intern(encoded.value);
    case "type":
      return vm.heap.mirrorOf(vm.classOf(encoded.value));
    case "enum":
      return constantNamed(vm, vm.classOf(type), encoded.value.name);
    case "annotation":
      return instantiate(vm, encoded.value);
    case "array": {
      const array = vm.heap.newArray(vm.classOf(type), encoded.value.length);
      for (const [index, item] of encoded.value.entries())
        valuesOf(array)[index] = materialize(vm, item, type.slice(1));
      return array;
    }
    case "null":
      return null;
    default:
      return type === "J" ? BigInt(encoded.value as bigint) : Number(encoded.value);
  }
}

function defaultOf({ def }: RuntimeClass, name: string): EncodedValue | undefined {
  const defaults = systemValue(def, "AnnotationDefault", "value");
  return defaults?.kind === "annotation" ? defaults.value.elements.get(name) : undefined;
}

export function defaultValueOf(vm: Vm, { klass, name, returnType }: Method): Reference {
  const encoded = defaultOf(klass, name);
  return encoded ? box(vm, materialize(vm, encoded, returnType), returnType) : null;
}

function instantiate(vm: Vm, { type, elements }: EncodedAnnotation): GuestObject {
  const klass = vm.classOf(type);
  const values = newMap(vm);
  for (const { name, returnType } of klass.methods.values()) {
    const encoded = elements.get(name) ?? defaultOf(klass, name);
    if (encoded) callPut(vm, values, vm.heap.intern(name), box(vm, materialize(vm, encoded, returnType), returnType));
  }
  return callForMap(vm, vm.heap.mirrorOf(klass), values);
}

/** As in Java, one whose class is missing is left out. */
const visible = (vm: Vm, annotations: readonly Annotation[]): Annotation[] =>
  annotations.filter(
    ({ visibility, type }) => visibility === "runtime" && vm.linker.link(type) instanceof RuntimeClass,
  );

const declared = (vm: Vm, self: Annotated): Annotation[] =>
  visible(vm, ("member" in self ? self.member.def : "reflected" in self ? self.reflected.def : self).annotations);

const isInherited = ({ def }: RuntimeClass): boolean =>
  def.annotations.some(({ type }) => type === "Ljava/lang/annotation/Inherited;");

const superclassesOf = (self: Annotated) => ("reflected" in self ? self.reflected.ancestors.slice(0, -1) : []);

function present(vm: Vm, self: Annotated): Annotation[] {
  const inherited = superclassesOf(self)
    .flatMap(({ def }) => visible(vm, def.annotations))
    .filter(({ type }) => isInherited(vm.classOf(type)));
  return [...new Map([...inherited, ...declared(vm, self)].map((each) => [each.type, each])).values()];
}

const ofType = (vm: Vm, annotations: Annotation[], wanted: ClassMirror | null): Annotation | undefined =>
  annotations.find(({ type }) => type === nonNull(vm, wanted).reflected.descriptor);

const one = (list: typeof declared) => (vm: Vm, self: Annotated, type: ClassMirror | null) => {
  nonNull(vm, type);
  const annotation = ofType(vm, list(vm, self), type);
  return annotation ? instantiate(vm, annotation) : null;
};

export const annotationArrayOf = (vm: Vm, annotations: readonly Annotation[]): ObjectArray =>
  newAnnotationArray(
    vm,
    visible(vm, annotations).map((annotation) => instantiate(vm, annotation)),
  );

const all = (list: typeof declared) => (vm: Vm, self: Annotated) => annotationArrayOf(vm, list(vm, self));

/** Those of a repeatable type may lie in its container. */
function repeated(annotations: Annotation[], { def, descriptor }: RuntimeClass): EncodedAnnotation[] {
  const container = def.annotations.find(({ type }) => type === REPEATABLE)?.elements.get("value");
  return annotations.flatMap((annotation) => {
    const isContainer = container?.kind === "type" && annotation.type === container.value;
    const items = isContainer ? annotation.elements.get("value") : undefined;
    if (items?.kind === "array") return items.value.flatMap((item) => (item.kind === "annotation" ? item.value : []));
    return annotation.type === descriptor ? annotation : [];
  });
}

/** Only the nearest class that has any counts. */
const byType = (inherits: boolean) => (vm: Vm, self: Annotated, wanted: ClassMirror | null) => {
  const { reflected: type } = nonNull(vm, wanted);
  const superclasses = inherits && isInherited(type) ? superclassesOf(self) : [];
  const lists = [...superclasses.map(({ def }) => visible(vm, def.annotations)), declared(vm, self)];
  const found = lists.map((list) => repeated(list, type)).findLast(({ length }) => length > 0) ?? [];
  const elements = found.map((value) => ({ kind: "annotation", value }) as const);
  return materialize(vm, { kind: "array", value: elements }, `[${type.descriptor}`) as ObjectArray;
};

export const annotationMethods = (): Methods =>
  methodsOf<Annotated>()({
    "boolean isAnnotationPresent(Class)": (vm, self, type) => ofType(vm, present(vm, self), type) !== undefined,
    "java.lang.annotation.Annotation getAnnotation(Class)": one(present),
    "java.lang.annotation.Annotation getDeclaredAnnotation(Class)": one(declared),
    "java.lang.annotation.Annotation[] getAnnotations()": all(present),
    "java.lang.annotation.Annotation[] getDeclaredAnnotations()": all(declared),
    "java.lang.annotation.Annotation[] getAnnotationsByType(Class)": byType(true),
    "java.lang.annotation.Annotation[] getDeclaredAnnotationsByType(Class)": byType(false),
  });
