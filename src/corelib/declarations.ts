// How a built-in class is declared, and how a declaration becomes a ClassDef like any that a dex file holds.

import { OBJECT } from "../dex/descriptors.ts";
import { Access, type ClassDef, type Code, type EncodedValue, type MethodDef } from "../dex/model.ts";
import type { HostFields, Native, NativeBody, SteppedNative } from "../runtime/environment.ts";
import type { Eventual } from "../runtime/threads/steps.ts";
import type { GuestObject } from "../runtime/values.ts";
import type { Vm } from "../runtime/vm.ts";
import { assemble } from "../smali/assembler.ts";
import {
  descriptorOf,
  flagsOf,
  type Halves,
  type Member,
  memberParser,
  type NativeFor,
  type Whole,
} from "./signatures.ts";

const ORIGIN = "the built-in core";

/** The body of an abstract method. */
export const ABSTRACT = null;

/** A native that is made once for each virtual machine, so that a hot one finds its state without a look-up. */
export interface PerVm<Made> {
  readonly perVm: (vm: Vm) => Made;
}

/** A string is a body in smali, where `LSelf;` is the declaring class. */
type Body<Made> = Made | PerVm<Made> | string | typeof ABSTRACT;
/** By name and proto. */
export type Natives = Map<string, NativeBody | PerVm<NativeBody>>;
export type Methods = Readonly<Record<string, Body<NativeBody>>>;

type TypedMethods<Signature extends string, Self> = {
  [Key in Signature]: Body<
    | NativeFor<Key, Self, Whole>
    | { readonly inHalves: NativeFor<Key, Self, Halves> }
    | { readonly inSteps: InSteps<NativeFor<Key, Self, Whole>> }
  >;
};

type InSteps<Plain> = Plain extends (...args: infer Args) => infer Result ? (...args: Args) => Eventual<Result> : never;

/** Types each native of a table by its signature. `Self` is what the natives know of the class's instances. */
export const methodsOf =
  <Self>() =>
  <Signature extends string>(table: TypedMethods<Signature, Self>): Methods =>
    table as Methods;

export const methods = methodsOf<GuestObject>();

/** Declares each function of a table as `inSteps`. */
export const allInSteps = (table: Readonly<Record<string, Methods[string] | SteppedNative["inSteps"]>>): Methods =>
  Object.fromEntries(
    Object.entries(table).map(([signature, body]) => [
      signature,
      typeof body === "function" ? { inSteps: body } : body,
    ]),
  );

/** The same, typed as by `methodsOf`. */
export const steppedMethodsOf =
  <Self>() =>
  <Signature extends string>(table: { [Key in Signature]: Body<InSteps<NativeFor<Key, Self, Whole>>> }): Methods =>
    allInSteps(table as Methods);

export interface CoreClass {
  readonly modifiers?: "final" | "abstract" | "abstract interface";
  readonly extends?: string;
  readonly implements?: readonly string[];
  readonly hostFields?: HostFields;
  /** Fields that bytecode can see, each with its initial value if it is a constant. */
  readonly fields?: Readonly<Record<string, EncodedValue | undefined>>;
  readonly methods?: Methods;
  /** The names of the methods and static fields that the JDK's class supplies, where this one lacks them. */
  readonly borrows?: RegExp;
  /** Makes a native for any types that a call gives it. */
  readonly polymorphic?: (name: string, proto: string) => Native | undefined;
}

export const ANY_MEMBER = /./;

/** By name. A class is declared only when something looks for it. */
export type CoreClasses = Readonly<Record<string, () => CoreClass>>;

export interface BuiltClass {
  readonly def: ClassDef;
  readonly declared: CoreClass;
  readonly natives: Natives;
}

export function buildClass(descriptor: string, declared: CoreClass): BuiltClass {
  const parse = memberParser(descriptor);
  const natives: Natives = new Map();
  const methodDefs = Object.entries(declared.methods ?? {}).map(([signature, body]) =>
    buildMethod(descriptor, parse(signature), body, natives),
  );
  const fields = Object.entries(declared.fields ?? {}).map(([field, initialValue]) => ({
    ...parse(field),
    owner: descriptor,
    annotations: [],
    initialValue,
  }));
  const def: ClassDef = {
    descriptor,
    flags: flagsOf(declared.modifiers?.split(" ") ?? []),
    superclass: descriptor === OBJECT ? undefined : descriptorOf(declared.extends ?? "Object"),
    interfaces: declared.implements?.map(descriptorOf) ?? [],
    sourceFile: `${descriptor.slice(descriptor.lastIndexOf("/") + 1).split(/[$;]/)[0]}.java`,
    annotations: [],
    fields,
    methods: methodDefs,
    origin: ORIGIN,
  };
  return { def, declared, natives };
}

/** A native body goes into `natives`. */
export function buildMethod(owner: string, member: Member, body: Methods[string], natives: Natives): MethodDef {
  const { flags: written, name, type: proto } = member;
  const kind = body === ABSTRACT ? Access.abstract : typeof body === "string" ? 0 : Access.native;
  const flags = written | kind | (name[0] === "<" ? Access.constructor : 0);
  const method = { owner, name, proto, flags, annotations: [], code: undefined };
  if (body !== ABSTRACT && typeof body !== "string") natives.set(name + proto, body);
  if (typeof body !== "string") return method;
  let code: Code | undefined;
  return {
    ...method,
    get code() {
      code ??= assembleBody(method, body);
      return code;
    },
  };
}

function assembleBody({ owner, name, proto, flags }: MethodDef, body: string): Code | undefined {
  const header = `.class ${owner}\n.super ${OBJECT}\n.method ${flags & Access.static ? "static" : ""} ${name}${proto}`;
  return assemble(`${header}\n${body.replaceAll("LSelf;", owner)}\n.end method`, ORIGIN)[0].methods[0].code;
}
