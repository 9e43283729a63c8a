// The access methods of VarHandle. A call's own types select a native that is made for them. On one core, the modes
// that differ only in ordering are the same, and no weak one fails.
import { canonical } from "../../dex/bits.ts";
import { isReferenceType, javaTypeName, OBJECT, parameterTypes, returnType } from "../../dex/descriptors.ts";
import type { Native } from "../../runtime/environment.ts";
import { ELEMENT_BYTES } from "../../runtime/heap.ts";
import type { GuestObject, Reference, Value } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { nonNull } from "../guest.ts";
import { haveSameBits } from "../numbers/real-bits.ts";
import { convert, PRIMITIVE_TYPES } from "./conversion.ts";

interface Variable {
  read(): Value;
  write(value: Value): void;
}

/** What a handle refers to. */
export interface Target {
  readonly type: string;
  /** The types of the arguments that select one variable. */
  readonly coordinates: readonly string[];
  locate(...coordinates: never[]): Variable;
}

export interface Handle extends GuestObject {
  target: Target;
}

const ORDERING = /(?:Volatile|Acquire|Release|Opaque|Plain)$/;

/** The operators work on longs, and the result is cut to the variable's type. */
function wrap(value: bigint, type: string): Value {
  if (type === "J") return BigInt.asIntN(64, value);
  return Number((type === "C" ? BigInt.asUintN : BigInt.asIntN)(8 * ELEMENT_BYTES[type], value));
}

function add(type: string, left: Value, right: Value): Value {
  if (type !== "F" && type !== "D") return wrap(BigInt(left as number) + BigInt(right as number), type);
  const sum = canonical((left as number) + (right as number));
  return type === "F" ? Math.fround(sum) : sum;
}

interface Mode {
  readonly operands: number;
  /** If it is not the variable's. */
  readonly resultType?: string;
  run(variable: Variable, type: string, first: Value, second: Value): Value | undefined;
}

const update = (operator: (type: string, left: Value, right: Value) => Value): Mode => ({
  operands: 1,
  run(variable, type, operand) {
    const before = variable.read();
    variable.write(operator(type, before, operand));
    return before;
  },
});

const bitwise = (operator: (left: bigint, right: bigint) => bigint): Mode =>
  update((type, left, right) => wrap(operator(BigInt(left as number), BigInt(right as number)), type));

function exchange(variable: Variable, _: string, expected: Value, value: Value): Value {
  const before = variable.read();
  if (haveSameBits(before, expected)) variable.write(value);
  return before;
}

const COMPARE_AND_SET: Mode = {
  operands: 2,
  resultType: "Z",
  run: (variable, type, expected, value) => Number(haveSameBits(exchange(variable, type, expected, value), expected)),
};

const MODES = new Map<string, Mode>([
  ["get", { operands: 0, run: (variable) => variable.read() }],
  ["set", { operands: 1, resultType: "V", run: (variable, _, value) => void variable.write(value) }],
  ["compareAndSet", COMPARE_AND_SET],
  ["weakCompareAndSet", COMPARE_AND_SET],
  ["compareAndExchange", { operands: 2, run: exchange }],
  ["getAndSet", update((_type, _before, value) => value)],
  ["getAndAdd", update(add)],
  ["getAndBitwiseOr", bitwise((left, right) => left | right)],
  ["getAndBitwiseAnd", bitwise((left, right) => left & right)],
  ["getAndBitwiseXor", bitwise((left, right) => left ^ right)],
]);

const wrongType = (vm: Vm, message: string) =>
  vm.exceptions.create("Ljava/lang/invoke/WrongMethodTypeException;", message);

/** It links no class. An interface proves nothing, since the verifier lets any object pass for one. */
function alwaysFits({ linker }: Vm, from: string, to: string): boolean {
  if (from === to || (to === OBJECT && isReferenceType(from))) return true;
  const klass = isReferenceType(from) ? linker.findLinked(from) : undefined;
  return !!klass && !klass.isInterface && klass.ancestors.some(({ descriptor }) => descriptor === to);
}

function adapt(vm: Vm, value: Value, from: string, to: string): Value {
  const converted = from === to ? value : convert(vm, value, from, to);
  if (converted !== undefined) return converted;
  const mayHoldBox = PRIMITIVE_TYPES.some((type) => convert(vm, type === "J" ? 0n : 0, type, from) !== undefined);
  const isCastFailure = isReferenceType(from) && (isReferenceType(to) || mayHoldBox);
  if (isCastFailure) throw vm.exceptions.classCast(nonNull(vm, value as Reference), vm.classOf(to));
  throw wrongType(vm, `cannot convert ${javaTypeName(from)} to ${javaTypeName(to)}`);
}

export function accessFor(name: string, proto: string): Native | undefined {
  const mode = MODES.get(name.replace(ORDERING, ""));
  if (!mode) return undefined;
  const [given, wanted] = [parameterTypes(proto), returnType(proto)];
  const isNumeric = /Add|Bitwise/.test(name);
  /** A call nearly always has one handle, and types that need no conversion. Checking them takes longer than the access. */
  let exactTarget: Target | undefined;
  let convertsResult = true;
  return (vm: Vm, { target }: Handle, ...args: Value[]) => {
    const { type, coordinates } = target;
    const count = coordinates.length;
    if (target !== exactTarget) {
      if (args.length !== count + mode.operands)
        throw wrongType(vm, `${name} takes ${count + mode.operands} arguments`);
      if (isNumeric && isReferenceType(type)) throw vm.exceptions.create("UnsupportedOperationException");
      const types = given.map((_, index) => coordinates[index] ?? type);
      exactTarget = types.every((each, index) => alwaysFits(vm, given[index], each)) ? target : undefined;
      convertsResult = !alwaysFits(vm, mode.resultType ?? type, wanted);
      if (!exactTarget)
        for (const [index, each] of types.entries()) args[index] = adapt(vm, args[index], given[index], each);
    }
    const result = mode.run(target.locate(args[0] as never, args[1] as never), type, args[count], args[count + 1]);
    if (wanted === "V" || result === undefined) return null;
    return convertsResult || target !== exactTarget ? adapt(vm, result, mode.resultType ?? type, wanted) : result;
  };
}
