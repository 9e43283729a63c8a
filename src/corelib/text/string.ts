// java.lang.String. Its `value` is one of the host's strings, which are sequences of UTF-16 units too.

import { andThen, type Eventual, isSteps, type Steps, stepsOf } from "../../runtime/threads/steps.ts";
import type { GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { COMPARABLE_BRIDGE } from "../bytecode.ts";
import { type CoreClasses, type Methods, methodsOf } from "../declarations.ts";
import {
  callIterator,
  charge,
  checkTextLength,
  describe,
  illegalArgument,
  newString,
  nonNull,
  textOf,
  virtualSteps,
} from "../guest.ts";
import type { ByteArray, CharArray, ObjectArray } from "../signatures.ts";
import { inOwnFrame, nativeSite } from "../throwables/stack-trace.ts";
import { badIndex, checkRegion, checkSpan, textOfRegion } from "./bounds.ts";
import { textOfChars, writeChars } from "./chars.ts";
import { decode, encode } from "./encodings.ts";
import { patternMethods } from "./patterns.ts";
import { PRIMITIVE_TEXTS } from "./primitive-texts.ts";
import { SEQUENCE_METHODS, sequenceText } from "./sequences.ts";
import { derivations, lines, toText } from "./string-edits.ts";
import { comparisons, searches } from "./string-search.ts";
import { TextWriter } from "./text-writer.ts";
import { isCodePoint } from "./unicode.ts";

const stringMethods = methodsOf<GuestString>();

const callHasNext = virtualSteps<number>("java.util.Iterator", "boolean hasNext()");
const callNext = virtualSteps<Reference>("java.util.Iterator", "Object next()");
const findCharArray = (vm: Vm) => vm.classOf("[C");

const fillFromBuilder = (vm: Vm, self: GuestString, builder: Reference): Eventual =>
  andThen(sequenceText(vm, builder), (text) => fill(vm, self, text));

function fill(vm: Vm, self: GuestString, text: string): void {
  checkTextLength(vm, text.length);
  charge(vm, text.length);
  self.value = text;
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
  checkTextLength(vm, count);
  return textOfChars(new Uint16Array(data.subarray(start, start + count)).map((byte) => (high << 8) | (byte & 0xff)));
}

const constructors = () =>
  stringMethods({
    "void <init>()": () => {},
    "void <init>(String)": (vm, self, original) => fill(vm, self, textOf(vm, original)),
    "void <init>(StringBuilder)": { inSteps: fillFromBuilder },
    "void <init>(StringBuffer)": { inSteps: fillFromBuilder },
    "void <init>(char[])": (vm, self, chars) => fill(vm, self, textOfRegion(vm, chars)),
    "void <init>(char[], int, int)": (vm, self, chars, start, count) =>
      fill(vm, self, textOfRegion(vm, chars, start, count)),
    "void <init>(int[], int, int)": (vm, self, codes, start, count) => {
      const { data, length } = nonNull(vm, codes);
      checkRegion(vm, start, count, length);
      const writer = new TextWriter(vm);
      for (const code of data.subarray(start, start + count)) {
        if (!isCodePoint(code)) throw illegalArgument(vm, `${code}`);
        writer.write(String.fromCodePoint(code));
      }
      self.value = writer.text;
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

function* joinArray(vm: Vm, delimiter: Reference, elements: ObjectArray | null): Steps<GuestString> {
  const separator = yield* stepsOf(toText(vm, delimiter));
  const writer = new TextWriter(vm);
  for (const [index, element] of nonNull(vm, elements).data.entries()) {
    const text = describe(vm, element);
    writer.write((index > 0 ? separator : "") + (isSteps(text) ? yield* text : text));
  }
  return vm.heap.newString(writer.text);
}

function* joinIterable(vm: Vm, delimiter: Reference, elements: Reference): Steps<GuestString> {
  const separator = yield* stepsOf(toText(vm, delimiter));
  const writer = new TextWriter(vm);
  const iterator = yield* callIterator(vm, elements);
  for (let before = ""; yield* callHasNext(vm, iterator); before = separator) {
    writer.write(before + (yield* stepsOf(describe(vm, yield* callNext(vm, iterator)))));
  }
  return vm.heap.newString(writer.text);
}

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
    "static String join(CharSequence, CharSequence[])": { inSteps: joinArray },
    "static String join(CharSequence, Iterable)": { inSteps: joinIterable },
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
    "char charAt(int)": (vm, { value }, index) => {
      if (index >>> 0 < value.length) return value.charCodeAt(index);
      throw inOwnFrame(vm, vm.local(charAtSite), () => badIndex(vm, index, value.length));
    },
    "int hashCode()": HASH_CODE,
    "String toString()": ".locals 0\nreturn-object p0",
    "String intern()": (vm, self) => {
      charge(vm, self.value.length);
      return vm.heap.intern(self.value, self);
    },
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

/** The JDK's code for these uses only String's methods, and none of its fields, so it works on the core's strings. */
const BORROWED =
  /^(?:format|formatted|indent|stripIndent|outdent|translateEscapes|transform|describeConstable|CASE_INSENSITIVE_ORDER|lambda\$.*)$/;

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
