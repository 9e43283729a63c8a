// Integer, Short and Byte.
import type { GuestString } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type CoreClass, type CoreClasses, methods } from "../declarations.ts";
import { methodFinder, textOf } from "../guest.ts";
import { bitCount, compareInts, highestBit, lowestBit, reverseBits, reverseBytes, trailingZeros } from "./bits.ts";
import { type Box, cachedValueOf, declareBox, fromText, integerConstants } from "./boxes.ts";
import { integerString, numberFormat, parseInteger, parseUnsigned, splitRadix } from "./integer-text.ts";

const findIntegerValueOf = methodFinder("Integer", "static Self valueOf(int)");

const decode = (vm: Vm, string: GuestString | null): number => parseInteger(vm, ...splitRadix(vm, textOf(vm, string)));

const parseUnsignedInt = (vm: Vm, string: GuestString | null, radix?: number): number =>
  Number(parseUnsigned(vm, "int", string, radix));

const unsignedString = (vm: Vm, value: number, radix?: number): GuestString => integerString(vm, value >>> 0, radix);

function unsignedDivisor(vm: Vm, divisor: number): number {
  if (divisor === 0) throw vm.exceptions.divideByZero();
  return divisor >>> 0;
}

const texts = () =>
  methods({
    ...fromText("int", "parseInt", true),
    "static int parseInt(String)": parseInteger,
    "static int parseInt(String, int)": parseInteger,
    "static int parseUnsignedInt(String)": parseUnsignedInt,
    "static int parseUnsignedInt(String, int)": parseUnsignedInt,
    "static Self decode(String)": (vm, string) => vm.invoke(vm.local(findIntegerValueOf), decode(vm, string)) as Box,
    "static String toString(int)": integerString,
    "static String toString(int, int)": integerString,
    "static String toUnsignedString(int)": unsignedString,
    "static String toUnsignedString(int, int)": unsignedString,
    "static String toBinaryString(int)": (vm, value) => unsignedString(vm, value, 2),
    "static String toOctalString(int)": (vm, value) => unsignedString(vm, value, 8),
    "static String toHexString(int)": (vm, value) => unsignedString(vm, value, 16),
  });

const arithmetic = () =>
  methods({
    "static Self valueOf(int)": cachedValueOf("Integer"),
    "static int compare(int, int)": (_, left, right) => compareInts(left, right),
    "static int compareUnsigned(int, int)": `
      .locals 1
      const/high16 v0, -0x80000000
      add-int/2addr p0, v0
      add-int/2addr p1, v0
      invoke-static {p0, p1}, LSelf;->compare(II)I
      move-result v0
      return v0`,
    "static int signum(int)": (_, value) => compareInts(value, 0),
    "static int divideUnsigned(int, int)": (vm, value, divisor) => (value >>> 0) / unsignedDivisor(vm, divisor),
    "static int remainderUnsigned(int, int)": (vm, value, divisor) => (value >>> 0) % unsignedDivisor(vm, divisor),
    "static long toUnsignedLong(int)": `
      .locals 4
      int-to-long v0, p0
      const-wide v2, 0xffffffffL
      and-long/2addr v0, v2
      return-wide v0`,
    "static int bitCount(int)": (_, value) => bitCount(value),
    "static int numberOfLeadingZeros(int)": (_, value) => Math.clz32(value),
    "static int numberOfTrailingZeros(int)": (_, value) => trailingZeros(value),
    "static int highestOneBit(int)": (_, value) => highestBit(value),
    "static int lowestOneBit(int)": (_, value) => lowestBit(value),
    "static int reverse(int)": (_, value) => reverseBits(value),
    "static int reverseBytes(int)": (_, value) => reverseBytes(value),
    "static int rotateLeft(int, int)": (_, value, distance) => (value << distance) | (value >>> (32 - distance)),
    "static int rotateRight(int, int)": (_, value, distance) => (value >>> distance) | (value << (32 - distance)),
  });

function declareNarrow(name: string, type: "byte" | "short", bits: number): CoreClass {
  const mask = (1 << bits) - 1;
  const most = mask >> 1;
  const findValueOf = methodFinder(name, `static Self valueOf(${type})`);
  const fits = (value: number): boolean => value >= ~most && value <= most;
  const parse = (vm: Vm, string: GuestString | null, radix = 10): number => {
    const value = parseInteger(vm, string, radix);
    if (!fits(value)) throw numberFormat(vm, `Value out of range. Value:"${string?.value}" Radix:${radix}`);
    return value;
  };
  return declareBox(type, {
    fields: integerConstants(type, ~most, most),
    methods: {
      ...fromText(type, `parse${name}`, true),
      [`static ${type} parse${name}(String)`]: parse,
      [`static ${type} parse${name}(String, int)`]: parse,
      "static Self decode(String)": (vm: Vm, string: GuestString | null) => {
        const value = decode(vm, string);
        if (!fits(value)) throw numberFormat(vm, `Value ${value} out of range from input ${string?.value}`);
        return vm.invoke(vm.local(findValueOf), value);
      },
      [`static Self valueOf(${type})`]: cachedValueOf(name),
      [`static String toString(${type})`]: integerString,
      [`static int compareUnsigned(${type}, ${type})`]: (_: Vm, left: number, right: number) =>
        (left & mask) - (right & mask),
      [`static int toUnsignedInt(${type})`]: `.locals 1\nconst v0, ${mask}\nand-int/2addr v0, p0\nreturn v0`,
      [`static long toUnsignedLong(${type})`]: (_: Vm, value: number) => BigInt(value & mask),
      ...(type === "short" && {
        "static short reverseBytes(short)": (_: Vm, value: number) => reverseBytes(value) >> 16,
      }),
    },
  });
}

export const INTEGERS: CoreClasses = {
  Integer: () =>
    declareBox("int", {
      fields: integerConstants("int", -(2 ** 31), 2 ** 31 - 1),
      methods: { ...texts(), ...arithmetic() },
    }),
  Short: () => declareNarrow("Short", "short", 16),
  Byte: () => declareNarrow("Byte", "byte", 8),
};
