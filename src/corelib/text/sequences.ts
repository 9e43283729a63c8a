// What strings, builders and the program's own CharSequences have in common.

import type { Eventual, Steps } from "../../runtime/threads/steps.ts";
import type { GuestObject, GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { methods } from "../declarations.ts";
import { charge, checkTextLength, illegalArgument, isString, nonNull, noteSteps, virtualSteps } from "../guest.ts";
import type { CharArray } from "../signatures.ts";
import { synchronizedOn } from "../synchronized.ts";
import { checkIndex, checkRegion, checkSpan, PLAIN_BOUNDS } from "./bounds.ts";
import { type Chars, codeAt, copyText, textOfChars, writeChars } from "./chars.ts";
import { isTextBuffer, readChar, readText, type TextBuffer } from "./text-buffer.ts";
import { charCount, isCodePoint, isHighSurrogate, isLowSurrogate, joinSurrogates } from "./unicode.ts";

export const callLength = virtualSteps<number>("CharSequence", "int length()");
const callCharAt = virtualSteps<number>("CharSequence", "char charAt(int)");
export const callSubSequence = virtualSteps<Reference>("CharSequence", "Self subSequence(int, int)");

/** The core holds the text of these, so reading one calls no code. */
export const isStored = (sequence: GuestObject): sequence is GuestString | TextBuffer =>
  isString(sequence) || isTextBuffer(sequence);

function lengthOf(vm: Vm, sequence: GuestObject): number {
  if (isString(sequence)) return sequence.value.length;
  return isTextBuffer(sequence) ? sequence.count : vm.runPinned(callLength(vm, sequence));
}

function charAt(vm: Vm, sequence: GuestObject, index: number): number {
  if (!isStored(sequence)) return vm.runPinned(callCharAt(vm, sequence, index));
  checkIndex(vm, index, lengthOf(vm, sequence));
  noteSteps(vm);
  return isString(sequence) ? sequence.value.charCodeAt(index) : readChar(sequence, index);
}

/** A StringBuffer is read under its monitor. */
export const reading = <Result>(vm: Vm, sequence: GuestObject, read: () => Result): Eventual<Result> =>
  sequence.klass.descriptor === "Ljava/lang/StringBuffer;" ? synchronizedOn(vm, sequence, read) : read();

const storedText = (sequence: GuestString | TextBuffer, start: number, end: number): string =>
  isString(sequence) ? copyText(sequence.value, start, end) : readText(sequence, start, end);

/** Reads a range or the whole, by `charAt` and not by `toString`. */
export function sequenceText(vm: Vm, argument: Reference, start = 0, end?: number): Eventual<string> {
  const sequence = nonNull(vm, argument);
  if (isString(sequence)) return storedText(sequence, start, checkedEnd(vm, start, end, sequence.value.length));
  if (!isStored(sequence)) return readingEachChar(vm, sequence, start, end);
  return reading(vm, sequence, () => storedText(sequence, start, checkedEnd(vm, start, end, lengthOf(vm, sequence))));
}

function checkedEnd(vm: Vm, start: number, end: number | undefined, length: number): number {
  if (end !== undefined) checkSpan(vm, start, end, length, PLAIN_BOUNDS);
  return end ?? length;
}

function* readingEachChar(vm: Vm, sequence: GuestObject, start: number, last?: number): Steps<string> {
  const end = checkedEnd(vm, start, last, yield* callLength(vm, sequence));
  checkTextLength(vm, end - start);
  const chars = new Uint16Array(Math.max(0, end - start));
  for (let index = start; index < end; index++) chars[index - start] = yield* callCharAt(vm, sequence, index);
  return textOfChars(chars);
}

export function hashText(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

export function compareTexts(vm: Vm, left: Chars, right: Chars): number {
  const shorter = Math.min(left.length, right.length);
  let index = 0;
  while (index < shorter && codeAt(left, index) === codeAt(right, index)) index++;
  charge(vm, index);
  return index < shorter ? codeAt(left, index) - codeAt(right, index) : left.length - right.length;
}

export function codePointText(vm: Vm, code: number): string {
  if (isCodePoint(code)) return String.fromCodePoint(code);
  throw illegalArgument(vm, `Not a valid Unicode code point: 0x${(code >>> 0).toString(16).toUpperCase()}`);
}

export function repeatText(vm: Vm, text: string, count: number): string {
  if (count < 0) throw illegalArgument(vm, `count is negative: ${count}`);
  checkTextLength(vm, text.length * count);
  return text.repeat(count);
}

export function codePointAt(vm: Vm, sequence: GuestObject, index: number): number {
  const high = charAt(vm, sequence, index);
  const low = isHighSurrogate(high) && index + 1 < lengthOf(vm, sequence) ? charAt(vm, sequence, index + 1) : 0;
  return isLowSurrogate(low) ? joinSurrogates(high, low) : high;
}

export function codePointBefore(vm: Vm, sequence: GuestObject, index: number): number {
  const low = charAt(vm, sequence, (index - 1) | 0);
  const high = isLowSurrogate(low) && index > 1 ? charAt(vm, sequence, index - 2) : 0;
  return isHighSurrogate(high) ? joinSurrogates(high, low) : low;
}

export function codePointCount(vm: Vm, sequence: GuestObject, begin: number, end: number): number {
  checkSpan(vm, begin, end, lengthOf(vm, sequence), PLAIN_BOUNDS);
  charge(vm, end - begin);
  let count = 0;
  for (let index = begin; index < end; count++) index += charCount(codePointAt(vm, sequence, index));
  return count;
}

export function offsetByCodePoints(vm: Vm, sequence: GuestObject, start: number, offset: number): number {
  const length = lengthOf(vm, sequence);
  let index = start;
  let left = offset;
  for (; left > 0 && index >= 0 && index < length; left--) index += charCount(codePointAt(vm, sequence, index));
  for (; left < 0 && index > 0 && index <= length; left++) index -= charCount(codePointBefore(vm, sequence, index));
  if (left !== 0 || index < 0 || index > length) throw vm.exceptions.create(PLAIN_BOUNDS);
  charge(vm, Math.abs(offset));
  return index;
}

function getChars(
  vm: Vm,
  sequence: GuestObject,
  begin: number,
  end: number,
  array: CharArray | null,
  at: number,
): void {
  checkSpan(vm, begin, end, lengthOf(vm, sequence));
  const { data, length } = nonNull(vm, array);
  checkRegion(vm, at, end - begin, length, isString(sequence) ? "ArrayIndexOutOfBoundsException" : PLAIN_BOUNDS);
  charge(vm, end - begin);
  writeChars(storedText(sequence as GuestString | TextBuffer, begin, end), data, at);
}

/** The methods that String and the builders both declare. */
export const SEQUENCE_METHODS = methods({
  "int codePointAt(int)": codePointAt,
  "int codePointBefore(int)": codePointBefore,
  "int codePointCount(int, int)": codePointCount,
  "int offsetByCodePoints(int, int)": offsetByCodePoints,
  "void getChars(int, int, char[], int)": getChars,
});
