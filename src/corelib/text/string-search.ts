// The methods of String that compare and search.

import { andThen, type Eventual } from "../../runtime/threads/steps.ts";
import type { GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { methodsOf } from "../declarations.ts";
import { callToString, charge, isString, nonNull, noteSteps, textOf } from "../guest.ts";
import { checkSpan } from "./bounds.ts";
import type { Chars } from "./chars.ts";
import { findBackward, findForward } from "./finding.ts";
import { callLength, compareTexts, isStored, reading, sequenceText } from "./sequences.ts";
import { viewText } from "./text-buffer.ts";
import { foldCase, isCodePoint, isHighSurrogate, isLowSurrogate } from "./unicode.ts";

const stringMethods = methodsOf<GuestString>();

const BEYOND_LATIN_1 = /[^\0-\xff]/;

function isLatin1(vm: Vm, text: string): boolean {
  const beyond = text.search(BEYOND_LATIN_1);
  vm.clock.noteHostWork(beyond < 0 ? text.length : beyond);
  return beyond < 0;
}

/** The code point that the char at `index` is the whole of, or either half of. */
function codePointAround(text: string, index: number): number {
  const isSecondHalf = isLowSurrogate(text.charCodeAt(index)) && isHighSurrogate(text.charCodeAt(index - 1));
  return text.codePointAt(isSecondHalf ? index - 1 : index) ?? 0;
}

/** Java joins surrogates only where two chars differ, and only if neither string could be stored as Latin-1. */
function compareIgnoringCase(vm: Vm, left: string, right: string): number {
  let [at, otherAt, difference] = [0, 0, 0];
  let joinsPairs: boolean | undefined;
  for (; difference === 0 && at < left.length && otherAt < right.length; at++, otherAt++) {
    const [char, otherChar] = [left.charCodeAt(at), right.charCodeAt(otherAt)];
    if (char === otherChar) continue;
    noteSteps(vm);
    difference = foldCase(char) - foldCase(otherChar);
    if (difference === 0) continue;
    const [code, otherCode] = [codePointAround(left, at), codePointAround(right, otherAt)];
    if (code === char && otherCode === otherChar) continue;
    joinsPairs ??= !isLatin1(vm, left) && !isLatin1(vm, right);
    if (!joinsPairs) continue;
    difference = foldCase(code) - foldCase(otherCode);
    if (code !== char && isHighSurrogate(char)) at++;
    if (otherCode !== otherChar && isHighSurrogate(otherChar)) otherAt++;
  }
  charge(vm, at);
  return difference || left.length - right.length;
}

function regionMatches(
  vm: Vm,
  { value }: GuestString,
  ignoresCase: number,
  at: number,
  string: GuestString | null,
  otherAt: number,
  count: number,
): boolean {
  if (at < 0 || otherAt < 0 || at > value.length - count) return false;
  const other = textOf(vm, string);
  if (otherAt > other.length - count) return false;
  const compare = ignoresCase ? compareIgnoringCase : compareTexts;
  return count <= 0 || compare(vm, value.slice(at, at + count), other.slice(otherAt, otherAt + count)) === 0;
}

function startsWith(vm: Vm, { value }: GuestString, string: GuestString | null, at = 0): boolean {
  if (at < 0) return false;
  const prefix = textOf(vm, string);
  if (at > value.length - prefix.length) return false;
  charge(vm, prefix.length);
  return value.startsWith(prefix, at);
}

function contentEquals(vm: Vm, { value }: GuestString, other: Reference): Eventual<boolean> {
  const sequence = nonNull(vm, other);
  const isSame = (text: Chars): boolean => text.length === value.length && compareTexts(vm, value, text) === 0;
  if (isStored(sequence))
    return reading(vm, sequence, () => isSame(isString(sequence) ? sequence.value : viewText(sequence)));
  return andThen(
    callLength(vm, sequence),
    (length) => length === value.length && andThen(sequenceText(vm, sequence), isSame),
  );
}

export const comparisons = () =>
  stringMethods({
    "boolean equals(Object)": (vm, self, other) => {
      if (other === self) return true;
      if (other === null || other.klass !== self.klass) return false;
      const { value } = other as GuestString;
      if (value.length !== self.value.length) return false;
      charge(vm, value.length);
      return value === self.value;
    },
    "boolean equalsIgnoreCase(String)": (vm, { value }, other) =>
      other?.value.length === value.length && compareIgnoringCase(vm, value, other.value) === 0,
    "boolean contentEquals(CharSequence)": { inSteps: contentEquals },
    "boolean contentEquals(StringBuffer)": { inSteps: contentEquals },
    "int compareTo(String)": (vm, { value }, other) => compareTexts(vm, value, nonNull(vm, other, "rhs == null").value),
    "int compareToIgnoreCase(String)": (vm, { value }, other) => compareIgnoringCase(vm, value, textOf(vm, other)),
    "boolean regionMatches(boolean, int, String, int, int)": regionMatches,
    "boolean regionMatches(int, String, int, int)": (vm, self, at, other, otherAt, count) =>
      regionMatches(vm, self, 0, at, other, otherAt, count),
    "boolean startsWith(String)": startsWith,
    "boolean startsWith(String, int)": startsWith,
    "boolean endsWith(String)": (vm, self, suffix) =>
      startsWith(vm, self, suffix, self.value.length - textOf(vm, suffix).length),
  });

const indexOfCode = (vm: Vm, { value }: GuestString, code: number, from?: number): number =>
  isCodePoint(code) ? findForward(vm, value, String.fromCodePoint(code), from) : -1;

const lastIndexOfCode = (vm: Vm, { value }: GuestString, code: number, from?: number): number =>
  isCodePoint(code) ? findBackward(vm, value, String.fromCodePoint(code), from) : -1;

const indexOf = (vm: Vm, { value }: GuestString, sought: GuestString | null, from?: number): number =>
  findForward(vm, value, textOf(vm, sought), from);

const lastIndexOf = (vm: Vm, { value }: GuestString, sought: GuestString | null, from?: number): number =>
  findBackward(vm, value, textOf(vm, sought), from);

function upTo(vm: Vm, { value }: GuestString, from: number, to: number): GuestString {
  checkSpan(vm, from, to, value.length);
  return vm.heap.newString(value.slice(0, to));
}

export const searches = () =>
  stringMethods({
    "int indexOf(int)": indexOfCode,
    "int indexOf(int, int)": indexOfCode,
    "int indexOf(String)": indexOf,
    "int indexOf(String, int)": indexOf,
    "int indexOf(int, int, int)": (vm, self, code, from, to) => indexOfCode(vm, upTo(vm, self, from, to), code, from),
    "int indexOf(String, int, int)": (vm, self, sought, from, to) =>
      indexOf(vm, upTo(vm, self, from, to), sought, from),
    "int lastIndexOf(int)": lastIndexOfCode,
    "int lastIndexOf(int, int)": lastIndexOfCode,
    "int lastIndexOf(String)": lastIndexOf,
    "int lastIndexOf(String, int)": lastIndexOf,
    "boolean contains(CharSequence)": {
      inSteps: (vm, self, sought) => andThen(callToString(vm, sought), (string) => indexOf(vm, self, string) >= 0),
    },
  });
