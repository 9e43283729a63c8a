// Members are declared as Java spells them: "static int parseInt(String, int)". A name without a package is in
// java.lang, and `Self` is the declaring class. The same text is parsed twice: at run time into a descriptor, and by
// the type checker into the native's parameters, so a native cannot disagree with its signature or forget a null.
import { descriptorOfBinaryName, PRIMITIVE_NAMES } from "../dex/descriptors.ts";
import { Access } from "../dex/model.ts";
import type { ClassMirror, GuestArray, GuestString, Reference } from "../runtime/values.ts";
import type { Vm } from "../runtime/vm.ts";

export type ObjectArray = GuestArray<Reference[]>;
export type CharArray = GuestArray<Uint16Array>;
export type ByteArray = GuestArray<Int8Array>;

interface KnownTypes {
  boolean: number;
  byte: number;
  char: number;
  short: number;
  int: number;
  long: bigint;
  float: number;
  double: number;
  String: GuestString | null;
  Class: ClassMirror | null;
  "byte[]": ByteArray | null;
  "char[]": CharArray | null;
  "int[]": GuestArray<Int32Array> | null;
}

type ValueOf<Name, Self> = Name extends keyof KnownTypes
  ? KnownTypes[Name]
  : Name extends "Self"
    ? Self | null
    : Name extends `${string}[]`
      ? ObjectArray | null
      : Reference;

/** How a native takes and returns a long. */
export type Whole = { parameter: [bigint]; result: bigint };
export type Halves = { parameter: [low: number, high: number]; result: number };
type LongForm = Whole | Halves;

type ParametersOf<List, Self, Long extends LongForm> = List extends `${infer First}, ${infer Rest}`
  ? [...ParametersOf<First, Self, Long>, ...ParametersOf<Rest, Self, Long>]
  : List extends ""
    ? []
    : List extends "long"
      ? Long["parameter"]
      : [ValueOf<List, Self>];

type ResultName<Head> = Head extends `${infer First} ${infer Rest}`
  ? Rest extends `${string} ${string}`
    ? ResultName<Rest>
    : First
  : never;

type ResultOf<Name, Self, Long extends LongForm> = Name extends "void"
  ? // biome-ignore lint/suspicious/noConfusingVoidType: this is a function's return type
    void
  : Name extends "boolean"
    ? boolean | number
    : Name extends "long"
      ? Long["result"]
      : ValueOf<Name, Self>;

type ReceiverOf<Head, Self> = Head extends `${string}static ${string}` ? [] : [Self];

export type NativeFor<Signature, Self, Long extends LongForm> = Signature extends `${infer Head}(${infer List})`
  ? (
      vm: Vm,
      ...args: [...ReceiverOf<Head, Self>, ...ParametersOf<List, Self, Long>]
    ) => ResultOf<ResultName<Head>, Self, Long>
  : never;

const PRIMITIVES = new Map(Object.entries(PRIMITIVE_NAMES).map(([descriptor, name]) => [name, descriptor]));
export const VISIBILITY = Access.public | Access.protected | Access.private;

export function descriptorOf(name: string): string {
  if (name.endsWith("[]")) return `[${descriptorOf(name.slice(0, -2))}`;
  return PRIMITIVES.get(name) ?? descriptorOfBinaryName(name.includes(".") ? name : `java.lang.${name}`);
}

/** What does not say otherwise is public. `package` says that it has no access flag. */
export function flagsOf(modifiers: readonly string[]): number {
  const flags = modifiers.reduce((sum, modifier) => sum | Access[modifier as keyof typeof Access], 0);
  return flags & VISIBILITY || modifiers.includes("package") ? flags : flags | Access.public;
}

/** For a field, `type` is its descriptor, and for a method its proto. */
export interface Member {
  readonly flags: number;
  readonly name: string;
  readonly type: string;
}

/** A class's members name the same few types again and again, and start-up parses hundreds of them. */
export function memberParser(owner: string): (declaration: string) => Member {
  const known = new Map([["Self", owner]]);
  const resolve = (type: string): string => {
    const descriptor = known.get(type) ?? (type.endsWith("[]") ? `[${resolve(type.slice(0, -2))}` : descriptorOf(type));
    known.set(type, descriptor);
    return descriptor;
  };
  return (declaration) => {
    const parts = declaration.split("(");
    const words = parts[0].split(" ");
    const typeAndName = words.splice(-2);
    const list = parts[1]?.slice(0, -1);
    const parameters = list === undefined ? "" : `(${list ? list.split(", ").map(resolve).join("") : ""})`;
    return { flags: flagsOf(words), name: typeAndName[1], type: parameters + resolve(typeAndName[0]) };
  };
}
