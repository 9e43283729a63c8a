// Between text and bytes. The host does three charsets, and the JDK the rest. The default is UTF-8, as on Android.
import { atOnce } from "../../runtime/threads/steps.ts";
import { type GuestObject, type GuestString, isGuestException, type Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ADVICE } from "../advice.ts";
import { checkTextLength, describe, direct, isString, newByteArray, nonNull, virtual } from "../guest.ts";
import type { ByteArray } from "../signatures.ts";
import { checkRegion } from "./bounds.ts";

interface Charset {
  encode(text: string): Buffer;
  decode(bytes: Buffer): string;
}

/** Java writes a question mark for what a charset cannot hold. */
export const replaceLoneSurrogates = (text: string): string =>
  text.isWellFormed() ? text : text.replace(/\p{Surrogate}/gu, "?");

/** Java takes an encoded surrogate as one malformed character, where the host takes each byte as one. */
const collapseSurrogates = (bytes: Buffer): Buffer =>
  Buffer.from(bytes.toString("latin1").replace(/\xed[\xa0-\xbf][\x80-\xbf]?/g, "\xff"), "latin1");

const UTF_8: Charset = {
  encode: (text) => Buffer.from(replaceLoneSurrogates(text)),
  decode: (bytes) => collapseSurrogates(bytes).toString(),
};

const LATIN_1: Charset = {
  encode: (text) => Buffer.from(text.replace(/[\u0100-\u{10ffff}]/gu, "?"), "latin1"),
  decode: (bytes) => bytes.toString("latin1"),
};

const ASCII: Charset = {
  encode: (text) => Buffer.from(text.replace(/\P{ASCII}/gu, "?")),
  decode: (bytes) => bytes.toString("latin1").replace(/[\x80-\xff]/g, "\ufffd"),
};

const CHARSETS = new Map(
  Object.entries({ "UTF-8": UTF_8, UTF8: UTF_8, "ISO-8859-1": LATIN_1, LATIN1: LATIN_1, "US-ASCII": ASCII, ASCII }),
);

const CHARSET = "java.nio.charset.Charset";

const callName = virtual<GuestString>(CHARSET, "String name()");
export const callCharsetForName = direct(CHARSET, "static Self forName(String)");
const callEncode = virtual<GuestObject>(CHARSET, "java.nio.ByteBuffer encode(String)");
const callDecode = virtual<GuestObject>(CHARSET, "java.nio.CharBuffer decode(java.nio.ByteBuffer)");
const callWrap = direct("java.nio.ByteBuffer", "static Self wrap(byte[])");
const callArray = virtual<ByteArray>("java.nio.ByteBuffer", "byte[] array()");
const callLimit = virtual<number>("java.nio.Buffer", "int limit()");

function throughJdk(vm: Vm, charset: GuestObject): Charset {
  return {
    encode(text) {
      const buffer = callEncode(vm, charset, vm.heap.newString(text));
      return Buffer.from(callArray(vm, buffer).data.subarray(0, callLimit(vm, buffer)));
    },
    decode: (bytes) => atOnce(vm, describe(vm, callDecode(vm, charset, callWrap(vm, newByteArray(vm, bytes))))),
  };
}

function findInJdk(vm: Vm, name: GuestString): GuestObject {
  if (!vm.core.hasJdk) throw vm.exceptions.unsupported(`the charset ${JSON.stringify(name.value)}`, ADVICE.noJdk);
  try {
    return callCharsetForName(vm, name);
  } catch (thrown) {
    if (!isGuestException(thrown)) throw thrown;
    throw vm.exceptions.create("Ljava/io/UnsupportedEncodingException;", name.value);
  }
}

/** The program gives a name, or one of the JDK's Charsets. */
export function charsetOf(vm: Vm, given: Reference | undefined): Charset {
  if (given === undefined) return UTF_8;
  const object = nonNull(vm, given);
  const name = isString(object) ? object : callName(vm, object);
  return CHARSETS.get(name.value.toUpperCase()) ?? throughJdk(vm, object === name ? findInJdk(vm, name) : object);
}

export function encode(vm: Vm, text: string, charset?: Reference): ByteArray {
  return newByteArray(vm, charsetOf(vm, charset).encode(text));
}

export function decode(
  vm: Vm,
  array: ByteArray | null,
  start = 0,
  count = nonNull(vm, array).length,
  charset?: Reference,
): string {
  const { data, length } = nonNull(vm, array);
  checkRegion(vm, start, count, length);
  // Three bytes give at least one char, and the host could not hold what more would give.
  checkTextLength(vm, Math.floor(count / 3));
  return charsetOf(vm, charset).decode(Buffer.from(data.buffer, data.byteOffset + start, count));
}
