import { Malformed } from "../malformed.ts";
import type { Cursor } from "./cursor.ts";

/**
 * Reads `length` UTF-16 units of modified UTF-8, and the zero that ends them. Each unit is encoded on its own, so lone
 * surrogates survive, which no UTF-8 decoder allows.
 */
export function readModifiedUtf8(cursor: Cursor, length: number): string {
  cursor.requireRoom(length);
  const text = cursor.ascii(length) ?? readUnits(cursor, length);
  if (cursor.u8() !== 0) throw new Malformed("a string is longer than its stated length");
  return text;
}

function readUnits(cursor: Cursor, length: number): string {
  const utf16 = Buffer.allocUnsafe(2 * length);
  for (let at = 0; at < utf16.length; at += 2) {
    const unit = readUnit(cursor);
    utf16[at] = unit;
    utf16[at + 1] = unit >> 8;
  }
  return utf16.toString("utf16le");
}

function readUnit(cursor: Cursor): number {
  const lead = cursor.u8();
  if (lead === 0) throw new Malformed("a string is shorter than its stated length");
  if (lead < 0x80) return lead;
  if (lead >> 5 === 0b110) return ((lead & 0x1f) << 6) | readContinuation(cursor);
  if (lead >> 4 === 0b1110) return ((lead & 0xf) << 12) | (readContinuation(cursor) << 6) | readContinuation(cursor);
  throw badByte(lead);
}

function readContinuation(cursor: Cursor): number {
  const byte = cursor.u8();
  if (byte >> 6 !== 0b10) throw badByte(byte);
  return byte & 0x3f;
}

const badByte = (byte: number): Malformed =>
  new Malformed(`a string is not modified UTF-8: byte 0x${byte.toString(16)} is out of place`);
