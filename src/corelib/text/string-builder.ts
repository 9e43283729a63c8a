// StringBuilder and StringBuffer, which differ only in that a StringBuffer's methods hold its monitor.

import { andThen, type Eventual } from "../../runtime/threads/steps.ts";
import type { GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { COMPARABLE_BRIDGE, forwarding } from "../bytecode.ts";
import {
  allInSteps,
  type CoreClass,
  type CoreClasses,
  type Methods,
  methodsOf,
  steppedMethodsOf,
} from "../declarations.ts";
import {
  charge,
  checkTextLength,
  describe,
  MAX_TEXT_LENGTH,
  newString,
  nonNull,
  textOf,
  textOrNull,
} from "../guest.ts";
import { allSynchronized } from "../synchronized.ts";
import { badIndex, checkIndex, checkSpan, PLAIN_BOUNDS, STRING_BOUNDS, textOfRegion } from "./bounds.ts";
import { findBackward, findForward } from "./finding.ts";
import { PRIMITIVE_TEXTS } from "./primitive-texts.ts";
import { codePointText, compareTexts, repeatText, SEQUENCE_METHODS, sequenceText } from "./sequences.ts";
import {
  appendChar,
  appendText,
  charsOf,
  ensureCapacity,
  INITIAL_CAPACITY,
  readChar,
  readText,
  splice,
  TEXT_BUFFER_FIELDS,
  type TextBuffer,
  viewText,
} from "./text-buffer.ts";
import { isHighSurrogate, isLowSurrogate } from "./unicode.ts";

const builderMethods = methodsOf<TextBuffer>();

const sequenceOrNull = (vm: Vm, sequence: Reference, start?: number, end?: number): Eventual<string> =>
  sequenceText(vm, sequence ?? vm.heap.intern("null"), start, end);

function startWith(vm: Vm, self: TextBuffer, text: string): void {
  self.capacity = Math.min(text.length + INITIAL_CAPACITY, MAX_TEXT_LENGTH);
  appendText(vm, self, text);
}

const appendSequence = {
  inSteps: (vm: Vm, self: TextBuffer, sequence: Reference, start?: number, end?: number): Eventual<TextBuffer> =>
    andThen(sequenceOrNull(vm, sequence, start, end), (text) => appendText(vm, self, text)),
};

/** A bad offset is reported before whatever is wrong with the text. */
function insert(vm: Vm, self: TextBuffer, at: number, makeText: () => Eventual<string>): Eventual<TextBuffer> {
  checkSpan(vm, at, at, self.count);
  return andThen(makeText(), (text) => {
    // The program's toString may have shortened the builder.
    checkSpan(vm, at, at, self.count);
    return splice(vm, self, at, at, text);
  });
}

/** The end may lie past the contents. */
function replace(vm: Vm, self: TextBuffer, start: number, end: number, string?: GuestString | null): TextBuffer {
  const last = Math.min(end, self.count);
  checkSpan(vm, start, last, self.count);
  return splice(vm, self, start, last, string === undefined ? "" : textOf(vm, string));
}

function substring(vm: Vm, self: TextBuffer, start: number, end = self.count): GuestString {
  checkSpan(vm, start, end, self.count);
  return newString(vm, readText(self, start, end));
}

function setLength(vm: Vm, self: TextBuffer, length: number): void {
  if (length < 0) throw vm.exceptions.create(STRING_BOUNDS, `String index out of range: ${length}`);
  if (length <= self.count) splice(vm, self, length, self.count, "");
  else appendText(vm, self, repeatText(vm, "\0", length - self.count));
}

/** Surrogate pairs stay in order. */
function reverse(vm: Vm, self: TextBuffer): TextBuffer {
  charge(vm, self.count);
  const chars = charsOf(self).subarray(0, self.count).reverse();
  for (let index = 0; index + 1 < chars.length; index++) {
    if (!isLowSurrogate(chars[index]) || !isHighSurrogate(chars[index + 1])) continue;
    [chars[index], chars[index + 1]] = [chars[index + 1], chars[index]];
    index++;
  }
  return self;
}

const constructors = () =>
  builderMethods({
    "void <init>()": () => {},
    "void <init>(int)": (vm, self, capacity) => {
      if (capacity < 0) throw vm.exceptions.create("NegativeArraySizeException", `${capacity}`);
      checkTextLength(vm, capacity);
      self.capacity = capacity;
    },
    "void <init>(String)": (vm, self, string) => startWith(vm, self, textOf(vm, string)),
    "void <init>(CharSequence)": {
      inSteps: (vm, self, sequence) => andThen(sequenceText(vm, sequence), (text) => startWith(vm, self, text)),
    },
  });

// Each primitive has a native of its own, so that V8 compiles each for one type.
const appends = () =>
  builderMethods({
    "Self append(String)": (vm, self, string) => appendText(vm, self, textOrNull(string)),
    "Self append(char)": appendChar,
    "Self append(boolean)": (vm, self, value) => appendText(vm, self, PRIMITIVE_TEXTS.boolean(value)),
    "Self append(int)": (vm, self, value) => appendText(vm, self, PRIMITIVE_TEXTS.int(value)),
    "Self append(long)": (vm, self, value) => appendText(vm, self, PRIMITIVE_TEXTS.long(value)),
    "Self append(float)": (vm, self, value) => appendText(vm, self, PRIMITIVE_TEXTS.float(value)),
    "Self append(double)": (vm, self, value) => appendText(vm, self, PRIMITIVE_TEXTS.double(value)),
    "Self append(Object)": `
      .locals 0
      invoke-static {p1}, Ljava/lang/String;->valueOf(Ljava/lang/Object;)Ljava/lang/String;
      move-result-object p1
      invoke-virtual {p0, p1}, LSelf;->append(Ljava/lang/String;)LSelf;
      return-object p0`,
    "Self append(StringBuffer)": appendSequence,
    "Self append(CharSequence)": appendSequence,
    "Self append(CharSequence, int, int)": appendSequence,
    "Self append(char[])": (vm, self, chars) => appendText(vm, self, textOfRegion(vm, chars)),
    "Self append(char[], int, int)": (vm, self, chars, start, count) =>
      appendText(vm, self, textOfRegion(vm, chars, start, count, PLAIN_BOUNDS)),
    "Self appendCodePoint(int)": (vm, self, code) => appendText(vm, self, codePointText(vm, code)),
    "Self repeat(int, int)": (vm, self, code, count) =>
      appendText(vm, self, repeatText(vm, count > 0 ? codePointText(vm, code) : "", count)),
    "Self repeat(CharSequence, int)": {
      inSteps: (vm, self, sequence, count) =>
        andThen(sequenceOrNull(vm, sequence), (text) => appendText(vm, self, repeatText(vm, text, count))),
    },
    "synthetic bridge Appendable append(char)": appendChar,
    "synthetic bridge Appendable append(CharSequence)": appendSequence,
    "synthetic bridge Appendable append(CharSequence, int, int)": appendSequence,
  });

function inserts(): Methods {
  const ofPrimitives = Object.entries(PRIMITIVE_TEXTS).map(([type, spell]) => [
    `Self insert(int, ${type})`,
    (vm: Vm, self: TextBuffer, at: number, value: never) => insert(vm, self, at, () => spell(value)),
  ]);
  const others = steppedMethodsOf<TextBuffer>()({
    "Self insert(int, String)": (vm, self, at, string) => insert(vm, self, at, () => textOrNull(string)),
    "Self insert(int, Object)": (vm, self, at, object) => insert(vm, self, at, () => describe(vm, object)),
    "Self insert(int, CharSequence)": (vm, self, at, sequence) =>
      insert(vm, self, at, () => sequenceOrNull(vm, sequence)),
    "Self insert(int, CharSequence, int, int)": (vm, self, at, sequence, start, end) =>
      insert(vm, self, at, () => sequenceOrNull(vm, sequence, start, end)),
    "Self insert(int, char[])": (vm, self, at, chars) => insert(vm, self, at, () => textOfRegion(vm, chars)),
    "Self insert(int, char[], int, int)": (vm, self, at, chars, start, count) =>
      insert(vm, self, at, () => textOfRegion(vm, chars, start, count)),
  });
  return { ...allInSteps(Object.fromEntries(ofPrimitives)), ...others };
}

const edits = () =>
  builderMethods({
    "void setCharAt(int, char)": (vm, self, index, char) => {
      checkIndex(vm, index, self.count);
      charsOf(self)[index] = char;
    },
    "void setLength(int)": setLength,
    "Self replace(int, int, String)": replace,
    "Self delete(int, int)": replace,
    "Self deleteCharAt(int)": (vm, self, index) => {
      checkIndex(vm, index, self.count);
      return splice(vm, self, index, index + 1, "");
    },
    "Self reverse()": reverse,
    "void ensureCapacity(int)": ensureCapacity,
    "void trimToSize()": (_, self) => {
      self.capacity = self.count;
    },
  });

const indexOf = (vm: Vm, self: TextBuffer, sought: GuestString | null, from?: number): number =>
  findForward(vm, viewText(self), textOf(vm, sought), from);

const lastIndexOf = (vm: Vm, self: TextBuffer, sought: GuestString | null, from?: number): number =>
  findBackward(vm, viewText(self), textOf(vm, sought), from);

const SUPERCLASS = "Ljava/lang/AbstractStringBuilder;";

const inherited = () =>
  builderMethods({
    "int length()": ".locals 1\niget v0, p0, LSelf;->count:I\nreturn v0",
    "char charAt(int)": `
      .locals 1
      iget v0, p0, LSelf;->count:I
      if-ltz p1, :outside
      if-ge p1, v0, :outside
      invoke-direct {p0, p1}, LSelf;->storedChar(I)C
      move-result v0
      return v0
      :outside
      invoke-static {p1, v0}, LSelf;->badIndex(II)Ljava/lang/Throwable;
      move-result-object v0
      throw v0`,
    "private char storedChar(int)": (_, self, index) => readChar(self, index),
    "private static Throwable badIndex(int, int)": badIndex,
  });

const accessors = () =>
  builderMethods({
    "int length()": forwarding("super", "p0", `${SUPERCLASS}->length()I`),
    "int capacity()": (_, self) => self.capacity,
    "char charAt(int)": forwarding("super", "p0, p1", `${SUPERCLASS}->charAt(I)C`),
    "String toString()": (vm, self) => newString(vm, readText(self)),
    "String substring(int)": substring,
    "String substring(int, int)": substring,
    "CharSequence subSequence(int, int)": substring,
    "int indexOf(String)": indexOf,
    "int indexOf(String, int)": indexOf,
    "int lastIndexOf(String)": lastIndexOf,
    "int lastIndexOf(String, int)": lastIndexOf,
    "int compareTo(Self)": (vm, self, other) => compareTexts(vm, viewText(self), viewText(nonNull(vm, other))),
  });

const declareBuilder = (guard: (table: Methods) => Methods): CoreClass => ({
  modifiers: "final",
  extends: "AbstractStringBuilder",
  implements: ["Appendable", "java.io.Serializable", "Comparable", "CharSequence"],
  methods: {
    ...constructors(),
    ...guard({ ...appends(), ...inserts(), ...edits(), ...accessors(), ...SEQUENCE_METHODS }),
    ...COMPARABLE_BRIDGE,
  },
});

export const STRING_BUILDERS: CoreClasses = {
  AbstractStringBuilder: () => ({
    modifiers: "abstract",
    implements: ["Appendable", "CharSequence"],
    hostFields: TEXT_BUFFER_FIELDS,
    fields: { "private int count": undefined },
    methods: inherited(),
  }),
  StringBuilder: () => declareBuilder((table) => table),
  StringBuffer: () => declareBuilder(allSynchronized),
};
