// java.lang.Character.
import type { Native } from "../../runtime/environment.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ADVICE } from "../advice.ts";
import { type CoreClasses, type Methods, methods } from "../declarations.ts";
import { direct, newString, nonNull, virtual } from "../guest.ts";
import { cachedValueOf, declareBox, integerConstants } from "../numbers/boxes.ts";
import { codePointAt, codePointBefore, codePointCount, codePointText, offsetByCodePoints } from "./sequences.ts";
import { newCharArray } from "./string.ts";
import {
  characterClass,
  charCount,
  digit,
  digitValue,
  isCodePoint,
  isDigit,
  isHighSurrogate,
  isLowSurrogate,
  isRadix,
  isTitleCase,
  isWhitespace,
  joinSurrogates,
  toLowerCase,
  toTitleCase,
  toUpperCase,
} from "./unicode.ts";

const IGNORABLE = "\\0-\\x08\\x0e-\\x1b\\x7f-\\x9f\\p{Cf}";
const IDENTIFIER_START = "\\p{L}\\p{Nl}\\p{Sc}\\p{Pc}";

/** The general categories, in the order of Character's constants. Java has no category 17. */
const CATEGORIES = "Cn Lu Ll Lt Lm Lo Mn Me Mc Nd Nl No Zs Zl Zp Cc Cf Cn Co Cs Pd Ps Pe Pc Po Sm Sc Sk So Pi Pf";

/** Each of these has one overload for a char and one for a code point. */
function overloaded(
  result: (parameter: string) => string,
  functions: Record<string, (code: number) => number | boolean>,
): Methods {
  const table: Record<string, Native> = {};
  for (const [name, apply] of Object.entries(functions)) {
    for (const type of ["char", "int"])
      table[`static ${result(type)} ${name}(${type})`] = (_, code: number) => apply(code);
  }
  return table;
}

const classes = () =>
  overloaded(() => "boolean", {
    isDigit,
    isWhitespace,
    isTitleCase,
    isLetter: characterClass("\\p{L}"),
    isLetterOrDigit: characterClass("\\p{L}\\p{Nd}"),
    isLowerCase: characterClass("\\p{Lowercase}"),
    isUpperCase: characterClass("\\p{Uppercase}"),
    isSpaceChar: characterClass("\\p{Z}"),
    isISOControl: characterClass("\\p{Cc}"),
    isDefined: characterClass("\\P{Cn}"),
    isIdentifierIgnorable: characterClass(IGNORABLE),
    isJavaIdentifierStart: characterClass(IDENTIFIER_START),
    isJavaIdentifierPart: characterClass(`${IDENTIFIER_START}\\p{Nd}\\p{Mc}\\p{Mn}${IGNORABLE}`),
  });

/** Fractions, Roman numerals and the like have values that the host does not tell. */
const mayHaveOtherValue = characterClass("\\p{Nl}\\p{No}\\uf900-\\ufaff\\u{2f800}-\\u{2fa1f}");

const callTableOf = direct("CharacterData", "static Self of(int)");
const callGetNumericValue = virtual<number>("CharacterData", "int getNumericValue(int)");

function numericValue(vm: Vm, code: number): number {
  if (!mayHaveOtherValue(code)) return digitValue(code);
  const what = `Character.getNumericValue of U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
  if (!vm.core.hasJdk) throw vm.exceptions.unsupported(what, ADVICE.noJdk);
  return callGetNumericValue(vm, callTableOf(vm, code), code);
}

function properties(): Methods {
  const categories = CATEGORIES.split(" ").map((category) => characterClass(`\\p{${category}}`));
  const getType = (code: number): number =>
    Math.max(
      0,
      categories.findIndex((contains) => contains(code)),
    );
  const isAlphabetic = characterClass("\\p{Alphabetic}");
  const isIdeographic = characterClass("\\p{Ideographic}");
  return methods({
    ...overloaded((type) => type, { toLowerCase, toUpperCase, toTitleCase }),
    ...overloaded(() => "int", { getType }),
    "static boolean isAlphabetic(int)": (_, code) => isAlphabetic(code),
    "static boolean isIdeographic(int)": (_, code) => isIdeographic(code),
    "static int getNumericValue(char)": numericValue,
    "static int getNumericValue(int)": numericValue,
    "static int digit(char, int)": (_, char, radix) => digit(char, radix),
    "static int digit(int, int)": (_, code, radix) => digit(code, radix),
    "static char forDigit(int, int)": (_, value, radix) =>
      isRadix(radix) && value >= 0 && value < radix ? value.toString(radix).charCodeAt(0) : 0,
  });
}

const codePoints = () =>
  methods({
    "static boolean isValidCodePoint(int)": (_, code) => isCodePoint(code),
    "static boolean isBmpCodePoint(int)": (_, code) => code >>> 16 === 0,
    "static boolean isSupplementaryCodePoint(int)": (_, code) => code > 0xffff && isCodePoint(code),
    "static boolean isHighSurrogate(char)": (_, char) => isHighSurrogate(char),
    "static boolean isLowSurrogate(char)": (_, char) => isLowSurrogate(char),
    "static boolean isSurrogate(char)": (_, char) => isHighSurrogate(char) || isLowSurrogate(char),
    "static boolean isSurrogatePair(char, char)": (_, high, low) => isHighSurrogate(high) && isLowSurrogate(low),
    "static int charCount(int)": (_, code) => charCount(code),
    "static int toCodePoint(char, char)": (_, high, low) => joinSurrogates(high, low),
    "static char highSurrogate(int)": (_, code) => (code >>> 10) + 0xd7c0,
    "static char lowSurrogate(int)": (_, code) => (code & 0x3ff) + 0xdc00,
    "static char[] toChars(int)": (vm, code) => newCharArray(vm, codePointText(vm, code)),
    "static String toString(int)": (vm, code) => newString(vm, codePointText(vm, code)),
    "static int codePointAt(CharSequence, int)": (vm, text, index) => codePointAt(vm, nonNull(vm, text), index),
    "static int codePointBefore(CharSequence, int)": (vm, text, index) => codePointBefore(vm, nonNull(vm, text), index),
    "static int codePointCount(CharSequence, int, int)": (vm, text, begin, end) =>
      codePointCount(vm, nonNull(vm, text), begin, end),
    "static int offsetByCodePoints(CharSequence, int, int)": (vm, text, index, offset) =>
      offsetByCodePoints(vm, nonNull(vm, text), index, offset),
  });

export const CHARACTER: CoreClasses = {
  Character: () =>
    declareBox("char", {
      fields: integerConstants("char", 0, 0xffff),
      methods: methods({
        "static Self valueOf(char)": cachedValueOf("Character"),
        "static String toString(char)": (vm, char) => newString(vm, String.fromCharCode(char)),
        "static char reverseBytes(char)": (_, char) => (char << 8) | (char >> 8),
        ...classes(),
        ...properties(),
        ...codePoints(),
      }),
    }),
};
