// The contents of a StringBuilder or StringBuffer.
//
// Most builders join a few pieces and are read once, which V8's strings do with no copying. But those strings
// cannot be changed, and are slow to index between appends. So a builder starts as a string, and moves for good to an
// array of chars when a char is set or when it has been edited often. The clock is charged alike for both.
import type { GuestObject } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { charge, checkTextLength, MAX_TEXT_LENGTH } from "../guest.ts";
import { type Chars, copyText, textOfChars, writeChars } from "./chars.ts";

export interface TextBuffer extends GuestObject {
  /** The contents, while there are no `chars`. */
  text: string;
  chars: Uint16Array | null;
  count: number;
  edits: number;
  /** What Java's buffer would hold by now. It has no bearing on the storage. */
  capacity: number;
}

export const INITIAL_CAPACITY = 16;
const MOST_EDITS_AS_STRING = 48;

export const TEXT_BUFFER_FIELDS = { text: "", chars: null, edits: 0, capacity: INITIAL_CAPACITY };

export const isTextBuffer = (object: GuestObject): object is TextBuffer => "edits" in object;

export function ensureCapacity(vm: Vm, buffer: TextBuffer, count: number): void {
  if (count <= buffer.capacity) return;
  checkTextLength(vm, count);
  buffer.capacity = Math.min(Math.max(count, 2 * buffer.capacity + 2), MAX_TEXT_LENGTH);
}

/** The contents as an array, with room for `count` chars. */
export function charsOf(buffer: TextBuffer, count = buffer.count): Uint16Array {
  const { chars } = buffer;
  if (chars !== null && count <= chars.length) return chars;
  const larger = new Uint16Array(Math.min(2 * Math.max(count, buffer.count), MAX_TEXT_LENGTH));
  if (chars === null) writeChars(buffer.text, larger, 0);
  else larger.set(chars);
  buffer.text = "";
  buffer.chars = larger;
  return larger;
}

const staysString = (buffer: TextBuffer): boolean => buffer.chars === null && buffer.edits++ < MOST_EDITS_AS_STRING;

export function readText({ text, chars, count }: TextBuffer, start = 0, end = count): string {
  if (chars !== null) return textOfChars(chars, start, end);
  return end - start === count ? text : copyText(text, start, end);
}

/** Copies nothing, so it holds only until the next edit. */
export const viewText = ({ text, chars, count }: TextBuffer): Chars => chars?.subarray(0, count) ?? text;

export function readChar({ text, chars }: TextBuffer, index: number): number {
  return chars === null ? text.charCodeAt(index) : chars[index];
}

export function appendText(vm: Vm, buffer: TextBuffer, text: string): TextBuffer {
  const count = buffer.count + text.length;
  ensureCapacity(vm, buffer, count);
  charge(vm, text.length);
  if (staysString(buffer)) buffer.text += text;
  else writeChars(text, charsOf(buffer, count), buffer.count);
  buffer.count = count;
  return buffer;
}

export function appendChar(vm: Vm, buffer: TextBuffer, char: number): TextBuffer {
  const count = buffer.count + 1;
  ensureCapacity(vm, buffer, count);
  if (staysString(buffer)) buffer.text += String.fromCharCode(char);
  else charsOf(buffer, count)[count - 1] = char;
  buffer.count = count;
  return buffer;
}

/** Puts `text` in place of a range that is within bounds. */
export function splice(vm: Vm, buffer: TextBuffer, start: number, end: number, text: string): TextBuffer {
  const count = buffer.count - (end - start) + text.length;
  ensureCapacity(vm, buffer, count);
  charge(vm, count - start);
  if (staysString(buffer)) {
    buffer.text = copyText(buffer.text, 0, start) + text + copyText(buffer.text, end);
  } else {
    const chars = charsOf(buffer, count);
    if (end < buffer.count) chars.copyWithin(start + text.length, end, buffer.count);
    writeChars(text, chars, start);
  }
  buffer.count = count;
  return buffer;
}
