// The texts of `toGenericString`, from the generic types that the JDK parses.
import { Access } from "../../dex/model.ts";
import { Field } from "../../runtime/members.ts";
import type { ClassMirror, GuestObject, GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type Methods, methodsOf } from "../declarations.ts";
import { newString, textOf, virtual } from "../guest.ts";
import { declaredFlagsOf, isRecord } from "../lang/nesting.ts";
import type { ObjectArray } from "../signatures.ts";
import { isDefault, type MemberObject, methodModifiersText, modifiersText, REFLECT } from "./member.ts";

const [TYPE, VARIABLE] = [`${REFLECT}.Type`, `${REFLECT}.TypeVariable`];

const callName = virtual<GuestString>(TYPE, "String getTypeName()");
const callBounds = virtual<ObjectArray>(VARIABLE, `${TYPE}[] getBounds()`);
const callVariables = virtual<ObjectArray>(`${REFLECT}.GenericDeclaration`, `${VARIABLE}[] getTypeParameters()`);
const callParameters = virtual<ObjectArray>(`${REFLECT}.Executable`, `${TYPE}[] getGenericParameterTypes()`);
const callThrown = virtual<ObjectArray>(`${REFLECT}.Executable`, `${TYPE}[] getGenericExceptionTypes()`);
const callResult = virtual<GuestObject>(`${REFLECT}.Method`, `${TYPE} getGenericReturnType()`);
const callFieldType = virtual<GuestObject>(`${REFLECT}.Field`, `${TYPE} getGenericType()`);

const nameOf = (vm: Vm, type: Reference): string => textOf(vm, callName(vm, type));
const namesOf = (vm: Vm, { data }: ObjectArray, between = ","): string =>
  data.map((type) => nameOf(vm, type)).join(between);
const sentence = (vm: Vm, ...words: (string | false)[]): GuestString => newString(vm, words.filter(Boolean).join(" "));

function variablesOf(vm: Vm, declaration: GuestObject): string {
  const variables = callVariables(vm, declaration).data.map((variable) => {
    const bounds = namesOf(vm, callBounds(vm, variable), " & ");
    return nameOf(vm, variable) + (bounds === "java.lang.Object" ? "" : ` extends ${bounds}`);
  });
  return variables.length > 0 ? `<${variables.join(",")}>` : "";
}

function describeMember(vm: Vm, self: MemberObject): GuestString {
  const { member } = self;
  const name = member.name === "<init>" ? member.klass.name : `${member.klass.name}.${member.name}`;
  if (member instanceof Field)
    return sentence(vm, modifiersText(member.def.flags), nameOf(vm, callFieldType(vm, self)), name);
  const [parameters, thrown] = [callParameters, callThrown].map((call) => namesOf(vm, call(vm, self)));
  return sentence(
    vm,
    methodModifiersText(member),
    isDefault(member) && "default",
    variablesOf(vm, self),
    member.name !== "<init>" && nameOf(vm, callResult(vm, self)),
    `${name}(${member.flags & Access.varargs ? parameters.replace(/\[]$/, "...") : parameters})`,
    thrown && `throws ${thrown}`,
  );
}

export function describeGenericClass(vm: Vm, { reflected }: ClassMirror): GuestString {
  const { element, isInterface, flags, descriptor } = reflected;
  const dimensions = "[]".repeat(descriptor.lastIndexOf("[") + 1);
  const name = element.name + variablesOf(vm, vm.heap.mirrorOf(element)) + dimensions;
  if (reflected.isPrimitive || dimensions) return newString(vm, name);
  const ofClass = flags & Access.enum ? "enum" : isRecord(reflected) ? "record" : "class";
  const kind = flags & Access.annotation ? "@interface" : isInterface ? "interface" : ofClass;
  return sentence(
    vm,
    modifiersText(declaredFlagsOf(reflected) & ~(Access.interface | Access.synchronized)),
    kind,
    name,
  );
}

export const genericDescription = (): Methods =>
  methodsOf<MemberObject>()({ "String toGenericString()": describeMember });
