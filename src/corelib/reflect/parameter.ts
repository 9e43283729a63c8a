// java.lang.reflect.Parameter, and the annotations of parameters.
import { javaTypeName, parameterTypes } from "../../dex/descriptors.ts";
import { Access, type Annotation, systemValue } from "../../dex/model.ts";
import type { Method } from "../../runtime/members.ts";
import type { GuestObject } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type CoreClasses, type Methods, methodsOf } from "../declarations.ts";
import { newString, objectArrayMaker, virtual } from "../guest.ts";
import { nestingOf } from "../lang/nesting.ts";
import type { ObjectArray } from "../signatures.ts";
import { hashText } from "../text/sequences.ts";
import { annotationArrayOf, annotationMethods } from "./annotations.ts";
import { type MemberObject, REFLECT } from "./member.ts";

type Executable = MemberObject<Method>;

interface Parameter extends GuestObject {
  executable: Executable;
  index: number;
  annotations: readonly Annotation[];
}

const MANDATED = 0x8000;

const newParameterArray = objectArrayMaker(`${REFLECT}.Parameter[]`);
const newAnnotationTable = objectArrayMaker("java.lang.annotation.Annotation[][]");
const callGenericTypes = virtual<ObjectArray>(`${REFLECT}.Executable`, `${REFLECT}.Type[] getGenericParameterTypes()`);

/** javac lists none for what it adds to a constructor: the outer object, or an enum's name and ordinal, come first. */
function annotationsByParameter({ def, proto, klass }: Method): (readonly Annotation[])[] {
  const [types, listed] = [parameterTypes(proto), def.parameters?.annotations ?? []];
  const unlisted = types.length - listed.length;
  // A local class also gets what it captures, and those come last.
  const hasOuter = klass.fields.has(`this$0:${types[0]}`);
  const leading =
    nestingOf(klass) === "local" && !(klass.flags & Access.enum) ? Math.min(unlisted, Number(hasOuter)) : unlisted;
  return types.map((_, index) => listed[index - leading] ?? []);
}

/** What `javac -parameters` recorded. */
function recorded({ executable: { member }, index }: Parameter, element: "names" | "accessFlags") {
  const list = systemValue(
    { annotations: member.def.parameters?.names ?? member.def.annotations },
    "MethodParameters",
    element,
  );
  const entry = list?.kind === "array" ? list.value[index] : undefined;
  return entry?.kind === "string" || entry?.kind === "int" ? entry.value : undefined;
}

const nameOf = (self: Parameter): string => `${recorded(self, "names") ?? `arg${self.index}`}`;
const flagsOf = (self: Parameter): number => Number(recorded(self, "accessFlags") ?? 0);
const typesOf = ({ executable }: Parameter): string[] => parameterTypes(executable.member.proto);
const classOf = (vm: Vm, self: Parameter) => vm.heap.mirrorOf(vm.classOf(typesOf(self)[self.index]));

export const parameterLists = (): Methods =>
  methodsOf<Executable>()({
    "java.lang.annotation.Annotation[][] getParameterAnnotations()": (vm, { member }) =>
      newAnnotationTable(
        vm,
        annotationsByParameter(member).map((list) => annotationArrayOf(vm, list)),
      ),
    "java.lang.reflect.Parameter[] getParameters()": (vm, executable) => {
      const klass = vm.classOf("Ljava/lang/reflect/Parameter;");
      const parameters = annotationsByParameter(executable.member).map((annotations, index) =>
        Object.assign(vm.heap.newObject(klass), { executable, index, annotations }),
      );
      return newParameterArray(vm, parameters);
    },
  });

const descriptions = () =>
  methodsOf<Parameter>()({
    "String getName()": (vm, self) => vm.heap.intern(nameOf(self)),
    "boolean isNamePresent()": (_, self) => recorded(self, "names") !== undefined,
    "int getModifiers()": (_, self) => flagsOf(self),
    "boolean isSynthetic()": (_, self) => flagsOf(self) & Access.synthetic,
    "boolean isImplicit()": (_, self) => flagsOf(self) & MANDATED,
    "boolean isVarArgs()": (_, self) =>
      self.index === typesOf(self).length - 1 && self.executable.member.flags & Access.varargs,
    "java.lang.reflect.Executable getDeclaringExecutable()": (_, { executable }) => executable,
    "Class getType()": classOf,
    "java.lang.reflect.Type getParameterizedType()": (vm, self) => {
      const { data } = callGenericTypes(vm, self.executable);
      return data.length === typesOf(self).length ? data[self.index] : classOf(vm, self);
    },
    "boolean equals(Object)": (_, { klass, executable, index }, other) =>
      other?.klass === klass &&
      (other as Parameter).executable.member === executable.member &&
      (other as Parameter).index === index,
    "int hashCode()": (_, { executable, index }) => hashText(executable.member.name) ^ index,
    "String toString()": (vm, self) => newString(vm, `${javaTypeName(typesOf(self)[self.index])} ${nameOf(self)}`),
  });

export const PARAMETER: CoreClasses = {
  [`${REFLECT}.Parameter`]: () => ({
    modifiers: "final",
    implements: [`${REFLECT}.AnnotatedElement`],
    hostFields: { executable: null, index: 0, annotations: null },
    methods: { ...descriptions(), ...annotationMethods() },
  }),
};
