// java.lang.String. Its `value` is one of the host's strings, which are sequences of UTF-16 units too.
import type { GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { COMPARABLE_BRIDGE } from "../bytecode.ts";
import { type CoreClasses, type Methods, methodsOf } from "../declarations.ts";
import {
  callIterator,
  callToString,
  charge,
  checkTextLength,
  describe,
  describeEach,
  illegalArgument,
  joinTexts,
  newString,
  newStrings,
  nonNull,
  peekStatic,
  textOf,
  virtual,
} from "../guest.ts";
import type { ByteArray, CharArray, ObjectArray } from "../signatures.ts";
import { inOwnFrame, nativeSite } from "../throwables/stack-trace.ts";
import { badIndex, checkRegion, checkSpan, textOfRegion } from "./bounds.ts";
import { textOfChars, writeChars } from "./chars.ts";
import { decode, encode } from "./encodings.ts";
import { patternMethods } from "./patterns.ts";
import { PRIMITIVE_TEXTS } from "./primitive-texts.ts";
import { repeatText, SEQUENCE_METHODS, sequenceText } from "./sequences.ts";
import { comparisons, searches } from "./string-search.ts";
import { isCodePoint, isWhitespace } from "./unicode.ts";

/** The host ends the process, rather than throw, when an array gets a few times this long. */
const MOST_PIECES = 2 ** 25;

const stringMethods = methodsOf<GuestString>();

const callHasNext = virtual<number>("java.util.Iterator", "boolean hasNext()");
const callNext = virtual<Reference>("java.util.Iterator", "Object next()");
const peekDefaultLocale = peekStatic("java.util.Locale", "defaultLocale", "java.util.Locale");
const callGetLanguage = virtual<GuestString>("java.util.Locale", "String getLanguage()");
const findCharArray = (vm: Vm) => vm.classOf("[C");

const isControlOrSpace = (char: number): boolean => char <= 0x20;
const isNothing = (): boolean => false;

/** A method that changes nothing returns the string itself. */
function derive(vm: Vm, original: GuestString, text: string): GuestString {
  if (text !== original.value) return newString(vm, text);
  charge(vm, text.length);
  return original;
}

function fill(vm: Vm, self: GuestString, text: string): void {
  checkTextLength(vm, text.length);
  charge(vm, text.length);
  self.value = text;
}

function substring(vm: Vm, self: GuestString, begin: number, end: number): GuestString {
  const { value } = self;
  checkSpan(vm, begin, end, value.length);
  return end - begin === value.length ? self : newString(vm, value.slice(begin, end));
}

type CharTest = (char: number) => boolean;

function strip(vm: Vm, self: GuestString, isLeading: CharTest, isTrailing: CharTest): GuestString {
  const { value } = self;
  let begin = 0;
  let end = value.length;
  while (begin < end && isLeading(value.charCodeAt(begin))) begin++;
  while (begin < end && isTrailing(value.charCodeAt(end - 1))) end--;
  charge(vm, value.length - (end - begin));
  return substring(vm, self, begin, end);
}

function replace(vm: Vm, self: GuestString, target: string, replacement: string): GuestString {
  const pieces = self.value.split(target, MOST_PIECES);
  if (pieces.length === MOST_PIECES) throw vm.exceptions.create("OutOfMemoryError", "Too many matches to replace");
  return derive(vm, self, joinTexts(vm, target === "" ? ["", ...pieces, ""] : pieces, replacement));
}

export function newCharArray(vm: Vm, text: string): CharArray {
  const array = vm.heap.newArray<Uint16Array>(vm.local(findCharArray), text.length);
  charge(vm, text.length);
  writeChars(text, array.data, 0);
  return array;
}

function widenBytes(vm: Vm, bytes: ByteArray | null, high: number, start = 0, count = nonNull(vm, bytes).length) {
  const { data, length } = nonNull(vm, bytes);
  checkRegion(vm, start, count, length);
  return textOfChars(Uint16Array.from(data.subarray(start, start + count), (byte) => (high << 8) | (byte & 0xff)));
}

/** Only three languages have rules of their own for case. */
function changeCase(vm: Vm, self: GuestString, to: "Lower" | "Upper", locale: Reference): GuestString {
  const language = locale ? callGetLanguage(vm, locale).value : "";
  const hasRules = ["tr", "az", "lt"].includes(language);
  return derive(vm, self, hasRules ? self.value[`toLocale${to}Case`](language) : self.value[`to${to}Case`]());
}

function splitLines(vm: Vm, { value }: GuestString): ObjectArray {
  const lines = value.split(/\r\n?|\n/);
  if (lines.at(-1) === "") lines.pop();
  return newStrings(vm, lines);
}

const toText = (vm: Vm, object: Reference): string => textOf(vm, callToString(vm, object));

const constructors = () =>
  stringMethods({
    "void <init>()": () => {},
    "void <init>(String)": (vm, self, original) => fill(vm, self, textOf(vm, original)),
    "void <init>(StringBuilder)": (vm, self, builder) => fill(vm, self, sequenceText(vm, builder)),
    "void <init>(StringBuffer)": (vm, self, buffer) => fill(vm, self, sequenceText(vm, buffer)),
    "void <init>(char[])": (vm, self, chars) => fill(vm, self, textOfRegion(vm, chars)),
    "void <init>(char[], int, int)": (vm, self, chars, start, count) =>
      fill(vm, self, textOfRegion(vm, chars, start, count)),
    "void <init>(int[], int, int)": (vm, self, codes, start, count) => {
      const { data, length } = nonNull(vm, codes);
      checkRegion(vm, start, count, length);
      const region = data.subarray(start, start + count);
      const invalid = region.find((code) => !isCodePoint(code));
      if (invalid !== undefined) throw illegalArgument(vm, `${invalid}`);
      fill(vm, self, Array.from(region, (code) => String.fromCodePoint(code)).join(""));
    },
    "void <init>(byte[])": (vm, self, bytes) => fill(vm, self, decode(vm, bytes)),
    "void <init>(byte[], String)": (vm, self, bytes, charset) =>
      fill(vm, self, decode(vm, bytes, 0, undefined, charset)),
    "void <init>(byte[], java.nio.charset.Charset)": (vm, self, bytes, charset) =>
      fill(vm, self, decode(vm, bytes, 0, undefined, charset)),
    "void <init>(byte[], int, int, java.nio.charset.Charset)": (vm, self, bytes, start, count, charset) =>
      fill(vm, self, decode(vm, bytes, start, count, charset)),
    "void <init>(byte[], int)": (vm, self, bytes, high) => fill(vm, self, widenBytes(vm, bytes, high)),
    "void <init>(byte[], int, int, int)": (vm, self, ...region) => fill(vm, self, widenBytes(vm, ...region)),
    "void <init>(byte[], int, int)": (vm, self, bytes, start, count) => fill(vm, self, decode(vm, bytes, start, count)),
    "void <init>(byte[], int, int, String)": (vm, self, bytes, start, count, charset) =>
      fill(vm, self, decode(vm, bytes, start, count, charset)),
  });

function factories(): Methods {
  const ofPrimitives = Object.entries(PRIMITIVE_TEXTS).map(([type, spell]) => [
    `static String valueOf(${type})`,
    (vm: Vm, value: never) => newString(vm, spell(value)),
  ]);
  const ofChars = (vm: Vm, chars: CharArray | null, start?: number, count?: number): GuestString =>
    newString(vm, textOfRegion(vm, chars, start, count));
  const others = stringMethods({
    "static String valueOf(boolean)": (vm, value) => vm.heap.intern(PRIMITIVE_TEXTS.boolean(value)),
    "static String valueOf(Object)": `
      .locals 0
      if-nez p0, :object
      const-string p0, "null"
      return-object p0
      :object
      invoke-virtual {p0}, Ljava/lang/Object;->toString()Ljava/lang/String;
      move-result-object p0
      return-object p0`,
    "static String valueOf(char[])": ofChars,
    "static String valueOf(char[], int, int)": ofChars,
    "static String copyValueOf(char[])": ofChars,
    "static String copyValueOf(char[], int, int)": ofChars,
    "static String join(CharSequence, CharSequence[])": (vm, delimiter, elements) => {
      const separator = toText(vm, delimiter);
      return newString(vm, joinTexts(vm, describeEach(vm, nonNull(vm, elements)), separator));
    },
    "static String join(CharSequence, Iterable)": (vm, delimiter, elements) => {
      const separator = toText(vm, delimiter);
      const texts: string[] = [];
      for (const iterator = callIterator(vm, elements); callHasNext(vm, iterator); ) {
        texts.push(describe(vm, callNext(vm, iterator)));
      }
      return newString(vm, joinTexts(vm, texts, separator));
    },
  });
  return { ...Object.fromEntries(ofPrimitives), ...others };
}

/** ART shows this native in the trace of a bad index, even where compiled code has made no call. */
const charAtSite = nativeSite("String", "char charAt(int)");

const HASH_CODE = `
  .locals 4
  iget v0, p0, LSelf;->hash:I
  invoke-virtual {p0}, LSelf;->length()I
  move-result v1
  if-nez v0, :known
  if-lez v1, :known
  const/4 v2, 0
  :next
  if-ge v2, v1, :store
  mul-int/lit8 v0, v0, 31
  invoke-virtual {p0, v2}, LSelf;->charAt(I)C
  move-result v3
  add-int/2addr v0, v3
  add-int/lit8 v2, v2, 1
  goto :next
  :store
  iput v0, p0, LSelf;->hash:I
  :known
  return v0`;

const accessors = () =>
  stringMethods({
    "int length()": (_, self) => self.value.length,
    "boolean isEmpty()": (_, self) => self.value.length === 0,
    "boolean isBlank()": (vm, self) => strip(vm, self, isWhitespace, isNothing).value === "",
    "char charAt(int)": (vm, { value }, index) => {
      if (index >>> 0 < value.length) return value.charCodeAt(index);
      throw inOwnFrame(vm, vm.local(charAtSite), () => badIndex(vm, index, value.length));
    },
    "int hashCode()": HASH_CODE,
    "String toString()": ".locals 0\nreturn-object p0",
    "String intern()": (vm, self) => vm.heap.intern(self.value, self),
    "char[] toCharArray()": (vm, { value }) => newCharArray(vm, value),
    "byte[] getBytes()": (vm, { value }) => encode(vm, value),
    "byte[] getBytes(String)": (vm, { value }, charset) => encode(vm, value, charset),
    "byte[] getBytes(java.nio.charset.Charset)": (vm, { value }, charset) => encode(vm, value, charset),
    "void getBytes(int, int, byte[], int)": (vm, { value }, begin, end, bytes, at) => {
      checkSpan(vm, begin, end, value.length);
      const { data, length } = nonNull(vm, bytes);
      checkRegion(vm, at, end - begin, length);
      charge(vm, end - begin);
      data.set(Buffer.from(value.slice(begin, end), "latin1"), at);
    },
  });

const derivations = () =>
  stringMethods({
    "String substring(int)": (vm, self, begin) => {
      const { length } = self.value;
      if (begin < 0 || begin > length) throw badIndex(vm, begin, length);
      return substring(vm, self, begin, length);
    },
    "String substring(int, int)": substring,
    "CharSequence subSequence(int, int)": substring,
    "String concat(String)": (vm, self, other) => {
      const tail = textOf(vm, other);
      return tail === "" ? self : newString(vm, self.value + tail);
    },
    "String repeat(int)": (vm, self, count) => derive(vm, self, repeatText(vm, self.value, count)),
    "String replace(char, char)": (vm, self, old, fresh) =>
      replace(vm, self, String.fromCharCode(old), String.fromCharCode(fresh)),
    "String replace(CharSequence, CharSequence)": (vm, self, target, replacement) =>
      replace(vm, self, toText(vm, target), toText(vm, replacement)),
    "String toLowerCase()": (vm, self) => changeCase(vm, self, "Lower", peekDefaultLocale(vm)),
    "String toUpperCase()": (vm, self) => changeCase(vm, self, "Upper", peekDefaultLocale(vm)),
    "String toLowerCase(java.util.Locale)": (vm, self, locale) => changeCase(vm, self, "Lower", nonNull(vm, locale)),
    "String toUpperCase(java.util.Locale)": (vm, self, locale) => changeCase(vm, self, "Upper", nonNull(vm, locale)),
    "String trim()": (vm, self) => strip(vm, self, isControlOrSpace, isControlOrSpace),
    "String strip()": (vm, self) => strip(vm, self, isWhitespace, isWhitespace),
    "String stripLeading()": (vm, self) => strip(vm, self, isWhitespace, isNothing),
    "String stripTrailing()": (vm, self) => strip(vm, self, isNothing, isWhitespace),
  });

/** These use no more of a string than its methods, so the JDK's code does for them. */
const BORROWED =
  /^(?:format|formatted|indent|stripIndent|outdent|translateEscapes|transform|describeConstable|CASE_INSENSITIVE_ORDER|lambda\$.*)$/;

const lines = () =>
  stringMethods({
    "java.util.stream.Stream lines()": `
      .locals 0
      invoke-direct {p0}, LSelf;->splitLines()[LSelf;
      move-result-object p0
      invoke-static {p0}, Ljava/util/Arrays;->stream([Ljava/lang/Object;)Ljava/util/stream/Stream;
      move-result-object p0
      return-object p0`,
    "private String[] splitLines()": splitLines,
    "private int indexOfNonWhitespace()": (vm, self) =>
      self.value.length - strip(vm, self, isWhitespace, isNothing).value.length,
    "private int lastIndexOfNonWhitespace()": (vm, self) => strip(vm, self, isNothing, isWhitespace).value.length,
  });

export const STRING: CoreClasses = {
  String: () => ({
    modifiers: "final",
    implements: [
      "java.io.Serializable",
      "Comparable",
      "CharSequence",
      "java.lang.constant.Constable",
      "java.lang.constant.ConstantDesc",
    ],
    hostFields: { value: "" },
    fields: { "private int hash": undefined },
    borrows: BORROWED,
    methods: {
      ...constructors(),
      ...factories(),
      ...accessors(),
      ...derivations(),
      ...lines(),
      ...comparisons(),
      ...searches(),
      ...patternMethods(),
      ...SEQUENCE_METHODS,
      ...COMPARABLE_BRIDGE,
    },
  }),
};
