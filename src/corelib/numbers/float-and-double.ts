import { canonical } from "../../dex/bits.ts";
import type { GuestString } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import type { Precision } from "../../smali/reals.ts";
import { forwarding } from "../bytecode.ts";
import { type CoreClass, type CoreClasses, type Methods, methods } from "../declarations.ts";
import { charge, newString, textOf } from "../guest.ts";
import { PRIMITIVE_TEXTS } from "../text/primitive-texts.ts";
import { declareBox, delegated, FOLD_HALVES, fromText } from "./boxes.ts";
import { badNumber, numberFormat } from "./integer-text.ts";
import { halves } from "./long.ts";
import { doubleOfBits, floatOfBits, floatToBits, highBits, lowBits } from "./real-bits.ts";
import { hexText, readReal } from "./real-text.ts";

const SPACE = 0x20;

/** As `String.trim` does. Most numbers have nothing around them, and the test for that is far faster than the pattern. */
function trimmed(text: string): string {
  if (text.charCodeAt(0) > SPACE && text.charCodeAt(text.length - 1) > SPACE) return text;
  return /[^\0- ](?:.*[^\0- ])?/s.exec(text)?.[0] ?? "";
}

function parse(vm: Vm, string: GuestString | null, precision: Precision): number {
  const text = trimmed(textOf(vm, string));
  charge(vm, text.length);
  const value = readReal(text, precision);
  if (value !== undefined) return value;
  if (text === "") throw numberFormat(vm, "empty String");
  throw /^[-+]?\d*\.\d*\./.test(text) ? numberFormat(vm, "multiple points") : badNumber(vm, text);
}

/** Zeros and NaN, which are neither less nor greater, are ordered by their bits. */
function comparison(type: Precision): string {
  const [left, right, toBits, move, compareBits] =
    type === "float"
      ? ["p0", "p1", "floatToIntBits(F)I", "move-result", "Ljava/lang/Integer;->compare(II)I"]
      : ["p0, p1", "p2, p3", "doubleToLongBits(D)J", "move-result-wide", "Ljava/lang/Long;->compare(JJ)I"];
  const other = right.slice(0, 2);
  return `
    .locals 1
    cmpg-${type} v0, p0, ${other}
    if-ltz v0, :done
    cmpl-${type} v0, p0, ${other}
    if-gtz v0, :done
    invoke-static {${left}}, LSelf;->${toBits}
    ${move} p0
    invoke-static {${right}}, LSelf;->${toBits}
    ${move} ${other}
    invoke-static {${left}, ${right}}, ${compareBits}
    move-result v0
    :done
    return v0`;
}

function declareReal(name: string, type: Precision, limits: Record<string, number>, own: Methods): CoreClass {
  const constants = { NaN: Number.NaN, POSITIVE_INFINITY: Infinity, NEGATIVE_INFINITY: -Infinity, ...limits };
  const fields = Object.entries(constants).map(([constant, value]) => [
    `static final ${type} ${constant}`,
    { kind: type, value },
  ]);
  const spell = PRIMITIVE_TEXTS[type];
  const [descriptor, registers] = type === "float" ? ["F", "p0"] : ["D", "p0, p1"];
  return declareBox(type, {
    fields: Object.fromEntries(fields),
    methods: {
      ...fromText(type, `parse${name}`),
      ...delegated(type, "isNaN", "isInfinite"),
      [`static Self valueOf(${type})`]: `
        .locals 1
        new-instance v0, LSelf;
        invoke-direct {v0, ${registers}}, LSelf;-><init>(${descriptor})V
        return-object v0`,
      [`static ${type} parse${name}(String)`]: (vm: Vm, string: GuestString | null) => parse(vm, string, type),
      [`static String toString(${type})`]: (vm: Vm, value: number) => newString(vm, spell(value)),
      [`static String toHexString(${type})`]: (vm: Vm, value: number) => newString(vm, hexText(value, type)),
      [`static boolean isNaN(${type})`]: (_: Vm, value: number) => Number.isNaN(value),
      [`static boolean isFinite(${type})`]: (_: Vm, value: number) => Number.isFinite(value),
      [`static boolean isInfinite(${type})`]: (_: Vm, value: number) => Math.abs(value) === Infinity,
      [`static int compare(${type}, ${type})`]: comparison(type),
      ...own,
    },
  });
}

const doubleBits = (vm: Vm, value: number): number => halves(vm, lowBits(value), highBits(value));

export const FLOAT_AND_DOUBLE: CoreClasses = {
  Float: () =>
    declareReal(
      "Float",
      "float",
      { MIN_VALUE: floatOfBits(1), MIN_NORMAL: floatOfBits(0x00800000), MAX_VALUE: floatOfBits(0x7f7fffff) },
      methods({
        "void <init>(double)": `
          .locals 0
          double-to-float p1, p1
          invoke-direct {p0, p1}, LSelf;-><init>(F)V
          return-void`,
        "static int hashCode(float)": forwarding("static", "p0", "LSelf;->floatToIntBits(F)I"),
        "static int floatToIntBits(float)": (_, value) => floatToBits(canonical(value)),
        "static int floatToRawIntBits(float)": (_, value) => floatToBits(value),
        "static float intBitsToFloat(int)": (_, bits) => floatOfBits(bits),
      }),
    ),
  Double: () =>
    declareReal(
      "Double",
      "double",
      { MIN_VALUE: Number.MIN_VALUE, MIN_NORMAL: doubleOfBits(0, 0x00100000), MAX_VALUE: Number.MAX_VALUE },
      methods({
        "static int hashCode(double)": `
          .locals 4
          invoke-static {p0, p1}, LSelf;->doubleToLongBits(D)J
          move-result-wide v0${FOLD_HALVES}`,
        "static long doubleToLongBits(double)": { inHalves: (vm, value) => doubleBits(vm, canonical(value)) },
        "static long doubleToRawLongBits(double)": { inHalves: doubleBits },
        "static double longBitsToDouble(long)": { inHalves: (_, low, high) => doubleOfBits(low, high) },
      }),
    ),
};
